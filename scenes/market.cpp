#include "scenes/market.hpp"

#include <array>
#include <string_view>

namespace footwork::scenes {
namespace {

constexpr int square_columns = 21;
constexpr int square_rows = 17;
using Quarter = std::array<std::string_view, 9>;

// The north-west quarter of each kind of square, which is mirrored into the other three.
// '#' is a wall, '~' water, 'F' the bevel of a corner and '/' the slope of a pillar.
// clang-format off
constexpr std::array<Quarter, 3> quarters{{
    {"#########..",
     "#F.........",
     "#..........",
     "#..........",
     "#......../#",
     "#......./##",
     "#....../###",
     ".......####",
     ".......####"},
    {"#########..",
     "#F.........",
     "#..........",
     "#..#.......",
     "#.......~~~",
     "#.....~~~~~",
     "#....~~~~~~",
     ".....~~~~/#",
     ".....~~~~##"},
    {"#########..",
     "#F.........",
     "#..........",
     "#..###..##.",
     "#..#.......",
     "#..........",
     "#..###..##.",
     "...........",
     "..........."},
}};
// clang-format on

}  // namespace

World market() {
    constexpr int squares_across = 4;
    constexpr int squares_up = 3;
    constexpr int columns = squares_across * square_columns;
    constexpr int rows = squares_up * square_rows;
    World world;
    const int z = world.add_level(columns, rows);
    const TileType wall = world.add_tile_type({.dense = true});
    const TileType water = world.add_tile_type({.trigger = true});
    std::array<TileType, 4> triangles;  // by the corner that is solid: 1 for east, 2 for north
    for (int corner = 0; corner < 4; ++corner) {
        const int x = corner % 2 * world.tile_width();
        const int y = corner / 2 * world.tile_height();
        triangles[corner] = world.add_tile_type(
            {.dense = true,
             .shape = Shape::polygon({{x, y}, {world.tile_width() - x, y}, {x, world.tile_height() - y}})});
    }

    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < columns; ++x) {
            const Quarter& quarter = quarters[(x / square_columns + y / square_rows) % quarters.size()];
            const int from_west = x % square_columns;
            const int from_south = y % square_rows;
            const bool east = from_west > square_columns / 2;
            const bool north = from_south > square_rows / 2;
            const int outer_corner = (east ? 1 : 0) + (north ? 2 : 0);
            const char mark = quarter[north ? square_rows - 1 - from_south : from_south]
                                     [east ? square_columns - 1 - from_west : from_west];
            const bool border = x == 0 || y == 0 || x == columns - 1 || y == rows - 1;
            if (border || mark == '#') world.set_tile({x, y, z}, wall);
            if (mark == '~') world.set_tile({x, y, z}, water);
            if (mark == 'F') world.set_tile({x, y, z}, triangles[outer_corner]);
            if (mark == '/') world.set_tile({x, y, z}, triangles[3 - outer_corner]);
        }
    }
    return world;
}

}  // namespace footwork::scenes
