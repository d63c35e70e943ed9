// What is in a box, and where points and bodies are.
#include "world/checks.hpp"
#include "world/request.hpp"

namespace footwork {
namespace detail {
namespace {

// Adds what a box overlaps, in no set order and maybe twice.
void add_overlaps(const Contents& contents, const Box& box, int z, const Filter& filter,
                  std::vector<Thing>& out) {
    const Level& level = contents.level(z);
    const TileGrid& tiles = *level.tiles;
    const Box cells = contents.cells_under(level, box);
    const auto add_tile = [&](int x, int y) {
        const TileType type = tiles.type(x, y);
        const TileTraits& traits = contents.catalog->traits(type);
        if (!type || traits.bounds.empty() || (traits.layers & filter.mask) == 0 ||
            (filter.dense_only && !traits.dense))
            return;
        Neighbour tile;
        locate_tile(tile, contents, {x, y, z}, type);
        if (tile.overlaps(box)) out.push_back(tile.thing);
    };
    if (filter.tiles && filter.dense_only) tiles.scan_notable(cells, add_tile);
    if (filter.tiles && !filter.dense_only) for_each_cell(cells, add_tile);
    if (filter.areas && !filter.dense_only)
        scan_areas(tiles, cells, [&](AreaId area) { out.emplace_back(area); });
    if (!filter.bodies) return;
    level.bodies.scan(box, level.box.contains(box), [&](std::uint32_t index) {
        const Profile& profile = contents.bodies.profile(index);
        const BodyId id = contents.bodies.id(index);
        if (contents.bodies.records[index].box.overlaps(box) && (profile.layers & filter.mask) != 0 &&
            (profile.dense || !filter.dense_only) && id != filter.except) {
            out.emplace_back(id);
        }
    });
}

}  // namespace
}  // namespace detail

void World::bounds(const Box& box, int z, std::vector<Thing>& out, const Filter& filter) const {
    detail::require_box(box);
    state_->checked_level(z);
    out.clear();
    detail::add_overlaps(*state_, box, z, filter, out);
    detail::sort_things(out);
}

void World::bounds(BodyId body, std::vector<Thing>& out, const Around& around, const Filter& filter) const {
    const Place where = place(body);
    detail::require_range(around.grow, "grow", -world_limits::move, world_limits::move);
    detail::require_offset(around.shift);
    detail::require_offset(around.extra);
    Box region = box(body).grown(around.grow, around.grow).shifted(around.shift.x, around.shift.y);
    region.width += around.extra.x;
    region.height += around.extra.y;
    out.clear();
    if (!where.on_level() || region.empty()) return;
    bounds(region, where.z, out, filter);
    if (!around.with_self) std::erase(out, Thing(body));
}

void World::bounds_edge(BodyId body, Dir side, std::vector<Thing>& out, int depth,
                        const Filter& filter) const {
    const Place where = place(body);
    detail::require_dir(side, "side");
    if (side == Dir::centre) fail(ErrorCode::invalid_argument, "side is the centre, which has no edge");
    detail::require_range(depth, "depth", 1, world_limits::move);
    out.clear();
    if (!where.on_level()) return;
    const Box own = box(body);
    detail::for_each_strip(
        hull(own, own.at(own.corner() + offset_of(side) * depth)), own,
        [&](const Box& strip) { detail::add_overlaps(*state_, strip, where.z, filter, out); });
    detail::sort_things(out);
}

std::optional<int> World::bounds_dist(BodyId a, BodyId b) const {
    const int z = place(a).z;
    if (place(b).z != z || z < 0) return std::nullopt;
    return footwork::bounds_dist(box(a), box(b));
}

std::optional<Cell> World::locate(const Coord& point) const {
    require_finite(point.x, "x");
    require_finite(point.y, "y");
    if (point.z < 0 || point.z >= level_count()) return std::nullopt;
    const Box level = level_box(point.z);
    if (point.x < 0 || point.y < 0 || point.x >= level.width || point.y >= level.height) return std::nullopt;
    const Point pixel = detail::pixel_of(point);
    return Cell{state_->scale.column(pixel.x), state_->scale.row(pixel.y), point.z};
}

void World::cells(BodyId body, std::vector<Cell>& out) const {
    const int z = place(body).z;
    out.clear();
    if (z < 0) return;
    detail::for_each_cell(state_->cells_under(state_->level(z), box(body)),
                          [&](int x, int y) { out.push_back({x, y, z}); });
}

void World::contents(BodyId container, std::vector<BodyId>& out) const {
    const detail::BodyTable& bodies = state_->bodies;
    bodies.checked(container, "container");
    out.clear();
    for (std::uint32_t index = bodies.nesting[container.index].first; index != detail::no_index;
         index = bodies.nesting[index].next) {
        out.push_back(bodies.id(index));
    }
    detail::sort_things(out);
}

Coord World::clamped(const Coord& point, const Box& box) const {
    require_finite(point.x, "x");
    require_finite(point.y, "y");
    detail::require_box(box);
    const Box level = level_box(point.z);
    return {std::max<double>(-box.x, std::min<double>(point.x, level.width - box.right())),
            std::max<double>(-box.y, std::min<double>(point.y, level.height - box.top())), point.z};
}

Coord World::stepped(const Coord& point, const Target& target) const {
    using enum Target::Kind;
    if (target.kind == to_point) return {target.value, point.z};
    if (target.kind == to_coord || target.kind == to_cell)
        return {absolute_corner(*state_, target, {}), target.z};
    return point + detail::relative_offset(target, tile_width());
}

}  // namespace footwork
