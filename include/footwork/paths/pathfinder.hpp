#pragma once

#include <footwork/paths/route.hpp>
#include <footwork/world/world.hpp>

#include <cstddef>
#include <memory>
#include <span>

namespace footwork {

struct Executor;
class FlowField;

namespace detail {
struct PathCache;
}

/// One search of a batch.
struct PathQuery {
    Cell from = {};
    Cell to = {};
};

/// What a Pathfinder has done and holds.
struct PathStats {
    std::uint64_t searches = 0;     ///< Queries that needed a search.
    std::uint64_t expanded = 0;     ///< Cells that those searches expanded.
    std::uint64_t blocks_read = 0;  ///< Blocks of World::block_size tiles a side that were prepared.
    std::size_t map_bytes = 0;      ///< Held for prepared maps.
    std::size_t search_bytes = 0;   ///< Held for searches.
};

/// Finds shortest routes on a world's tiles. It is a cache and not state: every call first catches up with
/// edits and rollbacks, and no answer depends on earlier calls. So keep one, for any number of worlds and
/// walkers, and never save it. A copy starts empty. One thread may use it at a time.
///
/// Calls fail on a cell off its level, a negative size, a stale body, and a level of over 2^28 cells.
class Pathfinder {
public:
    Pathfinder() noexcept;
    Pathfinder(const Pathfinder& other) noexcept;
    Pathfinder(Pathfinder&& other) noexcept;
    Pathfinder& operator=(const Pathfinder& other) noexcept;
    Pathfinder& operator=(Pathfinder&& other) noexcept;
    ~Pathfinder();

    /// The cheapest route between two cells.
    Route find(const World& world, Cell from, Cell to, const PathOptions& options = {});
    /// The same into a route that is used again, which allocates nothing once warm. Every cell that a box
    /// of `avoid` (pixels) reaches into counts as a wall, but for the two ends.
    void find(const World& world, Cell from, Cell to, Route& out, const PathOptions& options = {},
              std::span<const Box> avoid = {});
    /// Many routes on the host's threads: the same as calling find for each. `out` is as long as `queries`.
    void find_all(const World& world, std::span<const PathQuery> queries, std::span<Route> out,
                  const Executor& executor, const PathOptions& options = {});
    /// Whether find would give `found`. It searches only where the level has one-way tiles.
    bool reachable(const World& world, Cell from, Cell to, const PathOptions& options = {});

    /// Straight legs from where a body stands to where its centre is on the goal, or, if it does not fit
    /// there, to the middle of the goal's cell. A body or a goal that is off every level has no path.
    Legs legs(const World& world, BodyId body, const Goal& goal, const PathOptions& options = {});
    /// The same for any box on level z, into legs that are used again. The size is the box's.
    void legs(const World& world, const Box& box, int z, const Goal& goal, Legs& out,
              const PathOptions& options = {}, std::span<const Box> avoid = {});

    /// Fills a field with the way to `goal` from every cell of its level. It returns at once if the field
    /// holds that already, so call it every tick. Fails on a level of over 2^26 cells.
    void flow(const World& world, Cell goal, FlowField& field, const PathOptions& options = {});

    /// Reads a level now, which the first query would do otherwise.
    void prepare(const World& world, int z, const PathOptions& options = {});
    PathStats stats() const;

private:
    friend struct detail::PathCache;
    detail::PathCache& cache();

    std::unique_ptr<detail::PathCache> cache_;
};

}  // namespace footwork
