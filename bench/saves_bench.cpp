// Rollback and saves.
#include <fmt/core.h>

#include <algorithm>
#include <footwork/saves.hpp>

#include "bench/harness.hpp"
#include "scenes/crowd.hpp"
#include "tests/support/allocations.hpp"

namespace footwork::bench {
namespace {

/// 1,000 movers as densely as in the crowd, so that their tick is as cheap, in a corner of a map that has
/// `side` tiles a side and a tenth of them solid.
scenes::Crowd thousand_movers(int side) {
    scenes::CrowdLayout layout({.movers = 1000});
    const scenes::CrowdLayout corner = layout;
    layout.side = std::max(side, corner.side);
    layout.tiles.clear();
    for (int y = 0; y < layout.side; ++y) {
        for (int x = 0; x < layout.side; ++x)
            layout.tiles.push_back(corner.tile(x % corner.side, y % corner.side));
    }
    return scenes::Crowd(layout);
}

void measure_rollback(Run& run, scenes::Crowd crowd) {
    // Two states some ticks apart, so that every copy has something to change.
    const World early = crowd.world;
    for (int tick = 0; tick < 8; ++tick) crowd.tick();
    const World late = crowd.world;
    World copy;
    const auto copy_both = [&] {
        copy = early;
        copy = late;
    };
    run.compare({"footwork", 2, copy_both}, {{"one tick", 1, [&] { crowd.tick(); }, 1}});
    const AllocationCounter heap;
    copy_both();
    run.limit("allocations once warm", static_cast<double>(heap.count()), 0);
}

void measure_saves(Run& run) {
    const auto round_trip = [](const char* name, const scenes::Crowd& crowd) {
        return Contender{name, static_cast<double>(crowd.movers.size()), [&crowd] {
                             Save save;
                             save.add("world", crowd.world);
                             World loaded;
                             Save::from_bytes(save.bytes()).restore({{"world", loaded}});
                         }};
    };
    const scenes::Crowd large(scenes::CrowdDef{.movers = run.quick() ? 30'000 : 100'000});
    const scenes::Crowd small(scenes::CrowdDef{.movers = static_cast<int>(large.movers.size() / 10)});
    run.compare(round_trip("footwork", large), {round_trip("a tenth of the world", small)});
    Save save;
    save.add("world", large.world);
    run.note(fmt::format("Time is for a mover, so linear is 1x. {} bytes a mover, with the map.",
                         save.bytes().size() / large.movers.size()));
}

const Workload saves_workloads[] = {
    {"rollback, small map", [](Run& run) { measure_rollback(run, thousand_movers(0)); }},
    {"rollback, 1024x1024 map", [](Run& run) { measure_rollback(run, thousand_movers(1024)); }},
    {"save and load", measure_saves},
};

}  // namespace
}  // namespace footwork::bench
