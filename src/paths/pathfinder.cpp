#include "paths/cache.hpp"
#include "paths/cells.hpp"
#include "paths/checks.hpp"

#include <footwork/geometry/executor.hpp>

#include <atomic>
#include <numbers>

namespace footwork {
namespace paths {
namespace {

constexpr std::size_t grids_kept = 64;

// Adds a corner, or moves the last one on if the way does not turn there.
void extend(std::vector<Cell>& corners, Point cell, int z) {
    const std::size_t count = corners.size();
    if (count >= 1 && point_of(corners.back()) == cell) return;
    if (count >= 2) {
        const Point last = point_of(corners.back());
        if (signs_of(cell - last) == signs_of(last - point_of(corners[count - 2]))) corners.pop_back();
    }
    corners.push_back({cell.x, cell.y, z});
}

void trace_back(const WalkGrid& grid, const SearchSpace& space, std::uint32_t last, bool diagonals,
                Route& out) {
    const int z = grid.key().z;
    int straight = 0;
    int diagonal = 0;
    extend(out.corners, space.visits[last].cell(), z);
    for (std::uint32_t index = last; index != 0; index = space.visits[index].parent) {
        const Point from = space.visits[space.visits[index].parent].cell();
        const Point offset = space.visits[index].cell() - from;
        const int slant = diagonals ? std::min(std::abs(offset.x), std::abs(offset.y)) : 0;
        extend(out.corners, from + (diagonals ? signs_of(offset) * slant : Point{0, offset.y}), z);
        extend(out.corners, from, z);
        diagonal += slant;
        straight += std::abs(offset.x) + std::abs(offset.y) - 2 * slant;
    }
    std::reverse(out.corners.begin(), out.corners.end());
    out.length = straight + diagonal * std::numbers::sqrt2;
    out.cost = grid.even_costs() ? out.length * grid.least_cost()
                                 : std::bit_cast<double>(space.visits[last].key) / straight_step;
}

void clear_route(Route& route, RouteStatus status) {
    route.status = status;
    route.length = route.cost = 0;
    route.corners.clear();
}

// What the regions say without a search: the cell to search for, or nothing with the reason in `out`.
std::optional<Point> choose_end(const WalkGrid& grid, Point start, Point goal, bool nearest, Route& out) {
    clear_route(out, !grid.open(start)  ? RouteStatus::start_blocked
                     : !grid.open(goal) ? RouteStatus::goal_blocked
                                        : RouteStatus::no_path);
    if (out.status == RouteStatus::start_blocked) return std::nullopt;
    if (grid.open(goal) && grid.joined(start, goal)) return goal;
    if (nearest) return grid.nearest(start, goal);
    return std::nullopt;
}

void search_to(const WalkGrid& grid, SearchSpace& space, Point start, Point end, Point goal,
               const PathOptions& options, Route& out) {
    ++space.searches;
    std::optional<std::uint32_t> last;
    if (grid.even_costs() && !grid.has_one_ways()) {
        if (grid.open(end)) last = jump_search(grid, space, start, end, options.diagonals);
    } else {
        last = cost_search(grid, space, start, end, options.diagonals);
        if (end != goal ? space.visits[*last].cell() != end
                        : !options.nearest && space.visits[*last].cell() != goal) {
            last.reset();
        }
    }
    // One-way tiles and avoided boxes can cut off what the regions join.
    if (!last && options.nearest) last = cost_search(grid, space, start, goal, options.diagonals);
    if (!last) return;
    out.status = space.visits[*last].cell() == goal ? RouteStatus::found : RouteStatus::partial;
    trace_back(grid, space, *last, options.diagonals, out);
}

// Shuts cells of a grid while it lives.
class Closure {
public:
    Closure(WalkGrid& grid, std::vector<Point>& cells) : grid_(grid), cells_(cells) { cells.clear(); }
    Closure(const Closure&) = delete;
    Closure& operator=(const Closure&) = delete;
    ~Closure() {
        for (const Point cell : cells_) grid_.flip(cell);
    }

