#include <gmock/gmock.h>

#include <cmath>
#include <footwork/adapters.hpp>
#include <footwork/saves.hpp>

#include "tests/saves/helpers.hpp"

namespace footwork {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class TweenedLift : public testing::Test {
protected:
    TweenedLift() {
        world.add_level(20, 20);
        lift = world.add_body({.at = {0, 32, 0}, .width = 64, .height = 8, .dense = true});
        rider =
            world.add_body({.at = {8, 40, 0}, .width = 16, .height = 16, .dense = true, .pushable = true});
    }

    void run(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) movers.advance(world);
    }
    Point at(BodyId body) const { return world.box(body).corner(); }
    BodyId add_ceiling() {
        return world.add_body({.at = {0, 66, 0}, .width = 64, .height = 8, .dense = true});
    }

    World world;
    BodyTweens movers;
    BodyId lift;
    BodyId rider;
};

TEST_F(TweenedLift, CarriesItsRiderUnderEveryEasing) {
    world.relocate(lift, to({200, 200, 0}));
    world.relocate(rider, to({208, 208, 0}));
    for (std::uint8_t id = 0; id < ease::Curve::count; ++id) {
        movers.start(world, lift, {333, 287}, 13, {.ease = ease::Curve{id}, .yoyo = true});
        for (int tick = 1; tick <= 26; ++tick) {
            const BodyTweenResult& result = movers.advance(world);
            ASSERT_EQ(at(rider) - at(lift), (Point{8, 8})) << ease::Curve{id}.name() << " at tick " << tick;
            ASSERT_EQ(result.ended.size(), tick == 26 ? 1U : 0U);
            ASSERT_TRUE(tick != 13 || at(lift) == (Point{333, 287}));
        }
        ASSERT_EQ(at(lift), (Point{200, 200}));
    }
    EXPECT_EQ(movers.size(), 0U);
    EXPECT_TRUE(movers.tweens().empty());
}

TEST_F(TweenedLift, FiresHooksAndCallsBackOnceItHasArrived) {
    std::vector<Thing> crossed;
    const BehaviourId coin = world.add_behaviour(
        "coin", {.crossed = [&](World&, const Encounter& met) { crossed.push_back(met.partner); }});
    world.add_body({.at = {100, 50, 0}, .width = 4, .height = 4, .behaviour = coin});
    Point arrived;
    movers.start(world, lift, {200, 32}, 1, {.on_end = [&] {
                     arrived = at(lift);
                     movers.start(world, lift, {100, 32}, 4);
                 }});
    const BodyTweenResult& result = movers.advance(world);
    EXPECT_THAT(crossed, ElementsAre(Thing(rider)));
    EXPECT_EQ(result.events.size(), 2U);
    EXPECT_THAT(result.ended, ElementsAre(lift));
    EXPECT_EQ(arrived, (Point{200, 32}));
    run(1);
    EXPECT_EQ(at(lift), (Point{175, 32}));
}

TEST_F(TweenedLift, WaitsWhileBlockedAndThenGoesOnWithoutAJump) {
    const BodyId ceiling = add_ceiling();
    int ends = 0;
    const TweenId tween = movers.start(world, lift, {0, 72}, 10, {.on_end = [&] { ++ends; }});
    run(30);
    const BodyTweenResult& stuck = movers.advance(world);
    EXPECT_EQ(at(lift).y, 42);
    EXPECT_THAT(stuck.blocked, ElementsAre(lift));
    ASSERT_EQ(stuck.crushes.size(), 1U);
    EXPECT_EQ(stuck.crushes[0].body, rider);
    EXPECT_FALSE(movers.tweens().paused(tween));
    EXPECT_EQ(ends, 0);

    world.remove_body(ceiling);
    EXPECT_THAT(movers.advance(world).blocked, IsEmpty());
    EXPECT_EQ(at(lift).y, 44);
    run(7);
    EXPECT_EQ(at(lift).y, 72);
    EXPECT_EQ(ends, 1);
}

