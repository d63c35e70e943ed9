#include <gmock/gmock.h>

#include <cmath>
#include <footwork/compass.hpp>
#include <map>

#include "tests/saves/helpers.hpp"
#include "tests/support/allocations.hpp"

namespace footwork {
namespace {

using compass::Priority;
using math::pi;

constexpr double degree = pi / 180;

std::string labels(std::span<const compass::Mark> marks) {
    std::string all;
    for (const compass::Mark& mark : marks) all += mark.label;
    return all;
}

class WorkedExample : public testing::Test {
protected:
    static constexpr std::size_t e = 0, d = 1, a = 2, b = 3, c = 4;

    WorkedExample() {
        hud.set_viewer({.tier = 4});
        hud.set_radar({0, 0, 0, 120, 260});
        hud.add_provider("places", [this](Compass& to) {
            ++asked;
            to.mark(0, -100, 7, 8, 1, Priority::plain, "A");
            to.mark(-50, 0, 0, 0, 2, Priority::plain, "B");
            to.mark(0, 300, 0, 0, 4, Priority::plain, "C");
        });
        hud.add_provider("story", [](Compass& to) {
            to.mark({.x = 10, .z = 10, .priority = Priority::note, .label = "D"});
            to.mark({.x = 80, .tier = 2, .priority = Priority::tracked, .label = "E"});
        });
        hud.gather();
    }

    std::string gathered() {
        hud.gather();
        return labels(hud.marks());
    }

    std::string blips() const {
        std::string all;
        for (std::size_t i = 0; i < hud.count(); ++i) all += hud.radar_has(i) ? hud.at(i).label : "";
        return all;
    }

