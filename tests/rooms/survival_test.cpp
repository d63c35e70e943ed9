// Each of the survival rules.
#include <set>

#include "tests/rooms/house.hpp"

namespace footwork {
namespace {

class Survival : public House {
protected:
    Survival() { survival::add_rules(graph); }

    /// With one die of one side, a check passes exactly when skill + modifier > 1.
    void load_the_dice() {
        survival::add_rules(graph, {.short_delay_max_ms = 0, .dice = 1, .dice_sides = 1});
    }

    ThingId foe(const survival::Vitals& vitals = {}) {
        const ThingId added = creature("Foe", graph.location(ann));
        survival::set_vitals(graph, added, vitals);
        EXPECT_TRUE(survival::engage(graph, ann, added));
        return added;
    }

    /// Ticks that Ann takes to try an exit.
    RoomTicks time_to_go(const std::string& name) {
        const RoomTicks start = graph.now();
        graph.go(ann, name);
        finish(ann);
        return graph.now() - start;
    }
};

TEST_F(Survival, ACheckIsSkillPlusModifierLessTwoDiceOfNine) {
    const auto passes = [&](int skill, int modifier) {
        int count = 0;
        for (int roll = 0; roll < 8100; ++roll) count += survival::check(graph, skill, modifier) ? 1 : 0;
        return count;
    };
    EXPECT_EQ(passes(5, -3), 0);
    EXPECT_NEAR(passes(3, 0), 100, 40);    // of the 81 rolls, 1 is below 3
    EXPECT_NEAR(passes(7, 3), 3600, 180);  // and 36 are below 10
    EXPECT_NEAR(passes(18, 0), 8000, 40);
    EXPECT_EQ(passes(19, 0), 8100);
}

TEST_F(Survival, ALoadAboveTheMaximumRefusesTheMove) {
    const ThingId bag = item("bag", ann);
    const ThingId brick = item("brick", bag);
    survival::set_weight(graph, ann, 500);
    survival::set_weight(graph, bag, 1);
    survival::set_weight(graph, brick, 100);
    expect_refusal(graph.go(ann, "n"), RoomRefusal::ruled, ann, "survival.weight");
    survival::set_weight(graph, brick, 99);
    EXPECT_TRUE(graph.go(ann, "n"));
}

TEST_F(Survival, AFreeMoveTakesUpToASecondAndAHalfMoreThanTheExit) {
    std::set<RoomTicks> times;
    for (int move = 0; move < 300; ++move) times.insert(time_to_go(move % 2 == 0 ? "n" : "s"));
    EXPECT_EQ(*times.begin(), 10);
    EXPECT_EQ(*times.rbegin(), 25);
    EXPECT_EQ(times.size(), 16U);
}

TEST_F(Survival, AMoveWithOpponentsTakesFiveSeconds) {
    foe();
    EXPECT_EQ(time_to_go("n"), 50);
}

TEST_F(Survival, InSmokeDodgeAgainstTheBestSensesWinsTheShortDelay) {
    load_the_dice();
    foe({.senses = 5});
    foe({.senses = 22});
    const RoomGraph fighting = graph;
    survival::set_smoke(graph, hall, 3);  // 10 + 3 + (10 - 22) - 1 is 0
    EXPECT_EQ(time_to_go("n"), 50);
    graph = fighting;
    survival::set_smoke(graph, hall, 4);
    EXPECT_EQ(time_to_go("n"), 10);
}

TEST_F(Survival, BreakingAwayIsReflexesAgainstNumberAndStrength) {
    load_the_dice();
    foe({.strength = 17});
    const ThingId weakling = foe({.strength = 1});  // 10 + (10 - 17 - 2) - 1 is 0
    graph.go(ann, "n");
    expect_refusal(finish(ann), RoomRefusal::ruled, ann, "survival.break_away");
    EXPECT_EQ(graph.location(ann), hall);
    graph.remove(weakling);
    graph.go(ann, "n");
    EXPECT_TRUE(finish(ann));
}

TEST_F(Survival, LeavingEndsSeatCoverPostureAndFight) {
    const ThingId bed = item("bed", hall);
    survival::set_seats(graph, bed, 1);
    EXPECT_TRUE(survival::sit(graph, ann, bed, survival::Posture::lying));
    survival::set_in_cover(graph, ann, true);
    const ThingId rat = foe();
    EXPECT_FALSE(survival::sit(graph, rat, bed));
    EXPECT_THAT(survival::occupants(graph, bed), ElementsAre(ann));
    EXPECT_THAT(survival::covering(graph, hall), ElementsAre(ann));
    EXPECT_THAT(survival::opponents(graph, rat), ElementsAre(ann));

    graph.move(ann, study);
    EXPECT_THAT(survival::covering(graph, study), IsEmpty());
    EXPECT_THAT(survival::opponents(graph, rat), IsEmpty());
    EXPECT_THAT(survival::opponents(graph, ann), IsEmpty());
    EXPECT_EQ(survival::vitals(graph, ann).posture, survival::Posture::standing);
    graph.move(ann, hall);
    EXPECT_THAT(survival::occupants(graph, bed), IsEmpty());
}

TEST_F(Survival, FurnitureListsFollowTheFurniture) {
    const ThingId sofa = item("sofa", hall);
    survival::set_seats(graph, sofa, 3);
    survival::sit(graph, ann, sofa);
    graph.move(sofa, study);
    EXPECT_THAT(survival::furniture(graph, hall), IsEmpty());
    EXPECT_THAT(survival::furniture(graph, study), ElementsAre(sofa));
    EXPECT_EQ(survival::vitals(graph, ann).posture, survival::Posture::standing);
    EXPECT_FALSE(survival::sit(graph, ann, sofa));
}

TEST_F(Survival, OnlyAPlayerGetsTheDescription) {
    graph.set_listens(ann, true);
    graph.move(ann, study);
    survival::set_vitals(graph, ann, {.player = true});
    graph.move(ann, hall);
    EXPECT_THAT(heard, ElementsAre("Ann: Hall\nCoats."));
}

TEST_F(Survival, EachBiohazardRollsToInfectOnce) {
    load_the_dice();
    survival::set_biohazards(graph, study, {{"sniffles", 18}, {"plague", 19}, {"rot", 40}});
    for (const ThingId room : {study, hall, study}) graph.move(ann, room);
    EXPECT_THAT(survival::infections(graph, ann), ElementsAre("plague", "rot"));
    survival::cure(graph, ann);
    EXPECT_THAT(survival::infections(graph, ann), IsEmpty());
}

TEST_F(Survival, AHunterEngagesItsQuarryOnEntering) {
    const ThingId wolf = creature("Wolf", attic);
    creature("Sheep", study);
    survival::set_vitals(graph, wolf, {.hunting = ann});
    graph.move(wolf, study);
    EXPECT_THAT(survival::opponents(graph, wolf), IsEmpty());
    graph.move(wolf, hall);
    EXPECT_THAT(survival::opponents(graph, ann), ElementsAre(wolf));
}

TEST_F(Survival, TracksSayWhoCameWhenAndWhichWayTheyWent) {
    load_the_dice();
    graph.speedwalk(ann, "2n");
    finish(ann);
    EXPECT_THAT(survival::tracks(graph, study), ElementsAre(survival::Track{ann, 10, 20, to_attic}));
    EXPECT_EQ(survival::which_way(graph, study, ann), to_attic);
    EXPECT_FALSE(survival::which_way(graph, attic, ann));
    graph.move(ann, study);
    graph.move(ann, hall);
    EXPECT_FALSE(survival::which_way(graph, study, ann));
}

TEST_F(Survival, ARoomKeepsItsNewestTwentyTracks) {
    graph.move(ann, study);
    std::vector<ThingId> crowd(30);
    for (ThingId& extra : crowd) extra = creature("Extra", study);
    graph.tick(7);
    graph.pass_through(to_attic, ann);
    const std::vector<survival::Track> tracks = survival::tracks(graph, study);
    ASSERT_EQ(tracks.size(), 20U);
    EXPECT_EQ(tracks.front(), (survival::Track{ann, 0, 7, to_attic}));
    EXPECT_EQ(tracks.back().who, crowd[11]);
    survival::add_rules(graph, {.tracks_per_room = 2});
    EXPECT_THAT(survival::tracks(graph, study), ElementsAre(tracks[0], tracks[1]));
}

TEST_F(Survival, SmokeBuildsUpInsteadOfTheDepartureBeingAnnounced) {
    creature("Bob", hall, true);
    survival::set_smoke(graph, hall, 19);
    for (const ThingId exit : {to_study, to_hall, to_study}) graph.pass_through(exit, ann);
    EXPECT_THAT(heard, ElementsAre("Bob: Ann arrives."));
    EXPECT_EQ(survival::smoke(graph, hall), 20);
    EXPECT_EQ(survival::smoke(graph, study), 0);
}

TEST_F(Survival, MovingChangesThirstAndStress) {
    const auto needs = [&] {
        return std::pair(survival::vitals(graph, ann).thirst, survival::vitals(graph, ann).stress);
    };
    foe();
    graph.pass_through(to_study, ann);
    EXPECT_EQ(needs(), std::pair(1, 5));
    graph.pass_through(to_hall, ann);
    EXPECT_EQ(needs(), std::pair(2, 4));
    survival::set_vitals(graph, ann, {.has_needs = false});
    graph.pass_through(to_study, ann);
    EXPECT_EQ(needs(), std::pair(0, 0));
}

TEST_F(Survival, AGameCanDropOrReplaceOneRule) {
    survival::set_weight(graph, item("anvil", ann), 1000);
    graph.remove_rule("survival.weight");
    graph.add_rule("survival.delay", RoomHook::start_move,
                   [](RoomGraph&, RoomCall& call) { call.delay = 3; });
    EXPECT_EQ(time_to_go("n"), 3);
    EXPECT_EQ(survival::vitals(graph, ann).thirst, 1);
}

TEST_F(Survival, ANewThingDoesNotInheritFromARemovedOne) {
    survival::set_vitals(graph, ann, {.thirst = 9});
    graph.remove(ann);
    const ThingId heir = creature("Heir", hall);
    EXPECT_EQ(heir.index, ann.index);
    EXPECT_EQ(survival::vitals(graph, heir), survival::Vitals{});
}

TEST_F(Survival, NumbersOutOfRangeAreNamedAndChangeNothing) {
    const std::uint64_t before = state_hash(graph);
    expect_error(ErrorCode::invalid_argument, "dodge",
                 [&] { survival::set_vitals(graph, ann, {.dodge = -1}); });
    expect_error(ErrorCode::invalid_argument, "dice_sides",
                 [&] { survival::add_rules(graph, {.dice_sides = 0}); });
    expect_error(ErrorCode::invalid_argument, "density", [&] { survival::set_smoke(graph, hall, -1); });
    expect_error(ErrorCode::invalid_argument, "creature", [&] { survival::vitals(graph, hall); });
    survival::stand(graph, ann);
    EXPECT_EQ(state_hash(graph), before);
}

}  // namespace
}  // namespace footwork
