// A long game of adds, removals, edits and rollbacks, in which memory must stay flat and no handle alias.
#include <algorithm>
#include <cstdio>
#include <footwork/world.hpp>

#include "tests/support/allocations.hpp"

namespace fw = footwork;

namespace {

struct Game {
    fw::World world;
    std::vector<fw::BodyId> bodies = std::vector<fw::BodyId>(500);
    std::vector<fw::BodyId> removed = std::vector<fw::BodyId>(500);

    // Returns false if a handle of a removed body names one again.
    bool tick(fw::Random& random) {
        for (int i = 0; i < 5; ++i) {
            const int slot = random.below(500);
            if (bodies[slot]) world.remove_body(bodies[slot]);
            removed[random.below(500)] = bodies[slot];
            bodies[slot] = world.add_body({.at = {random.below(2900), random.below(2900), 0},
                                           .width = random.between(2, random.chance(0.02) ? 300 : 24),
                                           .height = random.between(2, 24),
                                           .dense = random.chance(0.8),
                                           .mask = static_cast<std::uint32_t>(random.next()) | 1U,
                                           .user = random.next()});
        }
        const fw::Cell cell{random.below(100), random.below(100), 0};
        world.set_tile(cell, {static_cast<std::uint16_t>(random.chance(0.2) ? random.between(1, 2) : 0)});
        world.set_cell_user(cell, random.chance(0.5) ? random.next() : 0);
        for (const fw::BodyId body : bodies) {
            if (body) world.slide(body, fw::by(random.between(-6, 6) * 0.9, random.between(-6, 6)));
        }
        return std::ranges::none_of(removed, [&](fw::BodyId body) { return world.alive(body); });
    }
};

}  // namespace

int main() {
    constexpr int ticks = 400'000;
    const fw::AllocationCounter heap;
    Game game;
    game.world.add_level(100, 100);
    game.world.add_tile_type({.dense = true});
    game.world.add_tile_type({.trigger = true});
    Game saved = game;
    fw::Random random(1);
    std::ptrdiff_t early_peak = 0;
    std::ptrdiff_t late_peak = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        if (tick % 10 == 0) saved = game;
        if (tick % 30 == 7) game = saved;
        if (!game.tick(random)) {
            std::printf("a stale handle came back to life on tick %d\n", tick);
            return 1;
        }
        std::ptrdiff_t& peak = tick < ticks / 4 ? early_peak : late_peak;
        peak = std::max(peak, heap.live_bytes());
    }
    std::printf("%d ticks: at most %td bytes in the first quarter, %td after it\n", ticks, early_peak,
                late_peak);
    return late_peak <= early_peak + early_peak / 10 ? 0 : 1;
}
