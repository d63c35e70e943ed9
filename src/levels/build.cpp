#include <footwork/levels/build.hpp>

#include "levels/loader.hpp"

#include <algorithm>
#include <map>

namespace footwork {
namespace {

/// A kind of cell as the world holds it: a tile type, and bodies for what that leaves out.
struct BuiltKind {
    TileType type{};
    std::vector<BodyDef> extras{};
};

std::uint64_t user_of_trigger(int trigger) { return static_cast<std::uint64_t>(trigger) + 1; }

BodyDef fixed_body(const Box& box, int z, const CellPart& part) {
    const bool is_one_way = part.collision == Collision::one_way;
    return {.at = {box.x, box.y, z},
            .width = box.width,
            .height = box.height,
            .dense = is_one_way,
            .sides = is_one_way ? Sides::top : Sides::all,
            .mask = 0,  // so that these do not meet one another
            .ladder = part.collision == Collision::ladder,
            .user = user_of_trigger(part.trigger)};
}

/// The first part becomes the tile, along with those that have the same pixels and do not clash with it.
BuiltKind build_kind(World& world, const std::vector<CellPart>& parts) {
    if (parts.empty()) return {};
    BuiltKind kind;
    TileDef tile{.shape =
                     Shape::rectangles(parts.front().boxes).clipped(world.tile_width(), world.tile_height())};
    for (const CellPart& part : parts) {
        if (part.boxes != parts.front().boxes || tile.trigger) {
            for (const Box& box : part.boxes) kind.extras.push_back(fixed_body(box, 0, part));
            continue;
        }
        tile.dense |= part.collision == Collision::solid || part.collision == Collision::one_way;
        if (part.collision == Collision::one_way) tile.sides = Sides::top;
        tile.ladder |= part.collision == Collision::ladder;
        tile.trigger = part.collision == Collision::trigger;
        tile.user = user_of_trigger(part.trigger);
    }
    kind.type = world.add_tile_type(tile);
    return kind;
}

void write_level(World& world, const Placement& placement, const std::vector<std::uint32_t>& cells,
                 const std::vector<BuiltKind>& kinds) {
    std::vector<TileType> types;
    const Box& whole = placement.cells;
    for (int first = 0; first < whole.height; first += World::block_size) {
        const Box band{whole.x, whole.y + first, whole.width,
                       std::min(World::block_size, whole.height - first)};
        const std::uint32_t* kind = &cells[static_cast<std::size_t>(first) * whole.width];
        types.clear();
        for (int y = band.y; y < band.top(); ++y) {
            for (int x = band.x; x < band.right(); ++x, ++kind) {
                types.push_back(kinds[*kind].type);
                for (BodyDef extra : kinds[*kind].extras) {
                    extra.at = {extra.at.x + x * world.tile_width(), extra.at.y + y * world.tile_height(),
                                placement.z};
                    world.add_body(extra);
                }
            }
        }
        world.write_tiles(band, placement.z, types);
    }
}

/// Refuses what the world would refuse, or what would fill memory, naming the file.
void check_world_limits(const Map& map, const MapLayout& layout, const std::vector<BuiltKind>& kinds) {
    constexpr std::size_t max_extras = std::size_t{1} << 20;
    std::size_t extras = 0;
    for (const std::vector<std::uint32_t>& cells : layout.cells) {
        for (const std::uint32_t kind : cells) extras += kinds[kind].extras.size();
    }
    if (extras > max_extras) {
        levels::Source(map.path, {})
            .fail("its overlapping kinds of collision need more bodies than the limit of " +
                      std::to_string(max_extras),
                  ErrorCode::limit);
    }
}

AreaId add_named_area(BuiltWorld& built, const std::string& name) {
    built.area_names.push_back(name);
    return built.world.add_area();
}

void write_dmm_areas(BuiltWorld& built, const Map& map) {
    std::map<std::string_view, AreaId> by_path;
    std::vector<AreaId> areas(map.stacks.size());
    for (std::size_t code = 0; code < areas.size(); ++code) {
        for (const std::uint32_t atom : map.stacks[code]) {
            const std::string& path = map.prototypes[atom].type;
            if (!levels::is_below(path, "/area")) continue;
            const auto [known, is_new] = by_path.try_emplace(path);
            if (is_new) known->second = add_named_area(built, path);
            areas[code] = known->second;
        }
    }
    for (std::size_t level = 0; level < map.levels.size(); ++level) {
        map.levels[level].layers.front().for_each_cell([&](int x, int y, std::uint32_t code) {
            if (areas[code] != AreaId{}) built.world.set_area({x, y, built.placements[level].z}, areas[code]);
        });
    }
}

void write_areas(BuiltWorld& built, const Map& map) {
    built.area_names = {""};
    if (map.format == MapFormat::dmm) write_dmm_areas(built, map);
    if (map.format != MapFormat::world && map.format != MapFormat::ldtk) return;
    for (std::size_t level = 0; level < map.levels.size(); ++level) {
        built.level_areas.push_back(add_named_area(built, map.levels[level].name));
        built.world.fill_area(built.placements[level].cells, built.placements[level].z,
                              built.level_areas.back());
    }
}

}  // namespace

BodyDef BuiltWorld::body_of(const MapObject& object, int level) const {
    const Box box = object.bounds.rounded();
    return {.at = world_point(box.corner().vec2(), level), .width = box.width, .height = box.height};
}

BuiltWorld build_world(const Map& map, const BuildOptions& options) {
    MapLayout layout = lay_out_map(map, options.rules);
    if (!options.allow_no_collision && layout.kinds.size() == 1) {
        const Survey survey = survey_map(map, options.rules);
        if (!survey.warning.empty()) fail(ErrorCode::not_found, survey.warning);
    }
    if (layout.kinds.size() >= world_limits::tile_types) {
        levels::Source(map.path, {})
            .fail("it has more different cells than the limit of " + std::to_string(world_limits::tile_types),
                  ErrorCode::limit);
    }
    BuiltWorld built{layout, World({layout.tile_width, layout.tile_height, options.seed}),
                     std::move(layout.triggers)};
    World& world = built.world;
    std::vector<BuiltKind> kinds;
    kinds.reserve(layout.kinds.size());
    for (const std::vector<CellPart>& parts : layout.kinds) kinds.push_back(build_kind(world, parts));
    check_world_limits(map, layout, kinds);

    const TileType void_type =
        map.levels.size() > built.sizes.size() ? world.add_tile_type({.dense = true}) : TileType{};
    std::vector<int> members(built.sizes.size());
    for (const Placement& placement : built.placements) ++members[placement.z];
    for (std::size_t z = 0; z < built.sizes.size(); ++z) {
        world.add_level(built.sizes[z].x, built.sizes[z].y,
                        {options.open, members[z] > 1 ? void_type : TileType{}});
    }
    write_areas(built, map);
    for (std::size_t level = 0; level < map.levels.size(); ++level) {
        write_level(world, built.placements[level], layout.cells[level], kinds);
    }
    for (int index = 0; index < std::ssize(built.triggers); ++index) {
        const TriggerSource& trigger = built.triggers[index];
        if (trigger.box.empty()) continue;
        world.add_body(
            fixed_body(trigger.box, built.placements[trigger.level].z, {Collision::trigger, index}));
    }
    return built;
}

}  // namespace footwork
