#pragma once

#include "paths/search.hpp"
#include "paths/stage.hpp"

#include <footwork/paths/pathfinder.hpp>

#include <memory>

namespace footwork::detail {

/// All that a Pathfinder keeps between calls.
struct PathCache {
    static PathCache& of(Pathfinder& paths) { return paths.cache(); }

    /// The map of one level for one walker, brought up to date.
    paths::WalkGrid& grid(const World& world, int z, const PathOptions& options);
    /// The route between two cells of a grid, round the boxes of `avoid`.
    void search(paths::WalkGrid& grid, Point tile, Point start, Point goal, Route& out,
                const PathOptions& options, std::span<const Box> avoid);

    std::vector<std::unique_ptr<paths::WalkGrid>> grids;  // the last one used comes first
    std::vector<paths::SearchSpace> spaces{1};            // one for each worker
    std::uint64_t blocks_read = 0;
    std::vector<Point> closed;  // the cells that `avoid` shuts
    Route route;
    paths::Stage stage;
    std::vector<std::vector<std::pair<double, std::uint32_t>>> flow_buckets;
};

}  // namespace footwork::detail
