#include <footwork/levels.hpp>

#include <gtest/gtest.h>

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "tests/support/command.hpp"

namespace footwork {
namespace {

TEST(CorpusPaths, EveryScenarioHasItsPublishedLength) {
    const char* corpus = std::getenv("FOOTWORK_CORPUS");
    if (corpus == nullptr) GTEST_SKIP() << "FOOTWORK_CORPUS is not set";
    const std::string folder = std::string(corpus) + "/movingai/sturtevant/";
    for (const char* name : {"da2/ht_chantry", "dao/brc202d", "dao/den312d", "dao/den520d",
                             "random/random512-10-0", "rooms/8room_000"}) {
        const std::string file = folder + "scenarios/" + name + ".map.scen";
        const CommandResult result =
            run_footwork({"path", folder + "maps/" + name + ".map", "--scen", file, "--json"});
        ASSERT_EQ(result.status, 0) << result.err;
        const std::vector<double> lengths = nlohmann::json::parse(result.out)["lengths"];
        const std::vector<Scenario> scenarios = load_map(file).scenarios;
        ASSERT_EQ(lengths.size(), scenarios.size());
        ASSERT_GT(lengths.size(), 300U);
        for (std::size_t i = 0; i < lengths.size(); ++i)
            ASSERT_NEAR(lengths[i], scenarios[i].length, 0.01) << name << " " << i;
    }
}

}  // namespace
}  // namespace footwork
