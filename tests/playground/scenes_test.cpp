// The playground's scenes, its rewind buffer and its C++, none of which needs a window.
#include <gmock/gmock.h>

#include <set>

#include "apps/playground/history.hpp"
#include "apps/playground/settings_code.hpp"
#include "scenes/chase.hpp"
#include "scenes/crowd.hpp"
#include "scenes/easings.hpp"
#include "scenes/roam.hpp"
#include "scenes/room_tour.hpp"
#include "scenes/tracing.hpp"
#include "scenes/vault.hpp"

namespace footwork::scenes {
namespace {

using playground::History;

TEST(Chase, TheEnemyCatchesAnIdleHero) {
    Chase chase;
    Pathfinder paths;
    for (int tick = 0; tick < 800 && chase.catches == 0; ++tick) chase.tick({}, paths);
    EXPECT_EQ(chase.catches, 1);
}

TEST(Chase, TheEnemyLeavesTheScriptAlone) {
    Chase chase;
    Pathfinder paths;
    PlatformerScene alone;
    for (int tick = 0; tick < scripted_ticks(); ++tick) {
        chase.tick(scripted_input(tick), paths);
        alone.tick(scripted_input(tick));
        ASSERT_EQ(chase.level.world.box(chase.level.hero.body()), alone.world.box(alone.hero.body())) << tick;
    }
}

TEST(Vault, TheGuideLeadsToTheGemAndACopyReplays) {
    Vault vault;
    Pathfinder paths;
    std::vector<Prop> objectives;
    std::optional<Vault> copy;
    for (int tick = 0; tick < 1000; ++tick) {
        if (objectives.empty() || objectives.back() != vault.objective())
            objectives.push_back(vault.objective());
        if (tick == 300) copy = vault;
        vault.tick(vault.script(paths), paths);
    }
    EXPECT_THAT(objectives, testing::ElementsAre(Prop::key, Prop::door, Prop::plate, Prop::teleporter,
                                                 Prop::gem, Prop::nothing));
    EXPECT_LT(vault.drones.size(), Vault().drones.size());
    for (const Follower& companion : vault.companions)
        EXPECT_LT(vault.world.bounds_dist(companion.body(), vault.hero.body()), 64);
    for (int tick = 300; tick < 1000; ++tick) copy->tick(copy->script(paths), paths);
    EXPECT_EQ(copy->world.hash(), vault.world.hash());
}

TEST(Tracing, NothingMovesUntilTheTraceIsFinalized) {
    Tracing tracing;
    const std::uint64_t before = tracing.world.hash();
    tracing.tick({{}, Vec2(600, 200)});
    EXPECT_EQ(tracing.world.hash(), before);
    EXPECT_TRUE(tracing.trace.collider);
    const Trace shown = tracing.trace;
    EXPECT_EQ(tracing.path().back(), shown.loc.corner());
    EXPECT_EQ(tracing.tick({{.jump = true}}).size(), shown.result.events.size());
    EXPECT_EQ(tracing.world.place(tracing.mover), shown.loc);
}

TEST(Easings, TheKeysAndThePointerChooseTheSequencesCurve) {
    Easings easings({.curve = ease::in_sine});
    easings.tick({{.x = -1}});
    EXPECT_EQ(easings.settings.curve, ease::in_out_bounce);
    easings.tick({{}, Easings::card(ease::in_quad).centre()});
    for (int tick = 1; tick < 25; ++tick) easings.tick({});
    EXPECT_EQ(easings.tweens.value<Vec2>(easings.runner),
              Easings::stops[0] + (Easings::stops[1] - Easings::stops[0]) / 4);
}

TEST(RoomTour, TheScriptTakesThePartyPastTheLockedDoor) {
    RoomTour tour;
    std::set<std::string> visited;
    for (int tick = 0; tick < 6000; ++tick) {
        tour.tick(tour.script());
        visited.insert(tour.walk.graph().name(tour.room()));
    }
    EXPECT_EQ(visited.size(), tour.chart().size());
    EXPECT_EQ(tour.walk.graph().party(tour.walk.player()).size(), 2U);
}

TEST(Roam, StartsOnTheFloorOfALargeRoomAndScalesToTheTiles) {
    World world({.tile_width = 8, .tile_height = 8});
    constexpr std::array<std::string_view, 5> plan{"#########", "#...###.#", "#...#.#.#", "#H..###.#",
                                                   "#########"};
    lay_out_plan(world, plan, {{'#', {.dense = true}}, {'H', {.ladder = true}}});
    EXPECT_TRUE(looks_side_on(world, 0));
    Roam roam(world, 0, true);
    EXPECT_EQ(roam.world.locate(roam.world.coord(roam.hero)), (Cell{3, 1, 0}));
    EXPECT_EQ(roam.platformer.settings().move_speed, PlatformerSettings{}.move_speed / 4);
    roam.set_side_on(false);
    for (int tick = 0; tick < 30; ++tick) roam.tick({{.y = 1}});
    EXPECT_EQ(roam.world.box(roam.hero).top(), 32);
}

TEST(History, StaysWithinItsBudgetAndRewindsExactly) {
    constexpr std::size_t budget = 4 << 20;
    Crowd crowd({.movers = 500});
    std::vector<std::uint64_t> hashes;
    hashes.reserve(600);
    History history(budget);
    for (int tick = 0; tick < 600; ++tick) {
        history.record(tick, [&] { return crowd; });
        hashes.push_back(crowd.world.hash());
        crowd.tick();
    }
    EXPECT_GT(history.first_tick(), 0);
    EXPECT_GE(history.last_tick() - history.first_tick(), 380);
    const History::Moment& moment = history.at(500);
    EXPECT_EQ(std::any_cast<const Crowd&>(moment.state).world.hash(), hashes[moment.tick]);

    history.record(400, [&] { return crowd; });
    EXPECT_LE(history.last_tick(), 400);
    for (int tick = 401; tick < 900; ++tick) history.record(tick, [&] { return crowd; });
    const AllocationCounter heap;
    history = History();
    EXPECT_NEAR(static_cast<double>(-heap.live_bytes()), budget * 0.95, budget * 0.055);
}

TEST(SettingsCode, NamesWhatDiffersFromTheDefaults) {
    const PlatformerSettings settings{
        .gravity = 0.35, .variable_jump = false, .surfaces = {{.flags = 1, .friction = 0.1}}};
    EXPECT_EQ(playground::code_of("PlatformerSettings", settings),
              "const footwork::PlatformerSettings settings{\n"
              "    .gravity = 0.35,\n"
              "    .variable_jump = false,\n"
              "    .surfaces = {{.flags = 1, .friction = 0.1}},\n"
              "};\n");
}

}  // namespace
}  // namespace footwork::scenes