    Compass hud;
    int asked = 0;
};

TEST_F(WorkedExample, SortsGatesAndCaps) {
    EXPECT_EQ(gathered(), "EDABC");
    EXPECT_EQ(hud.tracked(), 0);
    EXPECT_EQ(hud.at(a), (compass::Mark{0, -100, 7, 8, 1, Priority::plain, "A"}));
    hud.set_cap(2);
    EXPECT_EQ(gathered(), "ED");
    hud.set_cap(0);
    EXPECT_EQ(gathered(), "E");
    hud.set_cap(64);
    hud.set_viewer({.tier = 1});
    EXPECT_EQ(gathered(), "DA");
    EXPECT_EQ(hud.tracked(), -1);
}

TEST_F(WorkedExample, AsksNobodyWithoutACompass) {
    hud.set_viewer({.tier = 0});
    EXPECT_EQ(gathered(), "");
    EXPECT_EQ(asked, 1);
    EXPECT_EQ(labels(hud.capture("story")), "DE");
}

TEST_F(WorkedExample, ReadsTheViewerAtEachQuery) {
    compass::Viewer viewer;
    hud.follow_viewer([&] { return viewer; });
    EXPECT_DOUBLE_EQ(hud.bearing(a), 0);
    EXPECT_DOUBLE_EQ(hud.bearing(b), pi / 2);
    EXPECT_DOUBLE_EQ(hud.bearing(e), -pi / 2);
    EXPECT_DOUBLE_EQ(std::fabs(hud.bearing(c)), pi);
    EXPECT_DOUBLE_EQ(hud.distance(d), std::sqrt(200));
    viewer.yaw = pi / 2;
    EXPECT_DOUBLE_EQ(hud.bearing(b), 0);
    EXPECT_DOUBLE_EQ(hud.bearing(a), -pi / 2);
    EXPECT_DOUBLE_EQ(hud.rel(pi), pi / 2);
    viewer = {.x = 3, .z = -96};
    EXPECT_DOUBLE_EQ(hud.distance(a), 5);
    EXPECT_DOUBLE_EQ(hud.distance_to(3, 4), 100);
    EXPECT_DOUBLE_EQ(hud.bearing_to(-7, -106), pi / 4);
}

TEST_F(WorkedExample, TheRadarFollowsTheTier) {
    hud.set_viewer({.tier = 2});
    EXPECT_FALSE(hud.radar_on());
    EXPECT_EQ(blips(), "");
    EXPECT_EQ(hud.radar_point(b), Vec2());
    hud.set_viewer({.tier = 3});
    EXPECT_TRUE(hud.radar_on());
    EXPECT_EQ(hud.radar_range(), 120);
    EXPECT_EQ(blips(), "EB");
    EXPECT_NEAR(hud.radar_x(b), -50.0 / 120, 1e-15);
    EXPECT_NEAR(hud.radar_y(b), 0, 1e-15);
    EXPECT_NEAR(hud.radar_y(a), -100.0 / 120, 1e-15);
    EXPECT_NEAR(hud.radar_y(c), 1, 1e-15);
    hud.set_viewer({.tier = 9});
    EXPECT_EQ(hud.radar_range(), 260);
    hud.set_radar({80}, 5);
    EXPECT_EQ(blips(), "E");
}

TEST_F(WorkedExample, CapturesNestAndLeaveTheFrameAlone) {
    hud.set_cap(1);
    hud.capture_begin();
    EXPECT_TRUE(hud.capturing());
    hud.mark({.tier = 99, .label = "X"});
    EXPECT_EQ(labels(hud.capture()), "ABCDE");
    hud.mark({.priority = Priority::tracked, .label = "Y"});
    EXPECT_EQ(labels(hud.capture_end()), "XY");
    EXPECT_FALSE(hud.capturing());
    EXPECT_EQ(labels(hud.marks()), "EDABC");
}

TEST_F(WorkedExample, AProviderMayCaptureAnother) {
    hud.add_provider("places", [](Compass& to) { to.mark(to.capture("story").front()); });
    EXPECT_EQ(gathered(), "EDD");
    EXPECT_TRUE(hud.remove_provider("places"));
    EXPECT_FALSE(hud.remove_provider("places"));
    EXPECT_EQ(gathered(), "ED");
}

TEST_F(WorkedExample, AFrameCanBeMadeByHand) {
    hud.begin();
    hud.mark({.label = "P"});
    hud.mark({.tier = 5, .priority = Priority::tracked, .label = "Q"});
    hud.mark(hud.at(d));
    hud.end();
    EXPECT_EQ(labels(hud.marks()), "DP");
}

TEST_F(WorkedExample, AFaultyProviderLeavesTheOldFrame) {
    const auto expect_refused = [&](Compass::Provider provider, ErrorCode code, const char* words) {
        hud.add_provider("faulty", std::move(provider));
        EXPECT_THAT([&] { hud.gather(); }, fails_with(code, words));
        EXPECT_EQ(labels(hud.marks()), "EDABC");
        EXPECT_FALSE(hud.capturing());
    };
    expect_refused([](Compass& to) { to.mark(NAN, 0); }, ErrorCode::invalid_argument, "x");
    expect_refused([](Compass& to) { to.gather(); }, ErrorCode::wrong_time, "gather");
    expect_refused([](Compass& to) { to.remove_provider("faulty"); }, ErrorCode::wrong_time,
                   "remove_provider");
    expect_refused([](Compass& to) { to.capture_begin(); }, ErrorCode::wrong_time, "capture_end");
    expect_refused([](Compass& to) { to.capture(); }, ErrorCode::limit, "64 deep");
    hud.remove_provider("faulty");
    EXPECT_EQ(gathered(), "EDABC");
}

TEST_F(WorkedExample, NamesEachMisuse) {
    EXPECT_THAT([&] { hud.at(5); }, fails_with(ErrorCode::out_of_range, "index 5"));
    EXPECT_THAT([&] { hud.bearing(-1); }, fails_with(ErrorCode::out_of_range, "index -1"));
    EXPECT_THAT([&] { hud.mark(0, 0); }, fails_with(ErrorCode::wrong_time, "begin"));
    EXPECT_THAT([&] { hud.end(); }, fails_with(ErrorCode::wrong_time, "begin"));
    EXPECT_THAT([&] { hud.capture_end(); }, fails_with(ErrorCode::wrong_time, "capture_begin"));
    EXPECT_THAT([&] { hud.capture("quests"); }, fails_with(ErrorCode::not_found, "quests"));
    EXPECT_THAT([&] { hud.set_radar({5, -1}); }, fails_with(ErrorCode::invalid_argument, "ranges"));
    EXPECT_THAT([&] { hud.set_viewer({.yaw = INFINITY}); }, fails_with(ErrorCode::invalid_argument, "yaw"));
    EXPECT_EQ(hud.radar_range(), 260);
}

TEST(Compass, ByDefaultShowsEveryTierAndKeeps64) {
    Compass hud;
    hud.begin();
    for (int i = 0; i < 100; ++i) hud.mark(i, 0, 0, 0, 1000);
    hud.end();
    EXPECT_EQ(hud.count(), 64U);
    EXPECT_EQ(hud.distance(63), 63);
    EXPECT_FALSE(hud.radar_on());
}

TEST(CompassAngles, FollowTheSource) {
    EXPECT_EQ(compass::heading(0, 0), 0);
    EXPECT_DOUBLE_EQ(compass::heading(-1, 0), pi / 2);
    EXPECT_NEAR(compass::wrap(7), 0.7168, 1e-4);
    EXPECT_LE(std::fabs(compass::wrap(1e308)), pi);
    EXPECT_EQ(compass::strip_t(3, 1.5), 2);
    EXPECT_EQ(compass::strip_t(-1, 0), -1000);
    std::vector<int> octants;
    for (const auto& [dx, dz] :
         {std::pair{0, -10}, {-10, -10}, {-10, 0}, {0, 10}, {10, 0}, {10, -10}, {1, -10}}) {
        octants.push_back(compass::octant(dx, dz));
    }
    EXPECT_THAT(octants, testing::ElementsAre(0, 1, 2, 4, 6, 7, 0));
    EXPECT_EQ(compass::octant_name(compass::octant(9, 10)), "SE");
    EXPECT_THAT([] { compass::wrap(NAN); }, fails_with(ErrorCode::invalid_argument, "angle"));
}

TEST(CompassAngles, NegativeHeadingsDoNotStickAndTurnsAreShort) {
    for (const double degrees : {-90, 270, -450})
        EXPECT_NEAR(compass::wrap(degrees * degree), -pi / 2, 1e-12);
    EXPECT_NEAR(compass::rel(-170 * degree, 170 * degree), 20 * degree, 1e-12);
}

/// A compass with one mark at each bearing, in degrees.
Compass marks_at(const std::vector<double>& bearings, Priority first = Priority::plain) {
    Compass hud;
    hud.begin();
    for (const double bearing : bearings) {
        hud.mark(-100 * std::sin(bearing * degree), -100 * std::cos(bearing * degree), 0, 0, 1,
                 std::exchange(first, Priority::plain), "a label that is too long to be held inline");
    }
    hud.end();
    return hud;
}

TEST(Strip, ScrollsLeftAsTheViewerTurnsRight) {
    Compass hud = marks_at({0});
    hud.set_viewer({.yaw = -30 * degree});
    compass::Strip strip({.width = 180});
    strip.layout(hud);
    EXPECT_NEAR(strip.marks().at(0).x, 60, 1e-9);
    std::string ticks;
    for (const compass::StripTick& tick : strip.ticks()) {
        ticks += std::string(compass::octant_name(tick.octant)) + std::to_string(std::lround(tick.x)) + " ";
    }
    EXPECT_EQ(ticks, "NW15 N60 NE105 E150 ");
}

TEST(Strip, PinsTheTrackedMarkAndFadesTheRest) {
    compass::Strip strip({.width = 180, .fade = 0.2});
    strip.layout(marks_at({-120, 120, 81, 0}, Priority::tracked));
    ASSERT_EQ(strip.marks().size(), 3U);
    const auto& marks = strip.marks();
    EXPECT_TRUE(marks[0].pinned);
    EXPECT_EQ(marks[0].x, 180);
    EXPECT_EQ(marks[0].alpha, 1);
    EXPECT_NEAR(marks[0].distance, 100, 1e-9);
    EXPECT_EQ(marks[0].label_x, 180 - 24);
    EXPECT_EQ(marks[1].index, 2U);
    EXPECT_NEAR(marks[1].alpha, 0.5, 1e-9);
    EXPECT_EQ(marks[2].alpha, 1);
}

TEST(Strip, SpreadsLabelsEvenlyAndNeverOverlapsThem) {
    compass::Strip strip({.width = 180, .label_width = 20, .label_gap = 2});
    strip.layout(marks_at({1, -1, 60}));
    EXPECT_NEAR(strip.marks()[0].label_x, 79, 1e-9);
    EXPECT_NEAR(strip.marks()[1].label_x, 101, 1e-9);
    EXPECT_NEAR(strip.marks()[2].label_x, 30, 1e-9);

    Random random(2);
    compass::Strip measured({.measure = [&](const compass::Mark&) { return random.between(10, 90); }});
    for (int round = 0; round < 100; ++round) {
        std::vector<double> bearings(random.between(1, 14));
        for (double& bearing : bearings) bearing = random.between(-89, 89);
        measured.layout(marks_at(bearings));
        EXPECT_TRUE(measured.marks().front().labelled);
        std::map<double, double> spans;
        for (const compass::StripMark& mark : measured.marks()) {
            if (mark.labelled)
                spans[mark.label_x - mark.label_width / 2] = mark.label_x + mark.label_width / 2;
        }
        double free_from = 0;
        for (const auto& [left, right] : spans) {
            EXPECT_GE(left, free_from - 1e-9);
            EXPECT_LE(right, 400 + 1e-9);
            free_from = right + 4;
        }
    }
    EXPECT_THAT([] { compass::Strip({.half = 90}); }, fails_with(ErrorCode::invalid_argument, "radians"));
}

TEST(Strip, LaterFramesDoNotAllocate) {
    const Compass source = marks_at({0, 50, 100, 150, 200, 250, 300}, Priority::tracked);
    Compass hud;
    hud.add_provider("all", [&](Compass& to) {
        for (const compass::Mark& mark : source.marks()) to.mark(mark);
    });
    compass::Strip strip;
    hud.gather();
    strip.layout(hud);
    const AllocationCounter allocations;
    for (int frame = 0; frame < 20; ++frame) {
        hud.set_viewer({.yaw = frame * 0.4});
        hud.gather();
        strip.layout(hud);
    }
    EXPECT_EQ(allocations.count(), 0U);
}

TEST(EdgeArrow, SitsOnTheLineFromTheCentre) {
    EXPECT_FALSE(compass::edge_arrow({320, 0}, {320, 200}, 10));
    const auto right = compass::edge_arrow({460, 250}, {320, 200}, 10).value();
    EXPECT_NEAR(right.at.x, 310, 1e-9);
    EXPECT_NEAR(right.at.y, 175, 1e-9);
    const auto above = compass::edge_arrow({160, -1e300}, {320, 200}, 10).value();
    EXPECT_EQ(above.at, Vec2(160, 10));
    EXPECT_EQ(above.direction, Vec2(0, -1));
    EXPECT_DOUBLE_EQ(above.angle, -pi / 2);
    EXPECT_THAT([] { compass::edge_arrow({}, {320, 200}, 101); },
                fails_with(ErrorCode::invalid_argument, "margin"));
}

}  // namespace
}  // namespace footwork