TEST_F(TweenedLift, DoesNotEndWhileItsLastStepIsBlocked) {
    const BodyId ceiling = add_ceiling();
    movers.start(world, lift, {0, 72}, 1);
    EXPECT_THAT(movers.advance(world).ended, IsEmpty());
    world.remove_body(ceiling);
    run(1);
    EXPECT_THAT(movers.advance(world).ended, ElementsAre(lift));
    EXPECT_EQ(at(lift).y, 72);
}

TEST_F(TweenedLift, CanKeepTimeInstead) {
    add_ceiling();
    movers.start(world, lift, {0, 72}, 10, {.yoyo = true}, {.wait_when_blocked = false});
    run(19);
    EXPECT_THAT(movers.advance(world).ended, ElementsAre(lift));
    EXPECT_EQ(at(lift).y, 32);
}

TEST_F(TweenedLift, BeginsWhereTheBodyIsAfterTheDelay) {
    movers.start(world, lift, {100, 0}, 2, {.delay = 2});
    run(1);
    world.relocate(lift, to({200, 100, 0}));
    run(2);
    EXPECT_EQ(at(lift), (Point{150, 50}));
}

TEST_F(TweenedLift, TwoPlatformsCarryOneRiderOnce) {
    const BodyId second = world.add_body({.at = {64, 32, 0}, .width = 64, .height = 8, .dense = true});
    world.relocate(rider, to({56, 40, 0}));
    movers.start(world, lift, {30, 32}, 10);
    movers.start(world, second, {94, 32}, 10);
    run(10);
    EXPECT_EQ(at(rider), (Point{86, 40}));
    EXPECT_EQ(movers.size(), 0U);
}

TEST_F(TweenedLift, FollowsPausesSeeksAndCancels) {
    const TweenId tween = movers.start(world, lift, {128, 32}, 128, {}, {.riders = Riders::none});
    movers.tweens().pause(tween);
    movers.tweens().seek(tween, 10);
    run(3);
    EXPECT_EQ(at(lift).x, 10);
    EXPECT_EQ(at(rider).x, 8);
    EXPECT_TRUE(movers.tweens().paused(tween));
    EXPECT_THAT([&] { movers.start(world, lift, {NAN, 0}, 1); },
                fails_with(ErrorCode::invalid_argument, "target"));
    EXPECT_EQ(movers.tween_of(lift), tween);
    movers.tweens().complete(tween);
    run(1);
    EXPECT_EQ(at(lift).x, 128);
    movers.start(world, lift, {0, 32}, 128);
    run(1);
    EXPECT_TRUE(movers.cancel(lift));
    EXPECT_FALSE(movers.cancel(lift));
    run(1);
    EXPECT_EQ(at(lift).x, 127);
}

TEST_F(TweenedLift, ABodyThatAHookRemovesTakesItsTweenWithIt) {
    const BehaviourId mine = world.add_behaviour("mine", {.crossed = [](World& here, const Encounter& met) {
                                                     here.remove_body(*met.partner.body());
                                                 }});
    world.add_body({.at = {100, 34, 0}, .width = 4, .height = 4, .behaviour = mine});
    movers.start(world, lift, {200, 32}, 1, {.on_end = [] { FAIL() << "it never arrived"; }});
    EXPECT_THAT(movers.advance(world).ended, IsEmpty());
    EXPECT_EQ(movers.size(), 0U);
    EXPECT_THAT([&] { movers.start(world, lift, {0, 0}, 1); }, testing::Throws<Error>());
}

TEST_F(TweenedLift, RollsBackAndSavesWithItsWorld) {
    movers.start(world, lift,
                 Tween::sequence({Tween::to({150, 32}, 9, {.ease = ease::in_out_sine}), Tween::wait(2),
                                  Tween::to({150, 200}, 11)},
                                 {.repeat = forever, .yoyo = true}));
    run(5);
    const World world_then = world;
    const BodyTweens movers_then = movers;
    Save save;
    save.add("movers", movers);
    const auto future = [&] {
        run(60);
        return state_hash(movers, world.hash());
    };
    const std::uint64_t expected = future();
    world = world_then;
    movers = movers_then;
    EXPECT_EQ(future(), expected);
    world = world_then;
    movers = {};
    save.restore({{"movers", movers}});
    EXPECT_EQ(future(), expected);
}

}  // namespace
}  // namespace footwork
