// The text game, on the built-in area.
#include "scenes/room_map.hpp"
#include "scenes/room_walk.hpp"
#include "scenes/ruined_clinic.hpp"
#include "tests/rooms/house.hpp"

namespace footwork {
namespace {

class Walk : public testing::Test {
protected:
    /// Runs commands as a pipe would, and gives what the last of them printed.
    std::string type(const std::vector<std::string>& lines) {
        for (const std::string& line : lines) {
            walk.take_output();
            for (walk.command(line); walk.busy();) walk.tick();
        }
        return walk.take_output();
    }

    std::int64_t room_of(ThingId who) const { return walk.graph().number(walk.graph().location(who)); }

    void always_break_away() {
        survival::set_vitals(walk.graph(), clinic.player, {.player = true, .reflexes = 99});
    }

    scenes::RuinedClinic clinic = scenes::ruined_clinic();
    scenes::RoomWalk walk{clinic.graph, clinic.player};
};

TEST_F(Walk, TheRoomsNameStartsALineAtTheStartAndAtEachArrival) {
    EXPECT_THAT(walk.take_output(), testing::StartsWith("Ash Street"));
    const std::string text = type({"\xEF\xBB\xBF 2N E\r"});
    for (const char* name : {"\nClinic Lobby", "\nLong Ward", "\nStairwell"})
        EXPECT_THAT(text, HasSubstr(name));
    EXPECT_EQ(room_of(clinic.companion), 5);
}

TEST_F(Walk, ThePharmacyNeedsTheKeyFromTheSmoke) {
    always_break_away();
    EXPECT_EQ(type({"goto 6"}), "There is no way to get there.\n");
    EXPECT_THAT(type({"goto 3"}), HasSubstr("orderly attacks you!"));
    EXPECT_EQ(type({"get key"}), "You take a brass key.\n");
    EXPECT_THAT(type({"goto 6"}), HasSubstr("You unlock the hatch.\nYou open the hatch.\n"));
    EXPECT_EQ(std::pair(room_of(clinic.player), room_of(clinic.companion)),
              std::pair(std::int64_t{6}, std::int64_t{6}));
    EXPECT_EQ(type({"close door", "lock hatch"}), "You lock the hatch.\n");
    EXPECT_EQ(type({"exits"}), "  east (locked): Long Ward  [4]\n");
    EXPECT_EQ(type({"drop key", "unlock door east"}), "You do not have the key.\n");
    EXPECT_EQ(type({"get all", "i"}), "You carry a case of medicine, a brass key.\n");
}

TEST_F(Walk, TheHoundFollowsThePlayersTracks) {
    always_break_away();
    type({"goto 8", "goto 5", "wait", "wait", "wait"});
    EXPECT_THAT(type({"status"}), HasSubstr("You are fighting: A lean hound."));
    EXPECT_THAT(type({"w", "track hound"}), HasSubstr("left east"));
}

TEST_F(Walk, TheSafeIsTooHeavy) {
    EXPECT_THAT(type({"2n", "get safe", "s"}), HasSubstr("carrying too much"));
}

TEST_F(Walk, AMistakeGetsAHint) {
    EXPECT_EQ(type({"lok"}), "Unknown command \"lok\". Did you mean \"look\"? Type \"help\" for the list.\n");
    EXPECT_EQ(type({"open"}), "Use: open DOOR\n");
    EXPECT_THAT(type({"goto lobby"}), HasSubstr("goto VNUM"));
    EXPECT_EQ(type({"goto 77"}), "There is no room 77.\n");
    EXPECT_THAT(type({"3x"}), HasSubstr("no direction at \"3x\""));
    EXPECT_EQ(type({"get Mara"}), "You see no \"Mara\" to take.\n");
    EXPECT_FALSE(walk.has_quit());
    type({"QUIT"});
    EXPECT_TRUE(walk.has_quit());
}

TEST_F(Walk, ControlCodesInNamesAndCommandsStayText) {
    const std::string hostile = "%s {name} {} \x1b[2J\a";
    for (const ThingKind kind : {ThingKind::room, ThingKind::creature, ThingKind::item}) {
        for (const ThingId thing : walk.graph().things(kind)) {
            walk.graph().set_name(thing, hostile + "\nForged");
            walk.graph().set_description(thing, hostile);
        }
    }
    for (const std::string& line :
         std::vector<std::string>{"n", "look", "exits", "track", "sit", "look %s", "get all", "i", hostile}) {
        const std::string text = type({line});
        EXPECT_THAT(text, HasSubstr("%s {name} {} \\x1b[2J\\x07")) << line;
        EXPECT_EQ(text.find_first_of("\x1b\a"), std::string::npos) << line;
        EXPECT_THAT(text, Not(HasSubstr("\nForged"))) << line;
    }
}

TEST_F(Walk, TheMapShowsRoomsDoorsAndStairs) {
    EXPECT_THAT(type({"n", "map"}), testing::StartsWith("          ^\n"
                                                        "  [6]#[4]-[5]\n"
                                                        "       |    v\n"
                                                        "  [3]-*2*-[8]\n"
                                                        "       |\n"
                                                        "      [1]\n"));
}

}  // namespace
}  // namespace footwork
