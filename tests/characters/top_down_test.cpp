#include <cmath>

#include "tests/characters/stage.hpp"

namespace footwork {
namespace {

constexpr TopDownInput go_east = {.x = 1};

TEST(TopDown, ADiagonalIsAsFastAsAStraightLine) {
    Stage stage(false);
    TopDown walker(stage.pawn(100, 100));
    EXPECT_EQ(stage.run(walker, 5, go_east).moved, (Point{5, 0}));
    EXPECT_EQ(stage.at(walker.body()).x, 115);
    stage.run(walker, 12, TopDownInput{-1, 1});
    EXPECT_NEAR(walker.velocity().x, -3.5355, 1e-4);
    EXPECT_NEAR(walker.velocity().y, 3.5355, 1e-4);
    stage.run(walker, 10, TopDownInput{0.1, -0.4});
    EXPECT_NEAR(walker.velocity().y, -2, 1e-12);
    stage.run(walker, 3, TopDownInput{});
    EXPECT_FALSE(walker.moving());
    EXPECT_EQ(stage.world.facing(walker.body()), Dir::south);
}

TEST(TopDown, DiagonalsDoNotShake) {
    for (const int y : {1, -1}) {
        Stage stage(false);
        TopDown walker(stage.pawn(100, 100), {.move_speed = 0.75});
        stage.run(walker, 3, go_east);
        for (int tick = 0; tick < 60; ++tick) {
            const Point moved = walker.tick(stage.world, {1, y}).moved;
            ASSERT_EQ(moved.x, moved.y * y);
        }
        EXPECT_EQ(stage.at(walker.body()).y, 100 + 32 * y);
    }
}

TEST(TopDown, SlidesAlongAWallAndLosesThatSpeed) {
    Stage stage;
    TopDown walker(stage.pawn(100, 32));
    EXPECT_EQ(stage.run(walker, 5, TopDownInput{1, -1}).blocked, Sides::bottom);
    EXPECT_NEAR(walker.velocity().x, 3.5355, 1e-4);
    EXPECT_EQ(walker.velocity().y, 0);
}

TEST(TopDown, IsEasedIntoADoorway) {
    for (const int y : {35, 28, 37}) {
        Stage stage(false);
        stage.fill({2, 0, 1, 20}, stage.solid);
        stage.put(2, 1, {});
        TopDown walker(stage.block({32, y, 32, 32}));
        EXPECT_EQ(walker.tick(stage.world, go_east).nudged, y != 37);
        stage.run(walker, 20, go_east);
        EXPECT_EQ(stage.at(walker.body()).y, y == 37 ? 37 : 32);
        EXPECT_EQ(stage.at(walker.body()).x > 96, y != 37);
    }
}

TEST(TopDown, PushesACrateButNotWhatIsBesideIt) {
    Stage stage(false);
    const BodyId crate = stage.pawn(116, 100);
    const BodyId beside = stage.pawn(116, 116);
    TopDown walker(stage.pawn(100, 100), {.acceleration = 5, .push_speed = 2});
    EXPECT_TRUE(stage.run(walker, 10, go_east).pushed);
    EXPECT_EQ(stage.at(walker.body()).x, 120);
    EXPECT_EQ(stage.at(crate).x, 136);
    EXPECT_EQ(stage.at(beside).x, 116);
}

TEST(TopDown, IsKnockedBack) {
    Stage stage(false);
    TopDown walker(stage.pawn(100, 100));
    walker.knock_back({-6, 0}, 5);
    stage.run(walker, 5, go_east);
    EXPECT_EQ(stage.at(walker.body()).x, 85);
    EXPECT_THAT([&] { TopDown(walker.body(), {.nudge = -1}); }, fails_naming("nudge"));
    EXPECT_THAT([&] { walker.tick(stage.world, {.x = NAN}); }, fails_naming("input.x"));
    EXPECT_EQ(TopDownSettings().rescaled(16, 80), (TopDownSettings{1.25, 0.125, 0.125, 2}));
}

TEST(Grid, KeepsToTilesAndGlidesEvenly) {
    Stage stage(false);
    stage.put(5, 1, stage.solid);
    TopDown walker(stage.add({40, 40, 16, 16}, {.dense = true, .offset = {8, 8}}), {.grid = true});
    for (int tick = 1; tick <= 30; ++tick) {
        walker.tick(stage.world, go_east);
        ASSERT_EQ(stage.at(walker.body()).x % 32, 8);
        ASSERT_EQ(walker.drawn_at(stage.world), (Point{std::min(40 + 5 * tick, 136), 40}));
    }
    const TopDownResult stopped = walker.tick(stage.world, go_east);
    EXPECT_EQ(stopped.blocked, Sides::right);
    EXPECT_EQ(count_of(stopped.events, EventKind::bumped), 1);
    EXPECT_EQ(walker.tick(stage.world, {1, 1}).moved, (Point{0, 32}));
}

TEST(Grid, NeverCutsACorner) {
    for (const bool corner : {false, true}) {
        Stage stage(false);
        if (corner) stage.put(1, 2, stage.solid);
        TopDown walker(stage.block({32, 32, 32, 32}), {.grid = true, .grid_diagonals = true});
        EXPECT_EQ(walker.tick(stage.world, {1, 1}).moved, (Point{32, corner ? 0 : 32}));
    }
}

TEST(Grid, PushesAWholeTileOrNotAtAll) {
    Stage stage(false);
    stage.block({140, 32, 8, 32});
    const BodyId crate = stage.add({64, 32, 32, 32}, {.dense = true, .pushable = true});
    TopDown walker(stage.block({32, 32, 32, 32}), {.push_speed = 5, .grid = true});
    stage.run(walker, 30, go_east);
    EXPECT_EQ(stage.at(walker.body()).x, 64);
    EXPECT_EQ(stage.at(crate).x, 96);
}

}  // namespace
}  // namespace footwork
