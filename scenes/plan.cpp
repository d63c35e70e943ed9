#include "scenes/plan.hpp"

namespace footwork::scenes {

PlanCells lay_out_plan(World& world, std::span<const std::string_view> rows,
                       const std::map<char, TileDef>& legend) {
    const int height = static_cast<int>(rows.size());
    const int width = static_cast<int>(rows.front().size());
    const int z = world.add_level(width, height);
    PlanCells cells;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) cells[rows[height - 1 - y].at(x)].push_back({x, y, z});
    }
    for (const auto& [sign, def] : legend) {
        const TileType type = world.add_tile_type(def);
        for (const Cell cell : cells[sign]) world.set_tile(cell, type);
    }
    return cells;
}

}  // namespace footwork::scenes
