#include "paths/regions.hpp"

#include <algorithm>
#include <numeric>

namespace footwork::paths {
namespace {

// A forest in which a parent is never after its child.
using Forest = std::vector<std::uint32_t>;

void plant(Forest& forest, std::size_t count) {
    forest.resize(count);
    std::iota(forest.begin(), forest.end(), 0U);
}

std::uint32_t root_of(Forest& forest, std::uint32_t item) {
    while (forest[item] != item) item = forest[item] = forest[forest[item]];
    return item;
}

void unite(Forest& forest, std::uint32_t a, std::uint32_t b) {
    a = root_of(forest, a);
    b = root_of(forest, b);
    forest[std::max(a, b)] = std::min(a, b);
}

// Replaces each parent by the number of its tree, and returns how many trees there are.
std::uint32_t number_trees(Forest& forest) {
    std::uint32_t trees = 0;
    for (std::uint32_t item = 0; item < forest.size(); ++item) {
        forest[item] = forest[item] == item ? trees++ : forest[forest[item]];
    }
    return trees;
}

std::uint64_t run_starts(std::uint64_t bits) { return bits & ~(bits << 1U); }

// Which of a word's runs of ones holds the bit.
int run_at(std::uint64_t bits, int bit) { return std::popcount(run_starts(bits) << (63 - bit)) - 1; }

}  // namespace

void Regions::reset(Point blocks) {
    size_ = blocks;
    blocks_.assign(static_cast<std::size_t>(blocks.x) * blocks.y, {});
    region_of_piece_.clear();
}

void Regions::update(const BitPlane& open, std::span<const int> changed) {
    bool differs = false;
    for (const int index : changed) differs |= number_pieces(open, {index % size_.x, index / size_.x});
    const bool all = changed.size() == blocks_.size();
    for (const int index : changed) {
        const Point block{index % size_.x, index / size_.x};
        differs |= find_joins(open, block, Dir::east);
        differs |= find_joins(open, block, Dir::north);
        if (!all && block.x > 0) differs |= find_joins(open, {block.x - 1, block.y}, Dir::east);
        if (!all && block.y > 0) differs |= find_joins(open, {block.x, block.y - 1}, Dir::north);
    }
    if (differs) join_pieces();
}

// Returns whether the number of pieces changed.
bool Regions::number_pieces(const BitPlane& open, Point block) {
    Block& here = blocks_[index_of(block)];
    const auto row = [&](int y) { return open.word(block.x, block.y * 64 + y); };
    int runs = 0;
    for (int y = 0; y < 64; ++y) {
        here.first_run[y] = static_cast<std::uint16_t>(runs);
        runs += std::popcount(run_starts(row(y)));
    }
    plant(run_parents_, runs);
    for (int y = 1; y < 64; ++y) {
        for (std::uint64_t shared = run_starts(row(y) & row(y - 1)); shared != 0; shared &= shared - 1) {
            const int x = std::countr_zero(shared);
            unite(run_parents_, here.first_run[y] + run_at(row(y), x),
                  here.first_run[y - 1] + run_at(row(y - 1), x));
        }
    }
    const auto pieces = static_cast<std::uint16_t>(number_trees(run_parents_));
    here.piece_of_run.resize(pieces > 1 ? runs : 0);
    for (std::size_t run = 0; run < here.piece_of_run.size(); ++run) {
        here.piece_of_run[run] = static_cast<std::uint16_t>(run_parents_[run]);
    }
    return std::exchange(here.pieces, pieces) != pieces;
}

// Returns whether the joins changed.
bool Regions::find_joins(const BitPlane& open, Point block, Dir side) {
    const Point across = offset_of(side);
    const Point along{across.y, across.x};
    joins_.clear();
    bool joined = false;
    for (int i = 0; i < 64; ++i) {
        const Point cell = block * 64 + across * 63 + along * i;
        const Point next = cell + across;
        const bool before = std::exchange(joined, open.get(cell.x, cell.y) && open.get(next.x, next.y));
        if (joined && !before) joins_.emplace_back(piece(open, cell), piece(open, next));
    }
    std::sort(joins_.begin(), joins_.end());
    joins_.erase(std::unique(joins_.begin(), joins_.end()), joins_.end());
    Block& here = blocks_[index_of(block)];
    Joins& kept = side == Dir::east ? here.east : here.north;
    if (kept == joins_) return false;
    kept = joins_;
    return true;
}

void Regions::join_pieces() {
    std::uint32_t pieces = 0;
    for (Block& block : blocks_) block.first_piece = std::exchange(pieces, pieces + block.pieces);
    plant(region_of_piece_, pieces);
    for (std::size_t index = 0; index < blocks_.size(); ++index) {
        const auto join = [&](const Joins& joins, std::size_t other) {
            for (const auto& [mine, theirs] : joins) {
                unite(region_of_piece_, blocks_[index].first_piece + mine,
                      blocks_[other].first_piece + theirs);
            }
        };
        join(blocks_[index].east, index + 1);
        join(blocks_[index].north, index + size_.x);
    }
    number_trees(region_of_piece_);
}

std::uint16_t Regions::piece(const BitPlane& open, Point cell) const {
    const Block& block = blocks_[index_of({cell.x >> 6, cell.y >> 6})];
    if (block.piece_of_run.empty()) return 0;
    return block
        .piece_of_run[block.first_run[cell.y & 63] + run_at(open.word(cell.x >> 6, cell.y), cell.x & 63)];
}

std::uint32_t Regions::of(const BitPlane& open, Point cell) const {
    return region_of_piece_[blocks_[index_of({cell.x >> 6, cell.y >> 6})].first_piece + piece(open, cell)];
}

Point Regions::nearest(const BitPlane& open, Point start, Point goal) const {
    const std::uint32_t region = of(open, start);
    Nearness best(start, goal);
    const auto search_block = [&](Point block) {
        if (!Box{0, 0, size_.x, size_.y}.contains(block)) return;
        const Point corner = block * 64;
        const Point closest{std::clamp(goal.x, corner.x, corner.x + 63),
                            std::clamp(goal.y, corner.y, corner.y + 63)};
        if (best < Nearness(closest, goal)) return;
        const Block& here = blocks_[index_of(block)];
        const std::span regions = std::span(region_of_piece_).subspan(here.first_piece, here.pieces);
        if (std::find(regions.begin(), regions.end(), region) == regions.end()) return;
        for (int y = corner.y; y < corner.y + 64; ++y) {
            if (best < Nearness({closest.x, y}, goal)) continue;
            const std::uint64_t bits = open.word(block.x, y);
            for (std::uint64_t starts = run_starts(bits); starts != 0; starts &= starts - 1) {
                const int first = std::countr_zero(starts);
                const int last = first + std::countr_one(bits >> first) - 1;
                const Nearness found({std::clamp(goal.x, corner.x + first, corner.x + last), y}, goal);
                if (found < best && of(open, found.cell()) == region) best = found;
            }
        }
    };
    // Rings of blocks round the goal's, until a ring lies further off than the best cell.
    const Point middle{goal.x >> 6, goal.y >> 6};
    search_block(middle);
    for (int ring = 1; std::int64_t{ring - 1} * (ring - 1) * 64 * 64 <= best.squared; ++ring) {
        for (int i = -ring; i < ring; ++i) {
            for (const Point offset : {Point{i, -ring}, Point{ring, i}, Point{-i, ring}, Point{-ring, -i}}) {
                search_block(middle + offset);
            }
        }
    }
    return best.cell();
}

std::size_t Regions::bytes() const {
    std::size_t total = bytes_of(blocks_) + bytes_of(region_of_piece_) + bytes_of(run_parents_);
    for (const Block& block : blocks_) {
        total += bytes_of(block.piece_of_run) + bytes_of(block.east) + bytes_of(block.north);
    }
    return total;
}

}  // namespace footwork::paths
