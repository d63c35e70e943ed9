// A room graph from a tile world's areas.
#include <footwork/adapters/area_rooms.hpp>
#include <footwork/saves.hpp>

#include "tests/rooms/house.hpp"

namespace footwork {
namespace {

/// Levels drawn north row first: '#' is a wall, '.' is floor in no area, and a digit is floor in that area.
World drawn_areas(const std::vector<std::vector<std::string>>& levels) {
    World world;
    const TileType wall = world.add_tile_type({.dense = true});
    for (int area = 1; area <= 9; ++area) world.add_area();
    for (const std::vector<std::string>& rows : levels) {
        const int height = static_cast<int>(rows.size());
        const int z = world.add_level(static_cast<int>(rows[0].size()), height);
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < world.columns(z); ++x) {
                const char mark = rows[height - 1 - y][x];
                if (mark == '#') world.set_tile({x, y, z}, wall);
                if (mark >= '1') world.set_area({x, y, z}, AreaId{static_cast<std::uint16_t>(mark - '0')});
            }
        }
    }
    return world;
}

Coord middle_of(Cell cell) { return {cell.x * 32 + 16, cell.y * 32 + 16, cell.z}; }

class Tower : public testing::Test {
protected:
    std::optional<Coord> next_door(Cell from, ThingId who = {}) const {
        return rooms.next_door(graph, world, middle_of(from), goal, who);
    }

    World world = drawn_areas({{"11#22", "11122", "11122", "11122", "#.###", "#...#"}, {"333#3"}});
    RoomGraph graph;
    AreaRooms rooms{graph, world, {.links = {{{4, 5, 0}, {0, 0, 1}}}}};
    Coord goal{70, 5, 1};
};

TEST_F(Tower, EachConnectedPieceOfAnAreaIsARoomAndEachOpeningAnExit) {
    EXPECT_EQ(graph.things(ThingKind::room).size(), 5U);
    EXPECT_EQ(graph.things(ThingKind::exit).size(), 6U);
    EXPECT_EQ(graph.name(rooms.room_at({0, 5, 0})), "Area 1");
    EXPECT_EQ(graph.number(rooms.room_at({3, 0, 0})), 0);
    EXPECT_NE(rooms.room_at({0, 0, 1}), rooms.room_at({4, 0, 1}));
    for (const Cell nothing : {Cell{2, 5, 0}, Cell{5, 5, 0}, Cell{-1, 0, 0}, Cell{0, 0, 2}})
        EXPECT_FALSE(rooms.room_at(nothing));
    const AreaOpening arch =
        rooms.opening(graph.find_exit(rooms.room_at({0, 5, 0}), "east")).value_or(AreaOpening{});
    EXPECT_EQ(std::pair(arch.from, arch.to), std::pair(Cell{2, 3, 0}, Cell{3, 3, 0}));
}

TEST_F(Tower, TheNextDoorLeadsAcrossLevels) {
    EXPECT_EQ(next_door({3, 0, 0}), middle_of({1, 2, 0}));
    EXPECT_EQ(next_door({1, 2, 0}), middle_of({3, 3, 0}));
    EXPECT_EQ(next_door({3, 3, 0}), middle_of({4, 5, 0}));
    EXPECT_EQ(next_door({0, 0, 1}), goal);
    EXPECT_EQ(next_door({4, 0, 1}), std::nullopt);
    EXPECT_EQ(next_door({0, 0, 0}), std::nullopt);
}

TEST_F(Tower, ALockedDoorCountsOnlyWithItsKey) {
    const ThingId porter = graph.add_creature({.name = "Porter"});
    const ThingId key = graph.add_item({.name = "key", .place = porter});
    graph.set_door(graph.find_exit(rooms.room_at({4, 5, 0}), "up"), Door{DoorState::locked, key});
    EXPECT_EQ(next_door({3, 0, 0}), std::nullopt);
    EXPECT_EQ(next_door({3, 0, 0}, porter), middle_of({1, 2, 0}));
}

TEST_F(Tower, ALinkInAWallIsRefusedAndASaveRestores) {
    const std::size_t before = graph.size();
    expect_error(ErrorCode::invalid_argument, "(2, 5) of level 0",
                 [&] { AreaRooms(graph, world, {.links = {{{2, 5, 0}, {0, 0, 1}}}}); });
    EXPECT_EQ(graph.size(), before);

    Save save;
    save.add("rooms", rooms);
    rooms = AreaRooms();
    save.restore({{"rooms", rooms}});
    EXPECT_EQ(next_door({3, 0, 0}), middle_of({1, 2, 0}));
}

TEST(AreaRoutes, ExistExactlyWhereAFloodFillReaches) {
    constexpr int side = 12;
    Random random(3);
    for (int trial = 0; trial < 30; ++trial) {
        std::vector<std::string> rows(side, std::string(side, ' '));
        for (std::string& row : rows) {
            for (char& mark : row) mark = "###.11122"[random.below(9)];
        }
        rows[side - 1][0] = '1';
        const World world = drawn_areas({rows});
        RoomGraph graph;
        const AreaRooms rooms(graph, world);

        std::vector<Cell> reached{{0, 0, 0}};
        for (std::size_t next = 0; next < reached.size(); ++next) {
            for (const Point step : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
                const Cell cell{reached[next].x + step.x, reached[next].y + step.y, 0};
                if (world.contains(cell) && !world.tile(cell) && std::ranges::count(reached, cell) == 0)
                    reached.push_back(cell);
            }
        }
        for (int index = 0; index < side * side; ++index) {
            const Cell cell{index % side, index / side, 0};
            const ThingId room = rooms.room_at(cell);
            ASSERT_EQ(!room, static_cast<bool>(world.tile(cell)));
            if (!room) continue;
            ASSERT_EQ(graph.number(room), world.area(cell).index);
            ASSERT_EQ(graph.route({}, room, rooms.room_at({})).has_value(),
                      std::ranges::count(reached, cell) > 0);
        }
    }
}

}  // namespace
}  // namespace footwork
