// Doors, routes and speedwalks.
#include "tests/rooms/house.hpp"

namespace footwork {
namespace {

class Doors : public House {
protected:
    Doors() {
        graph.set_door(to_hall, Door{DoorState::closed, inner_key});
        graph.set_door(to_study, Door{DoorState::locked, key});
    }

    DoorState state(ThingId exit) const { return graph.door(exit).value_or(Door{DoorState::open}).state; }
    RoomResult act(const std::string& verb) { return graph.enqueue(ann, {verb, {}, "north"}); }

    ThingId key = item("key", hall);
    ThingId inner_key = item("inner key", attic);
};

TEST_F(Doors, EachActionChecksTheStateAndTheKey) {
    expect_refusal(graph.go(ann, "n"), RoomRefusal::door_locked, to_study);
    expect_refusal(act("open"), RoomRefusal::door_locked, to_study);
    expect_refusal(act("unlock"), RoomRefusal::no_key, to_study);
    graph.move(key, item("bag", ann));
    expect_refusal(act("lock"), RoomRefusal::nothing_to_do, to_study);
    EXPECT_TRUE(act("unlock"));
    EXPECT_EQ(state(to_hall), DoorState::closed);
    expect_refusal(graph.pass_through(to_study, ann), RoomRefusal::door_closed, to_study);
    EXPECT_TRUE(act("open"));
    EXPECT_EQ(state(to_hall), DoorState::open);
    expect_refusal(act("lock"), RoomRefusal::door_open, to_study);
    EXPECT_TRUE(act("close"));
    EXPECT_TRUE(act("lock"));
    EXPECT_EQ(state(to_hall), DoorState::locked);
    graph.move(ann, study);
    expect_refusal(act("open"), RoomRefusal::no_door, to_attic);
}

TEST_F(Doors, EachSideKeepsItsOwnKeyAndACopyFits) {
    graph.move(key, ann);
    EXPECT_TRUE(graph.has_key(ann, to_study));
    EXPECT_FALSE(graph.has_key(ann, to_hall));
    graph.add_item({.name = "spare", .place = ann, .copy_of = inner_key});
    EXPECT_TRUE(graph.has_key(ann, to_hall));
}

TEST_F(Doors, WalkingIntoALockedDoorQueuesUnlockOpenAndTheMove) {
    graph.move(key, ann);
    creature("Cy", study, true);
    std::vector<std::string> started;
    graph.add_rule("log", RoomHook::action_started,
                   [&](RoomGraph&, RoomCall& call) { started.emplace_back(call.action); });
    EXPECT_TRUE(graph.go(ann, "n"));
    EXPECT_TRUE(finish(ann));
    EXPECT_THAT(started, ElementsAre("unlock", "open", "move"));
    EXPECT_THAT(heard, ElementsAre("Cy: The door unlocks.", "Cy: The door opens.", "Cy: Ann arrives."));
}

TEST_F(Doors, ARefusedUnlockDropsTheOpenAndTheMove) {
    graph.move(key, ann);
    hook(hall, RoomHook::forbid, [](RoomGraph&, RoomCall& call) { call.refused = call.action == "unlock"; });
    expect_refusal(graph.go(ann, "n"), RoomRefusal::forbidden, hall, "Hall");
    EXPECT_FALSE(graph.busy(ann));
}

TEST_F(Doors, ADoorShutDuringTheDelayStopsTheMove) {
    graph.set_door_state(to_study, DoorState::open);
    graph.go(ann, "n");
    graph.set_door_state(to_hall, DoorState::closed);
    expect_refusal(finish(ann), RoomRefusal::door_closed, to_study);
}

TEST_F(Doors, ADoorClosesByItselfButNotOnSomeoneWalkingThrough) {
    graph.set_door(to_hall, Door{.state = DoorState::open, .closes_after = 4});
    graph.tick(3);
    EXPECT_EQ(state(to_study), DoorState::open);
    graph.tick();
    EXPECT_EQ(state(to_study), DoorState::closed);
    graph.go(ann, "n");
    EXPECT_TRUE(finish(ann));
    EXPECT_EQ(graph.location(ann), study);
    graph.tick();
    EXPECT_EQ(state(to_hall), DoorState::closed);
}

TEST_F(Doors, AHiddenDoorIsNeitherListedNorRoutedThroughButCanBeWalked) {
    graph.set_door(to_study, Door{.hidden = true});
    EXPECT_THAT(graph.visible_exits(hall), IsEmpty());
    EXPECT_FALSE(graph.route(ann, study));
    EXPECT_TRUE(graph.go(ann, "n"));
    EXPECT_THAT(graph.visible_exits(hall), ElementsAre(to_study));
}

TEST_F(Doors, OnlyOppositeExitsWithEachOthersRoomsPairByThemselves) {
    const ThingId up =
        graph.add_exit({.from = hall, .to = attic, .name = "up", .door = Door{DoorState::locked}});
    const ThingId askew =
        graph.add_exit({.from = attic, .to = hall, .name = "east", .door = Door{DoorState::open}});
    const ThingId elsewhere =
        graph.add_exit({.from = attic, .to = study, .name = "down", .door = Door{DoorState::open}});
    EXPECT_FALSE(graph.other_side(up));
    graph.set_destination(elsewhere, hall);
    EXPECT_EQ(state(elsewhere), DoorState::locked);
    EXPECT_EQ(state(askew), DoorState::open);

    graph.link(up, askew);
    graph.move(askew, study);
    graph.set_door_state(askew, DoorState::closed);
    EXPECT_EQ(state(up), DoorState::closed);
    EXPECT_EQ(state(elsewhere), DoorState::locked);
}

/// The house, with a slow ladder straight from the hall to the attic.
class Routes : public House {
protected:
    std::vector<ThingId> way(ThingId who) const {
        return graph.route(who, attic).value_or(RoomRoute{}).exits;
    }

