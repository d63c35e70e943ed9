// Marks from bodies, and the guide.
#include <gmock/gmock.h>

#include <footwork/adapters.hpp>
#include <footwork/compass.hpp>

namespace footwork {
namespace {

class Signposts : public testing::Test {
protected:
    Signposts() {
        world.add_level(10, 10);
        world.add_level(10, 10);
        hero = add_at({32, 32, 0});
    }

    BodyId add_at(Coord corner) {
        return world.add_body({.at = corner, .width = 32, .height = 32, .dense = true});
    }
    /// Column 4 of the first level, up to but not including row `top`.
    void build_wall(int top) { world.fill_tiles({4, 0, 1, top}, 0, world.add_tile_type({.dense = true})); }

    World world;
    Pathfinder paths;
    BodyId hero;
};

TEST_F(Signposts, MarksFollowBodiesAndNorthIsAhead) {
    const BodyId north = add_at({32, 132, 0});
    const BodyId doomed = add_at({200, 32, 0});
    BodyMarks marks;
    marks.set(north, {.label = "north"});
    marks.set(doomed, {.label = "doomed"});
    marks.set(add_at({0, 0, 1}), {.label = "upstairs"});
    Compass hud;
    hud.follow_viewer([&] { return compass::viewer_of(world, hero); });
    hud.add_provider("bodies", [&](Compass& to) { marks.offer(to, world, 0); });

    world.set_facing(hero, Dir::north);
    hud.gather();
    ASSERT_EQ(hud.count(), 2U);
    EXPECT_EQ(hud.at(0).label, "north");
    EXPECT_EQ(hud.bearing(0), 0);
    EXPECT_EQ(hud.distance(0), 100);
    EXPECT_DOUBLE_EQ(hud.bearing(1), -math::pi / 2);

    world.set_facing(hero, Dir::east);
    world.remove_body(doomed);
    world.step(north, by(0, 20));
    hud.gather();
    ASSERT_EQ(hud.count(), 1U);
    EXPECT_DOUBLE_EQ(hud.bearing(0), math::pi / 2);
    EXPECT_EQ(hud.distance(0), 120);
    EXPECT_EQ(marks.size(), 2U);
}

TEST_F(Signposts, TheGuidePointsStraightAtAGoalInSight) {
    const Guide next = guide(world, paths, hero, Cell{7, 1, 0}).value();
    EXPECT_EQ(next.at, Coord(240, 48, 0));
    EXPECT_EQ(next.distance, 192);
    EXPECT_TRUE(next.is_goal);
    EXPECT_EQ(guide(world, paths, hero, Cell{1, 1, 0}).value().at, world.coord(hero));
}

TEST_F(Signposts, FollowingTheGuideGoesRoundTheWall) {
    build_wall(8);
    const Cell goal{7, 1, 0};
    const Guide first = guide(world, paths, hero, goal).value();
    EXPECT_GT(first.at.y, 200);
    EXPECT_FALSE(first.is_goal);
    for (int leg = 0; leg < 6; ++leg) {
        const Guide next = guide(world, paths, hero, goal).value();
        ASSERT_TRUE(world.step(hero, by(next.at.vec2() - world.coord(hero).vec2())).arrived);
    }
    EXPECT_EQ(world.coord(hero), Coord(240, 48, 0));
}

TEST_F(Signposts, ThereIsNoGuideWithoutARoute) {
    build_wall(10);
    EXPECT_FALSE(guide(world, paths, hero, Cell{7, 1, 0}));
    EXPECT_FALSE(guide(world, paths, hero, Cell{1, 1, 1}));
    EXPECT_FALSE(guide(world, paths, hero, Cell{7, 1, 0}, {.nearest = true}).value().is_goal);
}

TEST_F(Signposts, WithRoomsTheGuideLeadsToTheStairs) {
    RoomGraph graph;
    const AreaRooms rooms(graph, world, {.links = {{.from = {8, 1, 0}, .to = {8, 1, 1}}}});
    const Cell goal{1, 1, 1};
    const Guide below = guide(world, paths, hero, goal, graph, rooms).value();
    EXPECT_EQ(below.at, Coord(272, 48, 0));
    EXPECT_FALSE(below.is_goal);
    world.relocate(hero, to(Cell{8, 1, 1}));
    const Guide above = guide(world, paths, hero, goal, graph, rooms).value();
    EXPECT_EQ(above.at, Coord(48, 48, 1));
    EXPECT_TRUE(above.is_goal);
}

}  // namespace
}  // namespace footwork
