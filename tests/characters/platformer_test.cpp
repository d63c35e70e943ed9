#include <cmath>

#include "tests/characters/stage.hpp"

namespace footwork {
namespace {

TEST(Jump, FollowsTheDefaultTable) {
    Stage stage;
    Platformer hero(stage.pawn(8, 32));
    const std::vector<int> heights{10, 19, 27, 34, 40, 45, 49, 52, 54, 55, 55,
                                   54, 52, 49, 45, 40, 34, 27, 19, 10, 0};
    for (std::size_t tick = 1; tick <= heights.size(); ++tick) {
        const PlatformerResult result = hero.tick(stage.world, {.jump = true});
        EXPECT_EQ(stage.at(hero.body()).y - 32, heights[tick - 1]);
        EXPECT_EQ(result.jumped, tick == 1);
        EXPECT_EQ(result.landed, tick == 21);
        EXPECT_EQ(result.landing_speed, tick == 21 ? 10 : 0);
        EXPECT_EQ(count_of(result.events, EventKind::bumped), tick == 21 ? 1 : 0);
        EXPECT_EQ(hero.pose(), tick <= 10 ? Pose::jumping : tick < 21 ? Pose::falling : Pose::standing);
    }
    EXPECT_EQ(stage.peak(hero, 30, {.jump = true}), 32) << "a held button is no new press";
}

TEST(Jump, LettingGoCutsTheRise) {
    for (const bool variable : {true, false}) {
        Stage stage;
        Platformer hero(stage.pawn(8, 32), {.variable_jump = variable});
        hero.tick(stage.world, {.jump = true});
        EXPECT_EQ(stage.peak(hero, 30, {}) - 32, variable ? 20 : 55);
    }
}

TEST(Jump, HalfGravityAtTheApexStaysUpLonger) {
    Stage stage;
    Platformer hero(stage.pawn(8, 32), {.apex_half_gravity = true});
    int ticks = 1;
    while (!hero.tick(stage.world, {.jump = true}).landed) ++ticks;
    EXPECT_EQ(ticks, 24);
}

TEST(Jump, IsDerivedFromAHeightAndATime) {
    EXPECT_EQ(PlatformerSettings().with_jump(55, 10), PlatformerSettings());
    Stage stage;
    Platformer hero(stage.pawn(8, 32), PlatformerSettings().with_jump(100, 17));
    stage.run(hero, 17, {.jump = true});
    EXPECT_EQ(stage.at(hero.body()).y, 132);
    EXPECT_EQ(stage.peak(hero, 30, {.jump = true}), 132);
}

TEST(Jump, KeepsItsHeightInTilesWhenRescaled) {
    EXPECT_EQ(PlatformerSettings().rescaled(32, 40), PlatformerSettings());
    const PlatformerSettings settings = PlatformerSettings().rescaled(64, 60);
    EXPECT_DOUBLE_EQ(settings.move_speed * 60, 400);
    EXPECT_EQ(settings.coyote_ticks, 9);
    EXPECT_EQ(settings.step_up, 8);
    Stage stage;
    Platformer hero(stage.pawn(8, 32), settings);
    EXPECT_EQ(stage.peak(hero, 40, {.jump = true}) - 32, 110);
}

TEST(Jump, CoyoteTimeLastsSixTicks) {
    for (const int wait : {6, 7}) {
        Stage stage;
        stage.put(0, 10, stage.solid);
        Platformer hero(stage.pawn(8, 352));
        do {
            hero.tick(stage.world, {.x = 1});
        } while (hero.grounded());
        stage.run(hero, wait - 1);
        EXPECT_EQ(hero.tick(stage.world, {.jump = true}).jumped, wait == 6);
    }
}

TEST(Jump, HasNoGraceAfterARealJump) {
    Stage stage;
    Platformer hero(stage.pawn(8, 32));
    hero.tick(stage.world, {.jump = true});
    hero.tick(stage.world);
    EXPECT_FALSE(hero.tick(stage.world, {.jump = true}).jumped);
}

TEST(Jump, APressIsKeptForFiveTicks) {
    for (const int early : {5, 6}) {
        Stage stage;
        Platformer hero(stage.pawn(8, 87));  // it lands on tick 10, so it can jump on tick 11
        stage.run(hero, 10 - early);
        EXPECT_EQ(stage.run(hero, early + 1, {.jump = true}).jumped, early == 5);
    }
}

TEST(Jump, AirJumpsComeBackOnLanding) {
    Stage stage;
    Platformer hero(stage.pawn(8, 32), {.jump_buffer_ticks = 0, .air_jumps = 1});
    for (int round = 0; round < 2; ++round) {
        std::vector<int> kinds;
        for (int press = 0; press < 3; ++press) {
            const PlatformerResult result = hero.tick(stage.world, {.jump = true});
            kinds.push_back(int{result.jumped} + int{result.air_jumped});
            hero.tick(stage.world);
        }
        EXPECT_THAT(kinds, testing::ElementsAre(1, 2, 0));
        stage.run(hero, 40);
    }
}

TEST(Jump, SlipsRoundACeilingCornerButNeverBackward) {
    struct Case {
        int x;
        double speed;
        bool slips;
    };
    for (const auto [x, speed, slips] : {Case{52, 0, true}, Case{53, 0, false}, Case{92, 0, true},
                                         Case{92, 0.01, true}, Case{92, -0.01, false}}) {
        Stage stage;
        stage.put(2, 2, stage.solid);
        Platformer hero(stage.pawn(x, 32), {.deceleration = 0});
        hero.set_velocity({speed, 0});
        const PlatformerResult second = stage.run(hero, 2, {.jump = true});
        EXPECT_EQ(second.hit_ceiling, !slips) << x;
        EXPECT_EQ(second.events.size(), slips ? 0 : 1);
        EXPECT_EQ(stage.at(hero.body()), (slips ? Point{x < 64 ? 48 : 96, 51} : Point{x, 48}));
    }
}

TEST(Jump, IsNotCutByAOneWayOverhead) {
    Stage stage;
    stage.block({0, 50, 64, 4}, Sides::top);
    Platformer hero(stage.pawn(8, 32));
    EXPECT_EQ(stage.peak(hero, 30, {.jump = true}), 87);
    EXPECT_EQ(stage.at(hero.body()).y, 54);
}

TEST(Jump, DoesNotDependOnTheFrameRate) {
    const auto trail = [](int frames_a_second) {
        Stage stage;
        Platformer hero(stage.pawn(8, 32));
        TickClock clock;
        std::vector<Point> points;
        for (int frame = 0; frame < 2 * frames_a_second; ++frame) {
            for (int due = clock.advance(1.0 / frames_a_second); due > 0; --due) {
                hero.tick(stage.world, {.x = 1, .jump = points.size() % 30 < 7});
                points.push_back(stage.at(hero.body()));
            }
        }
        return points;
    };
    EXPECT_EQ(trail(30).size(), 80);
    EXPECT_EQ(trail(30), trail(60));
    EXPECT_EQ(trail(30), trail(144));
}

TEST(Contacts, GroundedNeverFlickers) {
    for (const double gravity : {0.0, 1.0 / 16, 8.0}) {
        Stage stage;
        Platformer hero(stage.pawn(0, 32), {.gravity = gravity});
        for (int tick = 0; tick < 600; ++tick) {
            const PlatformerResult result = hero.tick(stage.world);
            ASSERT_TRUE(hero.grounded() && !result.landed && result.events.empty());
        }
    }
}

TEST(Contacts, AFlushLandingCountsAtOnce) {
    Stage stage;
    Platformer hero(stage.pawn(0, 40), {.gravity = 8});
    EXPECT_TRUE(hero.tick(stage.world).landed);
    EXPECT_TRUE(hero.grounded());
    const BodyId plain = stage.pawn(100, 40);
    stage.world.slide(plain, by(0, -8));
    EXPECT_TRUE(contacts_of(stage.world, plain).floor);
}

TEST(Contacts, ACornerLandingLosesBothSpeeds) {
    Stage stage;
    stage.fill({2, 0, 1, 20}, stage.solid);
    Platformer hero(stage.pawn(48, 34));
    hero.set_velocity({5, -4});
    hero.tick(stage.world);
    EXPECT_EQ(stage.at(hero.body()), (Point{48, 32}));
    EXPECT_EQ(hero.velocity(), Vec2());
    EXPECT_TRUE(hero.contacts().floor && hero.contacts().right);
    EXPECT_FALSE(hero.contacts().left || hero.contacts().ceiling);
}

TEST(Contacts, NameWhatTheyTouchAndItsFacingSurface) {
    Stage stage;
    const BodyId lid = stage.add({0, 48, 16, 16}, {.dense = true, .surface = {4, Sides::bottom}});
    const Contacts contacts = contacts_of(stage.world, stage.pawn(0, 32));
    EXPECT_EQ(contacts, (Contacts{{Cell{0, 0, 0}}, {lid, 4}, {Thing::edge()}, {}}));
    EXPECT_EQ(contacts_of(stage.world, stage.pawn(0, 64)).floor, (Contact{lid, 0}));
}

TEST(Contacts, TakeTheFloorUnderMoreOfTheBody) {
    Stage stage;
    EXPECT_EQ(contacts_of(stage.world, stage.pawn(56, 32)).floor.thing, Thing(Cell{1, 0, 0}));
    EXPECT_EQ(contacts_of(stage.world, stage.pawn(121, 32)).floor.thing, Thing(Cell{4, 0, 0}));
}

TEST(Contacts, FollowTheHooks) {
    Stage stage;
    const auto lets = [](bool answer) {
        return [answer](const World&, const Encounter&, bool) { return answer; };
    };
    stage.add({0, 100, 64, 8},
              {.dense = true, .behaviour = stage.world.add_behaviour("illusion", {.cross = lets(true)})});
    const BodyId field =
        stage.add({0, 60, 64, 8}, {.behaviour = stage.world.add_behaviour("field", {.cross = lets(false)})});
    Platformer hero(stage.pawn(8, 108));
    stage.run(hero, 30);
    EXPECT_EQ(hero.contacts().floor.thing, Thing(field));
    stage.run(hero, 5, {.x = 1});
    EXPECT_EQ(stage.at(hero.body()), (Point{23, 68}));
}

TEST(Walking, GainsAndLosesSpeedAsSet) {
    Stage stage;
    Platformer hero(stage.pawn(100, 32), {.deceleration = 2, .air_control = 0.5});
    EXPECT_EQ(stage.run(hero, 7, {.x = 3}).moved.x, 5);
    EXPECT_EQ(stage.at(hero.body()).x, 125);
    EXPECT_EQ(hero.pose(), Pose::moving);
    EXPECT_EQ(hero.tick(stage.world).moved.x, 3);
    stage.run(hero, 3, {.x = -1, .jump = true});
    EXPECT_EQ(hero.velocity().x, 1);
    EXPECT_EQ(stage.world.facing(hero.body()), Dir::west);
}

TEST(Walking, FeelsIceMudAndConveyors) {
    const PlatformerSettings settings = {.surfaces = {{.flags = 1, .friction = 0.25},
                                                      {.flags = 2, .speed = 0.4},
                                                      {.flags = 4, .conveyor = -1.5}}};
    const auto after_eight = [&](std::uint32_t flags, int x) {
        Stage stage;
        stage.fill({0, 0, 40, 1}, stage.world.add_tile_type({.dense = true, .surface = flags}));
        Platformer hero(stage.pawn(100, 32), settings);
        stage.run(hero, 8, {.x = x});
        return stage.at(hero.body()).x - 100;
    };
    EXPECT_EQ(after_eight(0, 1), 30);
    EXPECT_EQ(after_eight(1, 1), 9);
    EXPECT_EQ(after_eight(2, 1), 15);
    EXPECT_EQ(after_eight(4, 0), -12);
    EXPECT_EQ(after_eight(5, 1), -3);
}

TEST(Walking, StepsUpFourPixelsButNotFive) {
    for (const int height : {4, 5}) {
        Stage stage;
        stage.block({64, 32, 32, height});
        Platformer hero(stage.pawn(46, 32), brisk(6));
        EXPECT_EQ(hero.tick(stage.world, {.x = 1}).hit_wall, height == 5);
        EXPECT_EQ(stage.at(hero.body()), (height == 4 ? Point{52, 36} : Point{48, 32}));
    }
}

TEST(Walking, SnapsDownEightPixelsButNotNine) {
    for (const int height : {8, 9}) {
        Stage stage;
        stage.block({0, 32, 32, height});
        Platformer hero(stage.pawn(30, 32 + height), brisk(5));
        EXPECT_EQ(hero.tick(stage.world, {.x = 1}).moved, (Point{5, height == 8 ? -8 : 0}));
        EXPECT_EQ(hero.grounded(), height == 8);
    }
}

TEST(Walking, SeesALedgeButNotARampOrAWall) {
    Stage stage;
    stage.put(2, 1, stage.ramp(0, 32));
    stage.put(3, 1, stage.solid);
    Platformer hero(stage.pawn(111, 64));
    EXPECT_FALSE(hero.ledge_ahead(stage.world));
    EXPECT_TRUE(hero.ledge_ahead(stage.world, 2));
    for (int tick = 0; tick < 40; ++tick) {
        hero.tick(stage.world, {.x = -1});
        EXPECT_FALSE(hero.ledge_ahead(stage.world, 5));
    }
}

TEST(Ramps, AreWalkedDownAndUpOnTheSamePixels) {
    for (const Sides sides : {Sides::all, Sides::top}) {
        Stage stage;
        stage.put(2, 1, stage.ramp(0, 32, sides));
        stage.put(3, 1, stage.solid);
        Platformer hero(stage.pawn(96, 64), {.move_speed = 2, .acceleration = 4});
        for (const int x : {-1, 1}) {
            for (int tick = 0; tick < 24; ++tick) {
                const PlatformerResult result = hero.tick(stage.world, {.x = x});
                const Point at = stage.at(hero.body());
                ASSERT_EQ(at.y, std::clamp(at.x - 16, 32, 64));
                ASSERT_TRUE(hero.grounded() && !result.landed && result.events.empty());
            }
            EXPECT_EQ(stage.at(hero.body()), (x < 0 ? Point{48, 32} : Point{96, 64}));
        }
    }
}

TEST(Ramps, HoldABodyThatIdles) {
    Stage stage;
    stage.put(2, 1, stage.ramp(0, 32));
    Platformer hero(stage.pawn(64, 48));
    stage.run(hero, 600);
    EXPECT_EQ(stage.at(hero.body()), (Point{64, 48}));
}

TEST(Ramps, OneWayOnesAreJumpedThroughFromBelow) {
    Stage stage;
    stage.put(2, 1, stage.ramp(0, 32, Sides::top));
    Platformer hero(stage.pawn(72, 32));
    EXPECT_EQ(stage.peak(hero, 30, {.jump = true}), 87);
    EXPECT_EQ(stage.at(hero.body()), (Point{72, 56}));
}

TEST(Ramps, CatchAJumpWithoutTakingItsSpeed) {
    for (const Sides sides : {Sides::all, Sides::top}) {
        for (int x = 0; x < 120; x += 7) {
            Stage stage;
            const TileType ramp = stage.ramp(0, 32, sides);
            for (int step = 0; step < 10; ++step) stage.put(3 + step, 1 + step, ramp);
            Platformer hero(stage.pawn(x, std::max(32, x - 48)), brisk(5));
            for (int tick = 0; tick < 40; ++tick)
                ASSERT_EQ(hero.tick(stage.world, {.x = 1, .jump = true}).moved.x, 5);
            EXPECT_EQ(stage.at(hero.body()), (Point{x + 200, x + 152}));
        }
    }
}

TEST(Ramps, TouchOnlyWhatIsOnThePath) {
    Stage stage;
    stage.put(2, 1, stage.ramp(0, 32));
    stage.put(3, 1, stage.solid);
    stage.add({48, 70, 4, 4}, {});  // over the ramp's foot
    const BodyId coin = stage.add({76, 56, 4, 4}, {});
    Platformer hero(stage.pawn(40, 32), brisk(60));
    const Events events = hero.tick(stage.world, {.x = 1}).events;
    ASSERT_EQ(events.size(), 2);
    EXPECT_EQ(events[0].other, Thing(coin));
    EXPECT_EQ(events[0].at, (Point{61, 45}));
}

TEST(Dropping, PassesOnePlatformForOneBody) {
    Stage stage;
    stage.put(1, 3, stage.one_way);
    stage.put(1, 1, stage.one_way);
    Platformer hero(stage.pawn(32, 128));
    Platformer other(stage.pawn(48, 128));
    for (int tick = 0; tick < 60; ++tick) {
        EXPECT_EQ(hero.tick(stage.world, {.drop = true}).dropped, tick == 0);
        other.tick(stage.world);
    }
    EXPECT_EQ(stage.at(hero.body()).y, 64);
    EXPECT_EQ(stage.at(other.body()).y, 128);
}

TEST(Dropping, NeedsBothFeetOnOneWays) {
    for (const bool half_solid : {false, true}) {
        Stage stage;
        stage.put(1, 3, stage.one_way);
        stage.put(2, 3, half_solid ? stage.solid : stage.one_way);
        Platformer hero(stage.pawn(56, 128));
        stage.run(hero, 30, {.drop = true});
        EXPECT_EQ(stage.at(hero.body()).y, half_solid ? 128 : 32);
    }
}

TEST(Ladders, AreClimbedToTheTopAndBack) {
    for (const bool through_one_way : {false, true}) {
        Stage stage;
        stage.fill({0, 4, 5, 1}, through_one_way ? stage.one_way : stage.solid);
        stage.fill({2, 1, 1, 4}, stage.ladder);
        Platformer hero(stage.pawn(59, 32));  // partly under the upper floor
        EXPECT_EQ(stage.run(hero, 3, {.y = 1}).moved, (Point{0, 5}));
        EXPECT_EQ(stage.run(hero, 10).moved, Point());
        EXPECT_EQ(hero.pose(), Pose::climbing);
        EXPECT_EQ(stage.peak(hero, 40, {.y = 1}), 160);
        EXPECT_TRUE(hero.grounded());
        EXPECT_EQ(stage.run(hero, 40, {.y = -1}).events.size(), 0);
        EXPECT_EQ(stage.at(hero.body()).y, 32);
        EXPECT_TRUE(hero.grounded());
    }
}

TEST(Ladders, HaveATopLikeAOneWayPlatform) {
    Stage stage;
    stage.fill({2, 1, 1, 4}, stage.ladder);
    Platformer hero(stage.pawn(70, 300));
    stage.run(hero, 40);
    EXPECT_EQ(stage.at(hero.body()).y, 160);
    EXPECT_EQ(hero.contacts().floor.thing, Thing(Cell{2, 4, 0}));
    stage.run(hero, 40, {.drop = true});
    EXPECT_EQ(stage.at(hero.body()).y, 32);
}

TEST(Ladders, GiveOneJumpForOnePress) {
    Stage stage;
    stage.fill({2, 1, 1, 18}, stage.ladder);
    Platformer hero(stage.pawn(70, 32));
    stage.run(hero, 3, {.y = 1});
    int jumps = 0;
    for (int tick = 0; tick < 60; ++tick) jumps += int{hero.tick(stage.world, {.y = 1, .jump = true}).jumped};
    EXPECT_EQ(jumps, 1);
    EXPECT_TRUE(hero.climbing());
}

TEST(Ladders, ThatMoveTakeTheClimberAlong) {
    Stage stage;
    const BodyId rope = stage.add({64, 32, 8, 200}, {.ladder = true});
    Platformer hero(stage.pawn(60, 32));
    stage.run(hero, 10, {.y = 1});
    for (int tick = 0; tick < 20; ++tick) {
        push(stage.world, rope, by(3, 1));
        hero.tick(stage.world);
    }
    EXPECT_EQ(stage.at(hero.body()), (Point{120, 102}));
}

TEST(Lifts, AddTheirSpeedToAJumpForTenTicks) {
    for (const int wait : {0, 10, 11}) {
        Stage stage;
        const BodyId lift = stage.block({0, 64, 64, 8});
        Platformer hero(stage.pawn(8, 72));
        for (int tick = 1; tick <= 5 + wait; ++tick) {
            if (tick <= 5) push(stage.world, lift, by(2, 3));
            hero.tick(stage.world, {.jump = tick == 5 + wait});
        }
        EXPECT_EQ(hero.velocity(), (wait <= 10 ? Vec2{2, 13} : Vec2{0, 10})) << wait;
    }
}

TEST(Lifts, CatchAJumpThatWentStraightUp) {
    Stage stage;
    const BodyId ferry = stage.block({0, 64, 20, 8});
    Platformer hero(stage.pawn(2, 72));
    for (int tick = 0; tick < 40; ++tick) {
        push(stage.world, ferry, by(2, 0));
        hero.tick(stage.world, {.jump = tick >= 5});
    }
    EXPECT_EQ(hero.contacts().floor.thing, Thing(ferry));
}

TEST(Walls, SlowAFallAndGiveAJump) {
    Stage stage;
    stage.fill({2, 0, 1, 20}, stage.solid);
    Platformer plain(stage.pawn(48, 300));
    EXPECT_EQ(stage.run(plain, 9, {.x = 1}).moved.y, -9);
    EXPECT_FALSE(plain.tick(stage.world, {.x = 1, .jump = true}).jumped);

    Platformer hero(stage.pawn(48, 500), {.wall_slide_speed = 2, .wall_jump_speed = 4});
    EXPECT_EQ(stage.run(hero, 9, {.x = 1}).moved.y, -2);
    EXPECT_EQ(hero.pose(), Pose::wall_sliding);
    EXPECT_TRUE(hero.tick(stage.world, {.x = 1, .jump = true}).wall_jumped);
    EXPECT_EQ(stage.run(hero, 6, {.x = 1, .jump = true}).moved, (Point{-4, 4}));
    EXPECT_EQ(hero.facing(), Dir::west);
    EXPECT_EQ(hero.tick(stage.world, {.x = 1, .jump = true}).moved.x, -3);
}

TEST(Dash, GoesStraightOnceInTheAir) {
    Stage stage;
    Platformer hero(stage.pawn(8, 600), {.dash_speed = 12});
    EXPECT_TRUE(hero.tick(stage.world, {.dash = true}).dashed);
    stage.run(hero, 5);
    EXPECT_EQ(stage.at(hero.body()), (Point{80, 600}));
    EXPECT_EQ(hero.velocity(), Vec2(5, 0));
    stage.run(hero, 12);
    EXPECT_FALSE(hero.tick(stage.world, {.dash = true}).dashed);
    stage.run(hero, 40);
    EXPECT_EQ(hero.tick(stage.world, {.x = -1, .y = 1, .dash = true}).moved, (Point{-8, 8}));
}

TEST(Platformer, PushesCratesOnlyWhenSetTo) {
    for (const int speed : {0, 2}) {
        Stage stage;
        const BodyId crate = stage.pawn(64, 32);
        const BodyId on_crate = stage.pawn(64, 48);
        Platformer hero(stage.pawn(48, 32), {.acceleration = 5, .push_speed = 1.0 * speed});
        stage.run(hero, 10, {.x = 1});
        EXPECT_EQ(stage.at(hero.body()).x, 48 + 10 * speed);
        EXPECT_EQ(stage.at(crate).x, 64 + 10 * speed);
        EXPECT_EQ(stage.at(on_crate).x, 64 + 10 * speed);
    }
}

TEST(Platformer, IgnoresInputWhileKnockedBack) {
    Stage stage;
    Platformer hero(stage.pawn(100, 32));
    hero.knock_back({-4, 6}, 5);
    EXPECT_EQ(stage.run(hero, 5, {.x = 1, .jump = true}).moved, (Point{-4, 1}));
    EXPECT_EQ(hero.tick(stage.world, {.x = 1}).moved.x, -3);
}

TEST(Platformer, KeepsItsStateAcrossARelocationUntilReset) {
    Stage stage;
    Platformer hero(stage.pawn(100, 32));
    stage.run(hero, 3, {.x = 1, .jump = true});
    stage.world.relocate(hero.body(), nowhere());
    EXPECT_EQ(hero.tick(stage.world, {.x = 1}).moved, Point());
    stage.world.relocate(hero.body(), to(Coord{0, 0, stage.world.add_level(9, 9)}));
    EXPECT_EQ(hero.tick(stage.world, {.x = 1, .jump = true}).moved, (Point{4, 7}));
    hero.reset();
    EXPECT_EQ(hero.velocity(), Vec2());
}

TEST(Platformer, FallsOutOfAnOpenLevel) {
    Stage stage(false, Sides::bottom);
    Platformer hero(stage.pawn(100, 0));
    EXPECT_TRUE(stage.run(hero, 6).left_level);
    EXPECT_FALSE(hero.tick(stage.world).left_level);
}

TEST(Platformer, KeepsTheSpeedThatASpringGivesIt) {
    Stage stage;
    Platformer hero(stage.pawn(8, 70));
    const auto launch = [&](World&, const Encounter&) { hero.set_velocity({0, 15}); };
    stage.add({0, 32, 32, 8},
              {.dense = true, .behaviour = stage.world.add_behaviour("spring", {.bumped = launch})});
    EXPECT_EQ(stage.peak(hero, 30, {}), 40 + 105);
}

TEST(Platformer, StopsWhenAHookTakesItsBodyAway) {
    for (const bool removes : {false, true}) {
        Stage stage;
        stage.put(2, 1, stage.ramp(0, 32));
        const auto trap = [removes](World& world, const Encounter& met) {
            if (removes) {
                world.remove_body(met.mover);
            } else {
                world.relocate(met.mover, to(Vec2{300, 32}));
            }
        };
        Platformer hero(stage.pawn(40, 32), brisk(40));
        stage.add({76, 56, 4, 4}, {.behaviour = stage.world.add_behaviour("trap", {.crossed = trap})});
        hero.tick(stage.world, {.x = 1});
        EXPECT_EQ(hero.grounded(), !removes);
        EXPECT_TRUE(removes ? !stage.world.alive(hero.body()) : stage.at(hero.body()) == (Point{300, 32}));
    }
}

TEST(Platformer, SeesWhatAHookDidToItsFloor) {
    Stage stage;
    const auto crumble = [](World& world, const Encounter& met) {
        world.remove_body(met.self.body().value_or(BodyId()));
    };
    stage.add({0, 64, 32, 8},
              {.dense = true, .behaviour = stage.world.add_behaviour("brick", {.bumped = crumble})});
    Platformer hero(stage.pawn(8, 73));
    EXPECT_TRUE(hero.tick(stage.world).landed);
    EXPECT_FALSE(hero.contacts().floor || hero.grounded());
}

TEST(Platformer, NamesWhatIsWrong) {
    Stage stage;
    const BodyId body = stage.block({0, 32, 16, 16});
    EXPECT_THAT([&] { Platformer(body, {.move_speed = -1}); }, fails_naming("move_speed"));
    EXPECT_THAT([&] { Platformer(body, {.gravity = NAN}); }, fails_naming("gravity"));
    EXPECT_THAT([&] { Platformer(body, {.step_up = 1000}); }, fails_naming("step_up"));
    EXPECT_THAT([&] { Platformer(body, {.surfaces = {{.friction = -1}}}); }, fails_naming("friction"));
    EXPECT_THAT([&] { PlatformerSettings().rescaled(32, 0); }, fails_naming("ticks_per_second"));
    EXPECT_THAT([&] { Platformer(stage.add({50, 32, 8, 8}, {})).tick(stage.world); }, fails_naming("dense"));
    Platformer hero(body);
    EXPECT_THAT([&] { hero.tick(stage.world, {.y = NAN}); }, fails_naming("input.y"));
    EXPECT_THAT([&] { hero.set_velocity({1e9, 0}); }, fails_naming("velocity.x"));
    EXPECT_FALSE(stage.world.pushable(body));
    hero.tick(stage.world);
    EXPECT_TRUE(stage.world.pushable(body));
    stage.world.remove_body(body);
    EXPECT_THAT([&] { hero.tick(stage.world); }, fails_naming("body"));
}

}  // namespace
}  // namespace footwork