    ThingId ladder = graph.add_exit({.from = hall, .to = attic, .name = "ladder", .speed = 50});
};

TEST_F(Routes, TheCheapestRouteDependsOnTheActorsKeysAndCosts) {
    EXPECT_EQ(graph.route(ann, attic).value_or(RoomRoute{}).cost, 20);
    const ThingId bob = creature("Bob", hall);
    graph.set_door(to_attic, Door{DoorState::locked, item("key", bob)});
    EXPECT_THAT(way(ann), ElementsAre(ladder));
    EXPECT_THAT(way(bob), ElementsAre(to_study, to_attic));
    graph.add_route_cost("fear", [&](const RoomGraph&, ThingId who, ThingId exit, RoomTicks cost) {
        return who == ann && exit == ladder ? std::nullopt
                                            : std::optional(exit == to_study ? cost * 9 : cost);
    });
    EXPECT_THAT(way(bob), ElementsAre(ladder));
    expect_refusal(graph.go_to(ann, attic), RoomRefusal::no_route, attic);
    EXPECT_EQ(graph.route({}, hall, hall).value_or(RoomRoute{{}, -1}).cost, 0);
}

TEST_F(Routes, GoToPlansAgainWhenADoorIsLockedAhead) {
    graph.go_to(ann, attic);
    graph.set_door(to_attic, Door{DoorState::locked});
    EXPECT_TRUE(finish(ann));
    EXPECT_EQ(graph.location(ann), attic);
    EXPECT_EQ(graph.now(), 10 + 10 + 50);
}

TEST_F(Routes, GoToAvoidsAnExitThatRefusesOrMisleads) {
    const RoomGraph fresh = graph;
    const RoomHookFunction misleads = [this](RoomGraph&, RoomCall& call) { call.to = hall; };
    for (const auto& [when, function] : {std::pair(RoomHook::invoke, RoomHookFunction(refuse_with_no)),
                                         std::pair(RoomHook::allows, RoomHookFunction(refuse_with_no)),
                                         std::pair(RoomHook::dest_for, misleads)}) {
        graph = fresh;
        hook(to_attic, when, function);
        graph.go_to(ann, attic);
        EXPECT_TRUE(finish(ann));
        EXPECT_EQ(graph.last_used(ladder), graph.now());
    }
}

TEST_F(Routes, GoToCarriesOnAfterATeleport) {
    graph.remove(ladder);
    graph.go_to(ann, attic);
    graph.tick(15);
    graph.move(ann, hall);
    EXPECT_TRUE(finish(ann));
    EXPECT_EQ(graph.location(ann), attic);
}

TEST_F(Routes, GoToEndsOnCancelAndWhenTheActorIsAtFault) {
    graph.go_to(ann, attic);
    graph.cancel(ann);
    EXPECT_FALSE(graph.busy(ann));
    hook(ann, RoomHook::start_move, refuse_with_no);
    expect_refusal(graph.go_to(ann, attic), RoomRefusal::ruled, ann, "Ann");
}

TEST_F(Routes, ASpeedwalkMayOutrunTheQueueLimitAndStopsAtARefusal) {
    graph.add_exit({hall, hall, "w"});
    EXPECT_TRUE(graph.speedwalk(ann, "40w n"));
    EXPECT_TRUE(finish(ann));
    EXPECT_EQ(graph.now(), 410);
    graph.set_passable(to_attic, false);
    expect_refusal(graph.speedwalk(ann, "n s"), RoomRefusal::impassable, to_attic);
    EXPECT_FALSE(graph.busy(ann));
    expect_refusal(graph.speedwalk(ann, "e s"), RoomRefusal::no_such_exit, study);
}

TEST(Speedwalk, TakesACountAndThenTheLongestName) {
    using enum RoomDirection;
    EXPECT_THAT(parse_speedwalk("2ne"), ElementsAre(northeast, northeast));
    EXPECT_THAT(parse_speedwalk("2n e"), ElementsAre(north, north, east));
    EXPECT_THAT(parse_speedwalk("nes2U;down, South-West"),
                ElementsAre(northeast, south, up, up, down, southwest));
    EXPECT_THAT(parse_speedwalk("2 northeast\r\n"), ElementsAre(northeast, northeast));
    EXPECT_EQ(parse_speedwalk("10000n").size(), max_speedwalk_steps);
}

TEST(Speedwalk, NamesWhatIsWrong) {
    expect_error(ErrorCode::invalid_argument, "no steps", [] { parse_speedwalk(" "); });
    expect_error(ErrorCode::invalid_argument, "no direction at \"3x\\x1b\"",
                 [] { parse_speedwalk("n 3x\x1b"); });
    expect_error(ErrorCode::invalid_argument, "no direction at \"2\"", [] { parse_speedwalk("n2"); });
    expect_error(ErrorCode::invalid_argument, "count of 0", [] { parse_speedwalk("0n"); });
    expect_error(ErrorCode::limit, "10000", [] { parse_speedwalk("99999999999999999999999n"); });
    expect_error(ErrorCode::limit, "10000", [] { parse_speedwalk("10000n e"); });
}

}  // namespace
}  // namespace footwork
