#include "tests/world/random_play.hpp"
#include "tests/world/stage.hpp"

namespace footwork {
namespace {

using Queries = Stage;

bool has_pixel(const Shape& shape, int x, int y) { return shape.overlaps({x, y, 1, 1}); }

TEST(Shapes, ARampsColumnIsAsHighAsItsHigherEndRoundedUp) {
    for (const auto& [width, left, right] :
         {std::tuple(32, 0, 32), {32, 16, 0}, {7, 3, 20}, {30, 0, 1}, {5, 4, 4}, {9, 0, 0}}) {
        const Shape ramp = Shape::ramp(width, left, right);
        for (int x = 0; x < width; ++x) {
            const int scaled = left * width + (right - left) * (right > left ? x + 1 : x);
            for (int y = 0; y < 33; ++y)
                ASSERT_EQ(has_pixel(ramp, x, y), y * width < scaled) << x << ' ' << y;
        }
    }
}

TEST(Shapes, WithTheSamePixelsAreEqual) {
    EXPECT_EQ(Shape::polygon({{0, 0}, {0, 8}, {4, 8}, {4, 4}, {8, 4}, {8, 0}}),
              Shape::rectangle({0, 0, 4, 8}) | Shape::rectangle({2, 0, 6, 4}));
    EXPECT_EQ(Shape::polygon({{0.5, 0.5}, {2.5, 0.5}, {2.5, 1 + 1e-12}, {0.5, 1}}),
              Shape::rectangle({0, 0, 3, 1}));
    EXPECT_TRUE(Shape::rectangle({-5, -5, 99, 99}).clipped(32, 32).whole());
    EXPECT_TRUE(Shape::polygon({{0, 0}, {4, 4}, {8, 8}}).empty());
    const Shape bow = Shape::polygon({{0, 0}, {8, 8}, {8, 0}, {0, 8}});
    EXPECT_TRUE(has_pixel(bow, 0, 4) && has_pixel(bow, 7, 4) && !has_pixel(bow, 4, 0));
}

TEST_F(Queries, BoundsListsTilesAreasAndBodiesInOrder) {
    const BodyId hero = player(24, 24);
    const BodyId ghost = add({30, 30, 4, 4}, {.layers = 2});
    add({40, 24, 4, 4});
    world.set_tile({0, 1, z}, water);
    world.set_tile({1, 0, z}, wall);
    world.set_tile({1, 1, z}, world.add_tile_type({.dense = true, .shape = Shape::rectangle({8, 8, 4, 4})}));
    world.set_area({1, 1, z}, world.add_area());
    std::vector<Thing> found;
    world.bounds(hero, found);
    EXPECT_EQ(summary(found), "tile 1 0, tile 0 1, area 1, body 1");
    world.bounds(hero, found, {.grow = 1, .with_self = true}, {.mask = 1, .areas = false});
    EXPECT_EQ(summary(found), "tile 1 0, tile 0 1, tile 1 1, body 0, body 2");
    world.bounds({-500, -500, 2000, 2000}, z, found, {.dense_only = true});
    EXPECT_EQ(summary(found), "tile 1 0, tile 1 1, body 0");
    EXPECT_EQ(world.bounds_dist(hero, ghost), -10);
    std::vector<Cell> cells;
    world.cells(hero, cells);
    EXPECT_EQ(cells, (std::vector<Cell>{{0, 0, z}, {1, 0, z}, {0, 1, z}, {1, 1, z}}));
}

TEST_F(Queries, EdgesAreTheStripsPastASide) {
    const BodyId hero = player(100, 100);
    solid({116, 100, 4, 4});
    add({100, 116, 4, 4});
    solid({116, 116, 4, 4});
    solid({118, 110, 4, 4});
    std::vector<Thing> found;
    world.bounds_edge(hero, Dir::east, found);
    EXPECT_EQ(summary(found), "body 1");
    world.bounds_edge(hero, Dir::east, found, 3);
    EXPECT_EQ(summary(found), "body 1, body 4");
    world.bounds_edge(hero, Dir::north_east, found);
    EXPECT_EQ(summary(found), "body 1, body 2, body 3");
    world.touching(hero, Dir::north, found);
    EXPECT_EQ(summary(found), "");
    world.touching(hero, Dir::east, found);
    EXPECT_EQ(summary(found), "body 1");
}

TEST_F(Queries, PointsAreLocatedAndClamped) {
    EXPECT_EQ(world.locate({63.9, 32, z}), (Cell{1, 1, z}));
    EXPECT_EQ(world.locate({-0.1, 0, z}), std::nullopt);
    EXPECT_EQ(world.clamped({5000, -3, z}, {2, 2, 16, 16}), Coord(1262, -2, z));
    const AreaId area = world.add_area();
    world.fill_area({2, 3, 4, 5}, z, area);
    world.fill_area({2, 3, 1, 5}, z, {});
    EXPECT_EQ(world.area_box(area, z), (Box{96, 96, 96, 160}));
    EXPECT_EQ(world.surface(add({0, 0, 1, 1}, {.surface = {4, Sides::top}})).on(Sides::top | Sides::left),
              4U);
}

TEST_F(Queries, StandingUpUnderACeilingIsRefusedByName) {
    world.fill_tiles({0, 0, 40, 1}, z, wall);
    const BodyId ceiling = solid({0, 56, 64, 8});
    const BodyId hero = player(8, 32);
    EXPECT_EQ(world.resize(hero, 16, 32).blocker, ceiling);
    EXPECT_EQ(world.box(hero), (Box{8, 32, 16, 16}));
    world.slide(hero, by(56, 0));
    EXPECT_TRUE(world.resize(hero, 16, 32));
    EXPECT_TRUE(world.resize(hero, 10, 8, Dir::north));
    EXPECT_EQ(world.box(hero), (Box{67, 56, 10, 8}));
}

TEST_F(Queries, RaysHitWhatBlocksTheSideThatTheyComeFrom) {
    world.set_tile({0, 2, z}, world.add_tile_type({.dense = true, .sides = Sides::top}));
    world.set_tile({0, 4, z}, water);
    EXPECT_EQ(world.cast_ray({5.5, 300, z}, {5.5, 0}), (Hit{Cell{0, 2, z}, {5, 96}, Dir::south}));
    EXPECT_EQ(world.cast_ray({5, 0, z}, {5, 300}), (Hit{{}, {5, 300}}));
    std::vector<Hit> hits;
    world.cast_ray_all({5, 0, z}, {5, 5000}, hits, {.dense_only = false});
    EXPECT_EQ(hits, (std::vector<Hit>{{Cell{0, 4, z}, {5, 127}, Dir::north},
                                      {Thing::edge(), {5, 959}, Dir::north}}));
}

// The scenes of these tests have no hooks: their seeds are multiples of 5.
struct RandomScene {
    RandomPlay play;
    World world;
    Random random;

