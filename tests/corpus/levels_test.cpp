// Every row of the corpus's expected.tsv, through `footwork info --json`.
#include <gtest/gtest.h>

#include <cstdlib>
#include <footwork/levels.hpp>
#include <nlohmann/json.hpp>
#include <sstream>

#include "tests/support/command.hpp"

namespace footwork {
namespace {

class LevelCorpus : public testing::Test {
protected:
    using Row = std::map<std::string, std::string>;

    void SetUp() override {
        const char* folder = std::getenv("FOOTWORK_CORPUS");
        if (folder == nullptr) GTEST_SKIP() << "FOOTWORK_CORPUS is not set";
        root = std::string(folder) + "/";
        std::istringstream table(contents_of(root + "expected.tsv"));
        std::string header;
        std::getline(table, header);
        for (std::string line; std::getline(table, line);) {
            std::istringstream names(header);
            std::istringstream values(line);
            Row row;
            for (std::string name; std::getline(names, name, '\t');) std::getline(values, row[name], '\t');
            if (row["format"] != "zon" && row["format"] != "image" && row["format"] != "aux")
                rows.push_back(row);
        }
        ASSERT_FALSE(rows.empty());
    }

    static bool lacks_a_file(const Row& row) {
        return row.at("features").find("missing-ref") != std::string::npos;
    }

    std::string root;
    std::vector<Row> rows;
};

TEST_F(LevelCorpus, InfoGivesEveryExpectedFigure) {
    for (const Row& row : rows) {
        SCOPED_TRACE(row.at("path"));
        const CommandResult result = run_footwork({"info", "--json", root + row.at("path")});
        EXPECT_EQ(result.status, lacks_a_file(row) ? 1 : 0) << result.err;
        const nlohmann::json report = nlohmann::json::parse(result.out);
        for (const auto& [column, expected] : row) {
            if (column == "path" || column == "check" || column == "features") continue;
            const nlohmann::json& value = report.at(column);
            EXPECT_EQ(value.is_null()     ? "-"
                      : value.is_string() ? value.get<std::string>()
                                          : value.dump(),
                      expected)
                << column;
        }
        if (row.at("format") == "map") {
            EXPECT_EQ(report.at("solid"), report.at("tiles"));
        }
    }
}

TEST_F(LevelCorpus, EveryWorldHasTheSolidCellsOfItsLayout) {
    int built_count = 0;
    for (const Row& row : rows) {
        const std::string& features = row.at("features");
        if (row.at("levels") == "-" || lacks_a_file(row) || features.find("hexagonal") != std::string::npos ||
            features.find("staggered") != std::string::npos) {
            continue;
        }
        const Map map = load_map(root + row.at("path"));
        const BuiltWorld built = build_world(map, {.allow_no_collision = true});
        std::int64_t solid = 0;
        for (const Placement& placement : built.placements) {
            std::vector<TileType> types(static_cast<std::size_t>(placement.cells.width) *
                                        placement.cells.height);
            built.world.read_tiles(placement.cells, placement.z, types);
            for (const TileType type : types) {
                const TileDef& tile = built.world.tile_def(type);
                solid += tile.dense && tile.sides == Sides::all ? 1 : 0;
            }
        }
        EXPECT_EQ(solid, lay_out_map(map).count(Collision::solid)) << row.at("path");
        ++built_count;
    }
    EXPECT_GT(built_count, 100);
}

}  // namespace
}  // namespace footwork
