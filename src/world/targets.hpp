#pragma once

#include "world/gather.hpp"

namespace footwork::detail {

// Calls visit(neighbour) for what a filter lets a cast hit in a region. Its `blocks` are the sides that
// count. `inside` promises that the region lies in the level.
template <class Visit>
void scan_targets(const Contents& contents, int z, const Box& region, bool inside, const CastFilter& filter,
                  const Visit& visit) {
    const Level& level = contents.level(z);
    if (filter.tiles) {
        const TileGrid& tiles = *level.tiles;
        tiles.scan_notable(
            inside ? contents.scale.cells(region) : contents.cells_under(level, region), [&](int x, int y) {
                const TileType type = tiles.type(x, y);
                const TileTraits& traits = contents.catalog->traits(type);
                if (!traits.notable || (traits.layers & filter.mask) == 0) return;
                Neighbour tile;
                locate_tile(tile, contents, {x, y, z}, type);
                tile.blocks = !filter.dense_only && traits.trigger ? Sides::all : traits.blocks;
                visit(tile);
            });
    }
    if (!filter.bodies) return;
    level.bodies.scan(region, inside, [&](std::uint32_t index) {
        const Body& body = contents.bodies.records[index];
        const Profile& profile = contents.bodies.profiles[body.profile];
        const BodyId id{index, body.generation};
        if ((profile.layers & filter.mask) == 0 || id == filter.except ||
            (filter.dense_only && !profile.dense))
            return;
        visit(Neighbour{
            .thing = id, .box = body.box, .blocks = filter.dense_only ? profile.sides : Sides::all});
    });
}

}  // namespace footwork::detail