    explicit RandomScene(std::uint64_t seed) : play(seed * 5), world(play.world()), random(seed) {}

    Box any_box() {
        const Box level = world.level_box(0);
        const Point size{random.between(1, std::min(level.width, 20)),
                         random.between(1, std::min(level.height, 20))};
        return {random.between(0, level.width - size.x), random.between(0, level.height - size.y), size.x,
                size.y};
    }
    BodyId add(const Box& box) {
        return world.add_body(
            {.at = {box.x, box.y, 0}, .width = box.width, .height = box.height, .dense = true});
    }
};

TEST(RandomQueries, ACastHitsWhatASlideFirstBumps) {
    int hits = 0;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        RandomScene scene(seed);
        for (int i = 0; i < 100; ++i) {
            const Box box = scene.any_box();
            const Point offset{scene.random.between(-200, 200) * (i % 7 == 0 ? 0 : 1),
                               scene.random.between(-200, 200)};
            const Hit hit = scene.world.cast(box, 0, offset);
            std::vector<Hit> all;
            scene.world.cast_all(box, 0, offset, all);
            ASSERT_EQ(hit, all.empty() ? (Hit{{}, box.corner() + offset}) : all[0]);
            const BodyId probe = scene.add(box);
            const MoveResult slide =
                scene.world.slide(probe, by(offset), {.tell_arrivals = false, .tell_departures = false});
            scene.world.remove_body(probe);
            if (slide.events.empty() && slide.left_level) continue;
            ASSERT_EQ(hit.thing, slide.collider) << seed << ' ' << i;
            if (hit) {
                ASSERT_EQ(std::tuple(hit.at, hit.side), std::tuple(slide.events[0].at, slide.events[0].side));
            }
            hits += static_cast<int>(slide.blocked != Sides::none);
        }
    }
    EXPECT_GT(hits, 2000);
}

TEST(RandomQueries, AVicinityAnswersAsATraceDoes) {
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        RandomScene scene(seed);
        for (int i = 0; i < 100; ++i) {
            const Box box = scene.any_box();
            const BodyId probe = scene.add(box);
            const Dir side = static_cast<Dir>(1 << scene.random.below(4));
            const int most = scene.random.between(0, i % 10 == 0 ? 400 : 20);
            const Trace trace = scene.world.trace(probe, toward(side, most));
            Thing stopper;
            const int room =
                Vicinity(scene.world, probe, box.grown(8, 8)).clearance(box.corner(), side, most, &stopper);
            if (!trace.result.left_level) {
                ASSERT_EQ(std::tuple(room, stopper), std::tuple(trace.result.distance, trace.collider));
            }
            scene.world.remove_body(probe);
        }
    }
}

TEST(RandomQueries, TheFreeSpotIsTheNearestOfAll) {
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        RandomScene scene(seed);
        const Box box = scene.any_box();
        const BodyId probe = scene.world.add_body({.width = box.width, .height = box.height, .dense = true});
        std::optional<Point> nearest;
        int least = 20 * 20 + 1;
        for (int dy = -20; dy <= 20; ++dy) {
            for (int dx = -20; dx <= 20; ++dx) {
                const Box there = box.shifted(dx, dy);
                if (dx * dx + dy * dy >= least || !scene.world.level_box(0).contains(there)) continue;
                if (scene.world.trace(probe, to({there.x, there.y, 0})).collider) continue;
                least = dx * dx + dy * dy;
                nearest = there.corner();
            }
        }
        EXPECT_EQ(scene.world.free_spot(box, 0, 20), nearest) << seed;
    }
}

}  // namespace
}  // namespace footwork
