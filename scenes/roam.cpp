#include "scenes/roam.hpp"

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

namespace footwork::scenes {
namespace {

std::vector<TileType> tiles_of_level(const World& world, int z) {
    std::vector<TileType> tiles(static_cast<std::size_t>(world.columns(z)) * world.rows(z));
    world.read_tiles({0, 0, world.columns(z), world.rows(z)}, z, tiles);
    return tiles;
}

// A connected part of a level, and its best cell to start in.
struct Clearing {
    std::size_t cells = 0;
    Cell start;
    double badness = 0;
};

// A start is better near the middle of the level and, from the side, much better on a floor.
std::vector<Clearing> clearings_of(const World& world, int z, bool side_on) {
    const int columns = world.columns(z);
    const Box level{0, 0, columns, world.rows(z)};
    const std::vector<TileType> tiles = tiles_of_level(world, z);
    const auto index = [&](Point cell) { return static_cast<std::size_t>(cell.y) * columns + cell.x; };
    const auto is_dense = [&](Point cell) { return world.tile_def(tiles[index(cell)]).dense; };
    std::vector<bool> seen(tiles.size());
    std::vector<Point> open;
    const auto reach = [&](Point cell) {
        if (!level.contains(cell) || seen[index(cell)] || is_dense(cell)) return;
        seen[index(cell)] = true;
        open.push_back(cell);
    };
    std::vector<Clearing> clearings;
    for (int first = 0; first < static_cast<int>(tiles.size()); ++first) {
        Clearing clearing;
        for (reach({first % columns, first / columns}); !open.empty(); ++clearing.cells) {
            const Point cell = open.back();
            open.pop_back();
            const bool in_the_air = side_on && (cell.y == 0 || !is_dense(cell - Point{0, 1}));
            const double badness = manhattan_distance(cell.vec2(), level.centre()) +
                                   (in_the_air ? level.width + level.height : 0);
            if (clearing.cells == 0 || badness < clearing.badness)
                clearing = {clearing.cells, {cell.x, cell.y, z}, badness};
            for (const Dir way : {Dir::north, Dir::south, Dir::east, Dir::west}) reach(cell + offset_of(way));
        }
        if (clearing.cells > 0) clearings.push_back(clearing);
    }
    return clearings;
}

// The largest part is often the outside of a building, so any of a quarter of its size will do.
Vec2 open_ground(const World& world, int z, bool side_on) {
    std::vector<Clearing> clearings = clearings_of(world, z, side_on);
    if (clearings.empty()) return world.level_box(z).centre();
    const std::size_t largest = std::ranges::max(clearings, {}, &Clearing::cells).cells;
    std::erase_if(clearings, [&](const Clearing& clearing) { return clearing.cells < largest / 4; });
    return world.cell_box(std::ranges::min(clearings, {}, &Clearing::badness).start).centre();
}

}  // namespace

bool looks_side_on(const World& world, int z) {
    const std::vector<TileType> tiles = tiles_of_level(world, z);
    const auto is_dense = [&](TileType type) { return world.tile_def(type).dense; };
    const auto needs_gravity = [&](TileType type) {
        return world.tile_def(type).ladder || (is_dense(type) && world.tile_def(type).sides == Sides::top);
    };
    const auto quarter = static_cast<std::ptrdiff_t>(tiles.size() / 4);
    const auto low = std::count_if(tiles.begin(), tiles.begin() + quarter, is_dense);
    const auto high = std::count_if(tiles.end() - quarter, tiles.end(), is_dense);
    return 2 * low > 3 * high || std::ranges::any_of(tiles, needs_gravity);
}

Roam::Roam(World level, int z, bool from_the_side, std::optional<Vec2> near)
    : world(std::move(level)), side_on(from_the_side) {
    const int tile = std::min(world.tile_width(), world.tile_height());
    hero = world.add_body(
        {.width = std::max(tile * 5 / 8, 1), .height = std::max(tile * 7 / 8, 1), .dense = true});
    const PlatformerSettings lively{.jump_speed = 15, .air_jumps = 1, .dash_speed = 14};
    platformer = Platformer(hero, lively.rescaled(tile, 40));
    top_down = TopDown(hero, TopDownSettings{}.rescaled(tile, 40));
    respawn(z, near);
}

void Roam::respawn(int z, std::optional<Vec2> near) {
    constexpr int widest_search = 1024;
    const Box box = world.box(hero);
    const auto spot_near = [&](Vec2 centre, int radius) {
        const Point corner{static_cast<int>(centre.x) - box.width / 2,
                           static_cast<int>(centre.y) - box.height / 2};
        return world.free_spot(box.at(corner), z, std::min(radius, widest_search), {.except = hero});
    };
    std::optional<Point> corner = near ? spot_near(*near, 2 * world.tile_width()) : std::nullopt;
    if (!corner) corner = spot_near(open_ground(world, z, side_on), widest_search);
    if (!corner) fail(ErrorCode::not_found, "level " + std::to_string(z) + " has no free ground for a hero");
    world.relocate(hero, to(Coord(corner->vec2(), z)));
    set_side_on(side_on);
}

void Roam::set_side_on(bool from_the_side) {
    side_on = from_the_side;
    platformer.reset();
    top_down.reset();
}

Events Roam::tick(const Controls& controls) {
    ++ticks;
    if (!side_on) return top_down.tick(world, {controls.x, controls.y}).events;
    const PlatformerResult result = platformer.tick(world, controls);
    jumps += result.jumped ? 1 : 0;
    return result.events;
}

Controls Roam::script() const {
    if (side_on) return {{.x = ticks / 120 % 2 == 0 ? 1 : -1, .jump = ticks % 40 >= 25}};
    const int leg = ticks / 40;
    const Vec2 way = Vec2::from_angle(135.0 * leg);
    return {{.x = way.x, .y = way.y}};
}

}  // namespace footwork::scenes
