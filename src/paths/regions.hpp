#pragma once

#include "paths/bit_plane.hpp"

#include <footwork/geometry/box.hpp>

#include <array>
#include <span>
#include <utility>

namespace footwork::paths {

/// Which open cells are joined. Each block of 64 by 64 cells numbers its own pieces, and the pieces are
/// joined across the blocks' borders, so an edit costs one block and at most a pass over the pieces.
class Regions {
public:
    void reset(Point blocks);
    /// Catches up with the blocks, given by index, whose bits have changed.
    void update(const BitPlane& open, std::span<const int> changed);

    /// A number shared by all the cells that an open cell is joined to.
    std::uint32_t of(const BitPlane& open, Point cell) const;
    /// The cell joined to `start` that is nearest to `goal`; ties go to the south, then the west.
    Point nearest(const BitPlane& open, Point start, Point goal) const;
    std::size_t bytes() const;

private:
    using Joins = std::vector<std::pair<std::uint16_t, std::uint16_t>>;
    struct Block {
        std::uint32_t first_piece = 0;
        std::uint16_t pieces = 0;
        std::array<std::uint16_t, 64> first_run = {};  // of each row
        std::vector<std::uint16_t> piece_of_run;       // empty when there is one piece
        Joins east, north;                             // (a piece here, a piece there)
    };

    bool number_pieces(const BitPlane& open, Point block);
    bool find_joins(const BitPlane& open, Point block, Dir side);
    void join_pieces();
    std::uint16_t piece(const BitPlane& open, Point cell) const;
    int index_of(Point block) const { return block.y * size_.x + block.x; }

    Point size_;  // blocks
    std::vector<Block> blocks_;
    std::vector<std::uint32_t> region_of_piece_;
    std::vector<std::uint32_t> run_parents_;
    Joins joins_;
};

/// Orders cells by their distance from a goal; ties go to the south, then the west.
struct Nearness {
    Nearness(Point cell, Point goal) : y(cell.y), x(cell.x) {
        const std::int64_t dx = cell.x - goal.x;
        const std::int64_t dy = cell.y - goal.y;
        squared = dx * dx + dy * dy;
    }
    Point cell() const { return {x, y}; }
    friend auto operator<=>(const Nearness&, const Nearness&) = default;

    std::int64_t squared = 0;
    int y;
    int x;
};

}  // namespace footwork::paths
