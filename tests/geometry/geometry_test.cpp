#include <gtest/gtest.h>

#include <cmath>
#include <footwork/geometry.hpp>
#include <limits>
#include <vector>

#include "tests/support/errors.hpp"

namespace footwork {
namespace {

constexpr double no_number = std::numeric_limits<double>::quiet_NaN();

TEST(Vec2, HasEveryOperator) {
    Vec2 v{6, 8};
    EXPECT_EQ(v + Vec2(1, 2), Vec2(7, 10));
    EXPECT_EQ(v - Vec2(1, 2), Vec2(5, 6));
    EXPECT_EQ(v * Vec2(2, 3), Vec2(12, 24));
    EXPECT_EQ(v / Vec2(2, 4), Vec2(3, 2));
    EXPECT_EQ(2 * -v + 1 - 3, Vec2(-14, -18));
    EXPECT_EQ(v += Vec2(2, 2), Vec2(8, 10));
    EXPECT_EQ(v -= 1, Vec2(7, 9));
    EXPECT_EQ(v *= 2, Vec2(14, 18));
    EXPECT_EQ(v /= Vec2(7, 2), Vec2(2, 9));
    EXPECT_NE(v, Vec2(9, 2));
}

TEST(Vec2, MeasuresAndNormalises) {
    EXPECT_EQ(Vec2(3, -4).magnitude(), 5);
    EXPECT_EQ(Vec2(3, -4).normalized(), Vec2(0.6, -0.8));
    EXPECT_EQ(Vec2().normalized(), Vec2());
    EXPECT_EQ(Vec2().angle(), 0);
    EXPECT_EQ(Vec2(1, 2).dot({3, 4}), 11);
    EXPECT_EQ(Vec2(1, 2).cross({3, 4}), -2);
    EXPECT_EQ(Vec2(1e300, 0).magnitude(), 1e300);
    EXPECT_EQ(Vec2(0, -1e-300).normalized(), Vec2(0, -1));
    EXPECT_EQ(Vec2::from_angle(270, 3), Vec2(0, -3));
    EXPECT_EQ(angle_to({1, 1}, {0, 0}), 225);
}

TEST(Coord, ArithmeticLeavesTheLevelAlone) {
    Coord c{6, 8, 3};
    EXPECT_EQ(c + Coord(1, 2, 9), Coord(7, 10, 3));
    EXPECT_EQ((c - Vec2(2, 2)) * 3 / Vec2(2, 9), Coord(6, 2, 3));
    EXPECT_EQ(c += 1, Coord(7, 9, 3));
    EXPECT_EQ(c -= Vec2(1, 1), Coord(6, 8, 3));
    EXPECT_EQ(c *= 2, Coord(12, 16, 3));
    EXPECT_EQ(c /= 4, Coord(3, 4, 3));
    EXPECT_NE(c, Coord(3, 4, 2));
    EXPECT_EQ(Coord(c.vec2(), 5), Coord(3, 4, 5));
}

TEST(Coord, ConvertsToAndFromByondsForm) {
    for (const auto& [x, tile, step] : {std::tuple(0, 1, 0), {31, 1, 31}, {32, 2, 0}, {-1, 0, 31}}) {
        const ByondCoord place = Coord(x, 17, 2).to_byond(32, 16);
        EXPECT_EQ(place, (ByondCoord{tile, 2, 2, static_cast<double>(step), 1}));
        EXPECT_EQ(Coord::from_byond(place, 32, 16), Coord(x, 17, 2));
    }
    expect_error(ErrorCode::invalid_argument, "tile_width", [] { Coord().to_byond(0, 32); });
    expect_error(ErrorCode::limit, "x", [] { Coord(1e30, 0, 0).to_byond(32, 32); });
}

TEST(Distances, HaveThreeNamesAndAreInfiniteAcrossLevels) {
    const Coord from{1, 1, 0};
    const Coord to{4, -3, 0};
    EXPECT_EQ(manhattan_distance(from, to), 7);
    EXPECT_EQ(chebyshev_distance(from, to), 4);
    EXPECT_EQ(euclidean_distance(from, to), 5);
    EXPECT_EQ(euclidean_distance(Coord(1, 1, 7), to.vec2()), 5);
    EXPECT_TRUE(std::isinf(manhattan_distance(from, Coord(1, 1, 1))));
    EXPECT_TRUE(std::isinf(chebyshev_distance(from, Coord(1, 1, 1))));
    EXPECT_TRUE(std::isinf(euclidean_distance(from, Coord(1, 1, 1))));
}

TEST(Directions, GoBySignsOrBySectors) {
    EXPECT_EQ(dir_to({0, 0}, {100, 1}), Dir::north_east);
    EXPECT_EQ(sector_to({0, 0}, {100, 1}), Dir::east);
    EXPECT_EQ(sector_to({2, 2}, {2, 2}), Dir::centre);
    EXPECT_EQ(dir_by_angle(22.5), Dir::north_east);
    EXPECT_EQ(dir_by_angle(22.4), Dir::east);
    EXPECT_EQ(dir_by_angle(-22.5), Dir::east);
    for (const double degrees : {-90, 270, -450}) EXPECT_EQ(dir_by_angle(degrees), Dir::south);
    EXPECT_EQ(angle_of(Dir::south_west), 225);
    EXPECT_EQ(opposite(Dir::north_west), Dir::south_east);
    EXPECT_STREQ(name_of(Dir::south_west), "south-west");
    expect_error(ErrorCode::invalid_argument, "degrees", [] { dir_by_angle(no_number); });
}

TEST(Directions, TurnCounterClockwiseInWholeEighths) {
    EXPECT_EQ(turn(Dir::east, 90), Dir::north);
    EXPECT_EQ(turn(Dir::west, 44), Dir::west);
    EXPECT_EQ(turn(Dir::west, 75), Dir::south_west);
    EXPECT_EQ(turn(Dir::east, -75), Dir::south_east);
    EXPECT_EQ(turn(Dir::centre, 90), Dir::centre);
}

TEST(Box, HasNineAnchorsAndTouchingIsNotOverlapping) {
    const Box box{10, 20, 5, 8};
    EXPECT_EQ(box.anchor(Dir::south_west), Vec2(10, 20));
    EXPECT_EQ(box.anchor(Dir::north_east), Vec2(15, 28));
    EXPECT_EQ(box.anchor(Dir::north), Vec2(12.5, 28));
    EXPECT_EQ(box.centre(), Vec2(12.5, 24));
    EXPECT_FALSE(box.overlaps(box.shifted(5, 0)));
    EXPECT_TRUE(box.overlaps(box.shifted(4, -7)));
    EXPECT_EQ(bounds_dist(box, box.shifted(17, 0)), 12);
    EXPECT_EQ(bounds_dist(box, box.shifted(0, -8)), 0);
    EXPECT_EQ(bounds_dist(box, box.shifted(3, 0)), -2);
    EXPECT_EQ(floor_div(-1, 32), -1);
    EXPECT_EQ(floor_mod(-1, 32), 31);
}

TEST(Math, IsExactAtRightAnglesAndCloseEverywhere) {
    for (int quarter = -8; quarter <= 8; ++quarter) {
        EXPECT_EQ(math::sin_degrees(quarter * 90), std::round(std::sin(quarter * math::pi / 2)));
        EXPECT_EQ(math::cos_degrees(quarter * 90), std::round(std::cos(quarter * math::pi / 2)));
    }
    EXPECT_EQ(math::atan2_degrees(-0.0, -1), 180);
    EXPECT_EQ(math::wrap_degrees(-1e-20), 0);
    EXPECT_EQ(math::exp2(-10), 1 / 1024.0);
    EXPECT_EQ(math::log2(4096), 12);
    EXPECT_EQ(math::pow(-2, 3), -8);
    EXPECT_TRUE(std::isnan(math::pow(-2, 0.5)) && std::isnan(math::sin(no_number)));
    Random random(1);
    for (int i = 0; i < 5000; ++i) {
        const double x = random.unit() * 12 - 6;
        const double y = random.unit() * 12 - 6;
        ASSERT_NEAR(math::sin(x), std::sin(x), 3e-15);
        ASSERT_NEAR(math::cos(x), std::cos(x), 3e-15);
        ASSERT_NEAR(math::atan2(y, x), std::atan2(y, x), 3e-15);
        ASSERT_NEAR(math::exp2(x) / std::exp2(x), 1, 1e-15);
        ASSERT_NEAR(math::pow(x + 7, y) / std::pow(x + 7, y), 1, 1e-14);
    }
}

TEST(Random, IsSplitMix64AndStaysInRange) {
    Random random;
    EXPECT_EQ(random.next(), 0xE220A8397B1DCDAFU);
    std::vector<int> seen(7);
    for (int i = 0; i < 7000; ++i) ++seen.at(random.between(-3, 3) + 3);
    for (const int count : seen) EXPECT_NEAR(count, 1000, 120);
    expect_error(ErrorCode::invalid_argument, "count", [&] { random.below(0); });
}

TEST(Printable, KeepsTextAndEscapesControlCodes) {
    EXPECT_EQ(printable("café \x1b[2J\n\xc2\x9b\xff"), "café \\x1b[2J\\x0a\\xc2\\x9b\\xff");
}

TEST(SmallVector, KeepsItsValuesAcrossGrowthCopiesAndMoves) {
    SmallVector<int, 2> values;
    for (int count = 1; count <= 9; ++count) {
        values.push_back(count);
        SmallVector<int, 2> copy = values;
        const SmallVector<int, 2> moved = std::move(copy);
        EXPECT_EQ(moved, values);
        EXPECT_EQ(moved.back() + moved.front(), count + 1);
    }
}

TEST(State, NamesTheFirstDifference) {
    const std::vector<Box> a{{1, 2, 3, 4}, {5, 6, 7, 8}};
    std::vector<Box> b = a;
    EXPECT_EQ(state_hash(a), state_hash(b));
    EXPECT_EQ(first_difference(a, b), std::nullopt);
    b[1].y = -6;
    EXPECT_NE(state_hash(a), state_hash(b));
    EXPECT_EQ(first_difference(a, b), "[1].y: 6 and -6");
}

}  // namespace
}  // namespace footwork