    // Shuts every cell whose footprint covers one of `tiles`, but for the two ends of the route.
    void shut(const Box& tiles, Point start, Point goal) {
        const GridKey& key = grid_.key();
        const Box cells = intersection(hull(tiles, tiles.shifted(1 - key.footprint.x, 1 - key.footprint.y)),
                                       {0, 0, key.size.x, key.size.y});
        for (int y = cells.y; y < cells.top(); ++y) {
            for (int x = cells.x; x < cells.right(); ++x) {
                const Point cell{x, y};
                if (cell == start || cell == goal || !grid_.open(cell)) continue;
                cells_.push_back(cell);
                grid_.flip(cell);
            }
        }
    }

private:
    WalkGrid& grid_;
    std::vector<Point>& cells_;
};

}  // namespace
}  // namespace paths

paths::WalkGrid& detail::PathCache::grid(const World& world, int z, const PathOptions& options) {
    paths::require_size(options.width, "width", 0);
    paths::require_size(options.height, "height", 0);
    paths::require_cells_at_most(world, z, 28, "paths");
    const paths::GridKey key{z,
                             {world.columns(z), world.rows(z)},
                             paths::footprint_of({std::max(options.width, 1), std::max(options.height, 1)},
                                                 paths::tile_size(world)),
                             options.mask,
                             options.tile_costs};
    auto kept = std::find_if(grids.begin(), grids.end(), [&](const auto& one) { return one->key() == key; });
    if (kept == grids.end()) {
        if (grids.size() == paths::grids_kept) grids.pop_back();
        kept = grids.insert(grids.end(), std::make_unique<paths::WalkGrid>(key));
    }
    std::rotate(grids.begin(), kept, kept + 1);
    blocks_read += grids.front()->update(world);
    return *grids.front();
}

void detail::PathCache::search(paths::WalkGrid& grid, Point tile, Point start, Point goal, Route& out,
                               const PathOptions& options, std::span<const Box> avoid) {
    for (const Box& box : avoid) paths::require_box(box, "avoid", 0);
    const std::optional<Point> end = paths::choose_end(grid, start, goal, options.nearest, out);
    if (!end) return;
    paths::Closure closure(grid, closed);
    for (const Box& box : avoid) {
        if (!box.empty()) closure.shut(paths::cells_under(box, tile), start, goal);
    }
    paths::search_to(grid, spaces.front(), start, *end, goal, options, out);
}

Pathfinder::Pathfinder() noexcept = default;
Pathfinder::Pathfinder(const Pathfinder& /*other*/) noexcept {}
Pathfinder::Pathfinder(Pathfinder&& other) noexcept = default;
// NOLINTNEXTLINE(bugprone-unhandled-self-assignment,cert-oop54-cpp): any cache serves, so it keeps its own
Pathfinder& Pathfinder::operator=(const Pathfinder& /*other*/) noexcept { return *this; }
Pathfinder& Pathfinder::operator=(Pathfinder&& other) noexcept = default;
Pathfinder::~Pathfinder() = default;

detail::PathCache& Pathfinder::cache() {
    if (!cache_) cache_ = std::make_unique<detail::PathCache>();
    return *cache_;
}

Route Pathfinder::find(const World& world, Cell from, Cell to, const PathOptions& options) {
    Route route;
    find(world, from, to, route, options);
    return route;
}

void Pathfinder::find(const World& world, Cell from, Cell to, Route& out, const PathOptions& options,
                      std::span<const Box> avoid) {
    paths::require_cell(world, from, "from");
    paths::require_cell(world, to, "to");
    paths::WalkGrid& grid = cache().grid(world, from.z, options);
    if (from.z != to.z) return paths::clear_route(out, RouteStatus::no_path);
    cache_->search(grid, paths::tile_size(world), paths::point_of(from), paths::point_of(to), out, options,
                   avoid);
}

void Pathfinder::find_all(const World& world, std::span<const PathQuery> queries, std::span<Route> out,
                          const Executor& executor, const PathOptions& options) {
    if (out.size() != queries.size()) fail(ErrorCode::invalid_argument, "out must be as long as queries");
    std::vector<bool> levels(world.level_count());
    for (const PathQuery& query : queries) {
        paths::require_cell(world, query.from, "from");
        paths::require_cell(world, query.to, "to");
        levels[query.from.z] = true;
    }
    const int workers = executor.run ? std::max(executor.workers, 1) : 1;
    if (std::ssize(cache().spaces) < workers) cache_->spaces.resize(workers);
    for (int z = 0; z < world.level_count(); ++z) {
        if (!levels[z]) continue;
        const paths::WalkGrid& grid = cache_->grid(world, z, options);
        std::atomic<std::size_t> next = 0;
        const auto work = [&](int worker) {
            for (std::size_t i = next++; i < queries.size(); i = next++) {
                if (queries[i].from.z != z) continue;
                paths::clear_route(out[i], RouteStatus::no_path);
                if (queries[i].to.z != z) continue;
                const Point start = paths::point_of(queries[i].from);
                const Point goal = paths::point_of(queries[i].to);
                if (const auto end = paths::choose_end(grid, start, goal, options.nearest, out[i])) {
                    paths::search_to(grid, cache_->spaces[worker], start, *end, goal, options, out[i]);
                }
            }
        };
        if (workers == 1) {
            work(0);
        } else {
            executor.run(workers, std::cref(work));
        }
    }
}

bool Pathfinder::reachable(const World& world, Cell from, Cell to, const PathOptions& options) {
    paths::require_cell(world, from, "from");
    paths::require_cell(world, to, "to");
    const paths::WalkGrid& grid = cache().grid(world, from.z, options);
    Route& route = cache_->route;
    if (from.z != to.z || !paths::choose_end(grid, paths::point_of(from), paths::point_of(to), false, route))
        return false;
    if (!grid.has_one_ways()) return true;
    find(world, from, to, route, options);
    return route.status == RouteStatus::found;
}

void Pathfinder::prepare(const World& world, int z, const PathOptions& options) {
    cache().grid(world, z, options);
}

PathStats Pathfinder::stats() const {
    if (!cache_) return {};
    PathStats stats{.blocks_read = cache_->blocks_read};
    for (const auto& grid : cache_->grids) stats.map_bytes += grid->bytes();
    for (const paths::SearchSpace& space : cache_->spaces) {
        stats.searches += space.searches;
        stats.expanded += space.expanded;
        stats.search_bytes += space.bytes();
    }
    for (const auto& bucket : cache_->flow_buckets) stats.search_bytes += paths::bytes_of(bucket);
    return stats;
}

}  // namespace footwork
