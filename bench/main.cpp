#include <CLI/CLI.hpp>
#include <cmath>
#include <exception>
#include <iostream>
#include <nlohmann/json.hpp>

#include "bench/harness.hpp"

int main(int argc, char** argv) try {
    footwork::bench::Settings settings;
    CLI::App app("Measures Footwork beside its peers.");
    app.add_option("NAME", settings.filters, "Run only the workloads whose name holds this");
    app.add_flag("--quick", settings.quick, "Take fewer and shorter turns");
    auto* json = app.add_flag("--json", settings.json, "Print only a list of {workload, peer, ratio}");
    app.add_flag("--list", settings.list, "Name the workloads and run none")->excludes(json);
    CLI11_PARSE(app, argc, argv);

    auto list = nlohmann::ordered_json::array();
    for (const auto& result : footwork::bench::run_workloads(settings)) {
        list.push_back({{"workload", result.workload},
                        {"peer", result.peer},
                        {"ratio", std::round(result.ratio * 1000) / 1000}});
    }
    if (settings.json) std::cout << list.dump(1) << '\n';
    return 0;
} catch (const std::exception& error) {
    std::cerr << "footwork_bench: " << error.what() << '\n';
    return 1;
}
