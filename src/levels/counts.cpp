#include <footwork/levels/map.hpp>

#include "levels/loader.hpp"

#include <algorithm>

namespace footwork {
namespace {

/// Totals over every layer of a map, with cells numbered as the file numbers them.
struct CellTotals {
    std::int64_t cells = 0;
    std::int64_t placed = 0;
    std::int64_t objects = 0;
    std::int64_t sum_x = 0;
    std::int64_t sum_y = 0;
};

CellTotals total_cells(const Map& map) {
    std::vector<std::int64_t> movables;
    movables.reserve(map.stacks.size());
    for (const auto& stack : map.stacks) {
        movables.push_back(std::ranges::count_if(
            stack, [&](std::uint32_t atom) { return levels::is_movable(map.prototypes[atom]); }));
    }
    CellTotals totals;
    for (const MapLevel& level : map.levels) {
        for (const MapLayer& layer : level.layers) {
            totals.placed += std::ssize(layer.placed);
            totals.objects += std::ssize(layer.objects);
            if (layer.blocks.empty()) continue;
            const int rows = layer.kind == LayerKind::values ? layer.blocks.front().cells.height
                                                             : level.height / level.cell_height;
            layer.for_each_cell([&](int x, int y, std::uint32_t code) {
                if (map.format == MapFormat::map && code == 'S') return;
                const std::int64_t weight = layer.kind == LayerKind::stacks ? movables[code] : 1;
                ++totals.cells;
                if (layer.kind == LayerKind::stacks) totals.objects += weight;
                totals.sum_x += weight * (level.first_cell.x + x);
                totals.sum_y += weight * (level.first_cell.y + (level.rows_go_up ? y : rows - 1 - y));
            });
        }
    }
    return totals;
}

}  // namespace

MapCounts map_counts(const Map& map) {
    MapCounts counts;
    if (map.tile_width > 0 || map.format == MapFormat::tsx || map.format == MapFormat::tsj) {
        counts.tile_w = map.tile_width;
        counts.tile_h = map.tile_height;
    }
    switch (map.format) {
        case MapFormat::tsx:
        case MapFormat::tsj:
            counts.objects = 0;
            for (const TileInfo& tile : map.tilesets.back().tiles) *counts.objects += std::ssize(tile.shapes);
            return counts;
        case MapFormat::tx:
        case MapFormat::tj: return {.objects = std::ssize(map.prototypes)};
        case MapFormat::world: return {.levels = map.listed_maps};
        case MapFormat::scen:
            return {.width = map.width, .height = map.height, .objects = std::ssize(map.scenarios)};
        default: break;
    }
    const CellTotals totals = total_cells(map);
    const bool is_ldtk = map.format == MapFormat::ldtk || map.format == MapFormat::ldtkl;
    counts.width = map.width;
    counts.height = map.height;
    counts.levels = std::ssize(map.levels);
    counts.tiles = is_ldtk ? totals.placed : totals.cells;
    if (map.format != MapFormat::map) counts.objects = totals.objects;
    if (is_ldtk) counts.intgrid = totals.cells;
    counts.sum_x = totals.sum_x;
    counts.sum_y = totals.sum_y;
    return counts;
}

}  // namespace footwork
