#include <gmock/gmock.h>

#include "tests/support/command.hpp"
#include "tests/support/scratch.hpp"

namespace footwork {
namespace {

class PathCommandTest : public testing::Test {
protected:
    auto path(std::vector<std::string> flags) const {
        flags.insert(flags.begin(), {"path", map});
        return run_footwork(flags);
    }

    ScratchFolder folder;
    std::string map = folder.write("yard.map",
                                   "type octile\nheight 5\nwidth 10\nmap\n"
                                   "........@.\n........@@\n@.@@@..@@@\n........@@\n........@@\n");
};

TEST_F(PathCommandTest, PrintsTheRouteInTheFilesOwnCells) {
    EXPECT_EQ(path({"--from", "1,0", "--to", "1, 3"}).out, "Route, 3.00 cells long:\n1,0 -> 1,3\n");
    EXPECT_EQ(path({"--from", "0,0", "--to", "1,1", "--json"}).out,
              "{\"status\": \"found\", \"length\": 1.41421356, \"corners\": [[0,0], [1,1]]}\n");
    EXPECT_EQ(path({"--from", "1,0", "--to", "1,3", "--size", "33", "--png", folder.path("route.png")}).out,
              "Route, 11.00 cells long:\n1,0 -> 5,0 -> 5,3 -> 1,3\n");
    EXPECT_EQ(contents_of(folder.path("route.png")).substr(1, 3), "PNG");
    EXPECT_EQ(path({"--from", "1,0", "--to", "9,0"}).out, "No path from 1,0 to 9,0.\n");
    EXPECT_EQ(path({"--from", "1,0", "--to", "9,0", "--nearest"}).out,
              "Partial route, 6.00 cells long:\n1,0 -> 7,0\n");
}

TEST_F(PathCommandTest, SaysWhichEndIsWrong) {
    const auto expect_error = [&](const std::vector<std::string>& flags, const char* words) {
        const auto result = path(flags);
        EXPECT_EQ(result.status, 1);
        EXPECT_THAT(result.err, testing::HasSubstr(words));
    };
    expect_error({"--from", "10,0", "--to", "1,1"}, "the start is off the map");
    expect_error({"--from", "1,0", "--to", "1,5"}, "the goal is off the map");
    expect_error({"--from", "0,2", "--to", "1,1"}, "the start 0,2 is inside a wall");
    expect_error({"--from", "0,0", "--to", "2,2"}, "the goal 2,2 is inside a wall");
    expect_error({"--from", "0,0", "--to", "1,4", "--size", "33"}, "the goal 1,4 has no room");
    expect_error({"--from", "1.5,0", "--to", "1,1"}, "--from must be a cell");
    expect_error({"--from", "1,0"}, "--to");
    expect_error({"--scen", map}, "not a Moving AI scenario file");
    expect_error({"--scen", folder.write("big.scen", "version 1\n0\tyard.map\t20\t10\t0\t0\t1\t0\t1\n")},
                 "20 by 10");
}

TEST_F(PathCommandTest, GivesAScenarioFilesLengthsInOrder) {
    const std::string scenarios =
        folder.write("yard.scen",
                     "version 1\n0\tyard.map\t10\t5\t1\t0\t1\t4\t4\n"
                     "0\tyard.map\t10\t5\t0\t0\t9\t0\t0\n0\tyard.map\t10\t5\t0\t0\t0\t0\t0\n");
    EXPECT_EQ(path({"--scen", scenarios, "--json"}).out, "{\"lengths\": [4.00000000, null, 0.00000000]}\n");
}

}  // namespace
}  // namespace footwork
