#pragma once

#include "paths/regions.hpp"

#include <footwork/world/world.hpp>

namespace footwork::paths {

/// What a prepared map depends on, beside the tiles.
struct GridKey {
    int z = 0;
    Point size = {};       ///< Of the level, in cells.
    Point footprint = {};  ///< Of the walker, in cells.
    std::uint32_t mask = 0;
    bool tile_costs = false;

    friend bool operator==(const GridKey&, const GridKey&) = default;
};

/// One level as one kind of walker sees it. A cell is open when the walker's footprint, with its
/// south-western cell there, covers no wall.
class WalkGrid {
public:
    explicit WalkGrid(const GridKey& key);

    /// Reads the blocks that have changed since the last call, and returns how many.
    std::size_t update(const World& world);

    const GridKey& key() const { return key_; }
    /// A digest of everything that a search depends on.
    std::uint64_t stamp() const;
    const BitPlane& by_row() const { return by_row_; }
    const BitPlane& by_column() const { return by_column_; }
    /// The cell may be one outside the level.
    bool open(Point cell) const { return by_row_.get(cell.x, cell.y); }
    bool contains(Point cell) const { return Box{0, 0, key_.size.x, key_.size.y}.contains(cell); }
    /// Opens or closes a cell for one search; joined() and nearest() must wait until it is flipped back.
    void flip(Point cell);

    /// Whether a walker on an open cell may step to one of the eight next to it.
    bool can_step(Point from, Point step) const {
        if (step.x == 0 || step.y == 0) return can_enter(from + step, step);
        const Point across{step.x, 0};
        const Point up{0, step.y};
        return can_enter(from + across, across) && can_enter(from + up, up) &&
               (one_ways_ ? can_enter(from + step, across) && can_enter(from + step, up) : open(from + step));
    }
    /// Of ending a step of length 1 on an open cell.
    double cost(Point cell) const {
        const Block& block = block_of(cell);
        return block.costs.empty() ? block.least_cost : block.costs[within_block(cell)];
    }
    double least_cost() const { return least_cost_; }
    double most_cost() const { return most_cost_; }
    bool even_costs() const { return least_cost_ >= most_cost_; }
    bool has_one_ways() const { return one_ways_; }

    /// Whether two open cells are joined, if one-way tiles could be crossed both ways.
    bool joined(Point a, Point b) const { return regions_.of(by_row_, a) == regions_.of(by_row_, b); }
    Point nearest(Point start, Point goal) const { return regions_.nearest(by_row_, start, goal); }
    std::size_t bytes() const;

private:
    // What a tile type means to this walker.
    struct Ground {
        std::uint8_t blocks = 0;  // Sides, or `wall`
        double cost = 0;          // 0 until the type is met

        friend bool operator==(const Ground&, const Ground&) = default;
    };
    struct Block {
        std::uint64_t stamp = 0;
        double least_cost = 0;  // over the open cells; above most_cost when there are none
        double most_cost = 0;
        std::vector<double> costs;  // empty when they are even
        std::vector<Sides> shut;    // the sides by which a cell cannot be entered; empty when none
    };
    static constexpr std::uint8_t wall = 16;

    static std::size_t within_block(Point cell) { return (cell.y & 63) * 64 + (cell.x & 63); }
    const Block& block_of(Point cell) const {
        return blocks_[(cell.y >> 6) * block_count_.x + (cell.x >> 6)];
    }
    bool can_enter(Point cell, Point step) const {
        if (!open(cell)) return false;
        if (!one_ways_ || block_of(cell).shut.empty()) return true;
        return !has(block_of(cell).shut[within_block(cell)], sides_of(dir_by_signs(-step.x, -step.y)));
    }

    Ground ground_of(const TileDef& def) const;
    bool grounds_hold(const World& world);
    void list_changes(const World& world, bool all);
    void read_block(const World& world, Point block);
    void read_walls(Point block, Point span, Point cells);
    void read_one_ways(Block& block, Point span, Point cells);
    void read_costs(Point block, Point span, Point cells);

    GridKey key_;
    Point block_count_;
    bool whole_ = false;  // false before the first update, and during each
    std::uint64_t tile_stamp_ = 0;
    BitPlane by_row_, by_column_;
    std::vector<Block> blocks_;
    Regions regions_;
    double least_cost_ = 1;
    double most_cost_ = 1;
    bool one_ways_ = false;
    std::vector<Ground> grounds_;  // by type
    std::vector<TileType> types_met_;

    std::vector<int> changed_;
    std::vector<TileType> tiles_;
    std::vector<std::uint8_t> flags_, columns_;
    std::vector<double> weights_;
};

}  // namespace footwork::paths
