// Rollback by assignment.
#include <gmock/gmock.h>

#include <vector>

#include "scenes/medley.hpp"
#include "tests/support/allocations.hpp"

namespace footwork {
namespace {

/// A runner, and a trigger that it reaches after ten moves of 3.3 pixels and has left after eighteen.
class Rollback : public testing::Test {
protected:
    World world;
    int z = world.add_level(20, 4);
    BodyId runner = world.add_body({.at = {0, 0, z}, .width = 8, .height = 8, .dense = true});
    BodyId trigger = world.add_body({.at = {44, 0, z}, .width = 8, .height = 8});

    /// The hash after each tick, and all the events.
    std::pair<std::vector<std::uint64_t>, std::vector<Event>> run(int ticks) {
        std::vector<std::uint64_t> hashes;
        std::vector<Event> events;
        for (int tick = 0; tick < ticks; ++tick) {
            for (const Event& event : world.slide(runner, by(3.3, 0)).events) events.push_back(event);
            hashes.push_back(world.hash());
        }
        return {hashes, events};
    }
};

TEST_F(Rollback, ReplayedTicksKeepTheirEvents) {
    run(10);
    const World saved = world;
    const auto first = run(8);
    ASSERT_EQ(first.second.size(), 2U);
    world = saved;
    EXPECT_EQ(run(8), first);
}

TEST_F(Rollback, HandlesDoNotDrift) {
    const World saved = world;
    const auto replace_trigger = [&] {
        world.remove_body(trigger);
        return world.add_body({.at = {100, 0, z}, .width = 8, .height = 8});
    };
    const BodyId added = replace_trigger();
    world = saved;
    EXPECT_EQ(world.box(trigger).x, 44);
    EXPECT_FALSE(world.alive(added));
    EXPECT_EQ(replace_trigger(), added);
}

TEST_F(Rollback, ASnapshotDoesNotCopyTheMapYetTileEditsRollBack) {
    const auto snapshot_bytes = [&](int side) {
        world = World();
        const TileType wall = world.add_tile_type({.dense = true});
        world.add_level(side, side);
        for (int i = 0; i < side * side; i += 11) world.set_tile({i % side, i / side, 0}, wall);
        for (int i = 0; i < 800; ++i)
            world.add_body({.at = {i % 30 * 64, i / 30 * 64, 0}, .width = 16, .height = 16});
        const AllocationCounter heap;
        const World saved = world;
        const std::ptrdiff_t bytes = heap.live_bytes();

        world.set_tile({1, 0, 0}, wall);
        EXPECT_NE(world.hash(), saved.hash());
        EXPECT_EQ(saved.tile({1, 0, 0}), TileType{});
        world = saved;
        EXPECT_EQ(world.tile({1, 0, 0}), TileType{});
        return bytes;
    };
    const std::ptrdiff_t on_small_map = snapshot_bytes(64);
    EXPECT_LT(snapshot_bytes(1024), 2 * on_small_map);  // its tiles alone would be twenty times
}

TEST_F(Rollback, BookkeepingIsNotInTheHash) {
    const World start = world;
    const auto straight = run(18);
    world = start;
    run(30);
    world.remove_body(world.add_body({.at = {0, 0, z}, .width = 600, .height = 100}));
    world = start;
    std::vector<Thing> things;
    world.bounds(world.level_box(z), z, things);
    EXPECT_TRUE(world.cast({0, 20, 2, 2}, z, {900, 0}));
    EXPECT_TRUE(world.trace(runner, by(50.4, 0)).result.arrived);
    EXPECT_EQ(run(18), straight);
}

TEST_F(Rollback, TheFirstDifferenceIsNamed) {
    const World saved = world;
    EXPECT_EQ(first_difference(world, saved), std::nullopt);
    world.slide(trigger, by(1, 0));
    EXPECT_THAT(first_difference(saved, world).value_or(""),
                testing::ContainsRegex("bodies.1.*x: 44 and 45"));
}

TEST(RollbackOfACrowd, AllocatesNothingOnceWarm) {
    scenes::Crowd crowd(scenes::CrowdDef{.movers = 1000});
    World snapshot;
    const auto look_ahead_and_return = [&] {
        snapshot = crowd.world;
        for (const scenes::Mover& mover : crowd.movers) crowd.world.slide(mover.body, by(mover.velocity));
        crowd.world = snapshot;
    };
    look_ahead_and_return();
    const AllocationCounter heap;
    look_ahead_and_return();
    EXPECT_EQ(heap.count(), 0U);
}

TEST(RollbackOfEveryScene, RandomPlayRepeatsEachTick) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        Random random(seed);
        Pathfinder paths;
        scenes::Medley medley(seed);
        scenes::Medley saved(0);
        const auto play = [&](int ticks) {
            std::vector<std::uint64_t> events_and_states;
            while (ticks-- > 0) {
                events_and_states.push_back(medley.tick(paths));
                events_and_states.push_back(state_hash(medley));
            }
            return events_and_states;
        };
        while (medley.ticks < 150) {
            const int ticks = random.between(1, 25);
            saved = medley;
            const auto first = play(ticks);
            const scenes::Medley end = medley;
            play(random.below(10));
            medley = saved;
            ASSERT_EQ(play(ticks), first)
                << "seed " << seed << ": " << first_difference(end, medley).value_or("events");
        }
    }
}

}  // namespace
}  // namespace footwork
