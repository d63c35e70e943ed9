#include "paths/walk_grid.hpp"

#include <algorithm>
#include <functional>
#include <limits>

namespace footwork::paths {
namespace {

static_assert(World::block_size == 64, "a row of a block is one word");

constexpr double no_cost = std::numeric_limits<double>::infinity();
constexpr double highest_cost = 1e100;  // so that no sum of costs overflows

// Combines into each value the `count` - 1 that follow it at intervals of `stride`, by doubling.
template <class T, class Combine>
void spread(std::vector<T>& values, int count, int stride, Combine combine) {
    for (int covered = 1; covered < count;) {
        const int more = std::min(covered, count - covered);
        const auto gap = static_cast<std::size_t>(more) * stride;
        for (std::size_t i = 0; i + gap < values.size(); ++i) {
            values[i] = static_cast<T>(combine(values[i], values[i + gap]));
        }
        covered += more;
    }
}

// Mirrors a square of bits in its diagonal, by swapping ever smaller quarters.
void transpose(std::array<std::uint64_t, 64>& rows) {
    std::uint64_t low = 0xFFFFFFFF;
    for (int half = 32; half > 0; half /= 2, low ^= low << half) {
        for (int y = 0; y < 64; y = (y + half + 1) & ~half) {
            const std::uint64_t differ = ((rows[y] >> half) ^ rows[y + half]) & low;
            rows[y] ^= differ << half;
            rows[y + half] ^= differ;
        }
    }
}

}  // namespace

WalkGrid::WalkGrid(const GridKey& key)
    : key_(key), block_count_{(key.size.x + 63) / 64, (key.size.y + 63) / 64} {}

WalkGrid::Ground WalkGrid::ground_of(const TileDef& def) const {
    Ground ground{.cost = key_.tile_costs ? std::min(def.cost, highest_cost) : 1};
    if (!def.dense || (def.layers & key_.mask) == 0 || def.sides == Sides::none || def.shape.empty())
        return ground;
    // A shape can stop a small walker anywhere in its cell, so even a one-way shape is a wall.
    ground.blocks =
        def.sides == Sides::all || !def.shape.whole() ? wall : static_cast<std::uint8_t>(def.sides);
    return ground;
}

// A rollback can take a type away and give its number to another, which the tile stamps cannot show.
bool WalkGrid::grounds_hold(const World& world) {
    const int count = world.tile_type_count();
    bool hold = true;
    std::erase_if(types_met_, [&](TileType type) {
        const bool gone = type.index >= count;
        if (!gone && ground_of(world.tile_def(type)) == grounds_[type.index]) return false;
        hold = hold && gone;  // the blocks that had a type which is gone have new stamps
        grounds_[type.index] = {};
        return true;
    });
    if (std::ssize(grounds_) < count) grounds_.resize(count);
    return hold;
}

std::size_t WalkGrid::update(const World& world) {
    const bool all = !grounds_hold(world) || !whole_;
    const std::uint64_t stamp = world.tile_stamp(key_.z);
    if (!all && stamp == tile_stamp_) return 0;
    whole_ = false;
    if (all) {
        by_row_.reset(block_count_.x * 64, block_count_.y * 64);
        by_column_.reset(block_count_.y * 64, block_count_.x * 64);
        blocks_.assign(static_cast<std::size_t>(block_count_.x) * block_count_.y, {});
        regions_.reset(block_count_);
    }
    list_changes(world, all);
    for (const int index : changed_) read_block(world, {index % block_count_.x, index / block_count_.x});
    regions_.update(by_row_, changed_);

    least_cost_ = no_cost;
    most_cost_ = 0;
    one_ways_ = false;
    for (const Block& block : blocks_) {
        least_cost_ = std::min(least_cost_, block.least_cost);
        most_cost_ = std::max(most_cost_, block.most_cost);
        one_ways_ = one_ways_ || !block.shut.empty();
    }
    tile_stamp_ = stamp;
    whole_ = true;
    return changed_.size();
}

// A block is read again when the tiles changed in it, or in one that a footprint reaches from it.
void WalkGrid::list_changes(const World& world, bool all) {
    flags_.resize(blocks_.size());
    for (int y = 0, index = 0; y < block_count_.y; ++y) {
        for (int x = 0; x < block_count_.x; ++x, ++index) {
            const std::uint64_t stamp = world.tile_stamp(key_.z, x, y);
            flags_[index] = std::exchange(blocks_[index].stamp, stamp) != stamp || all ? 1 : 0;
        }
    }
    spread(flags_, (key_.footprint.x + 62) / 64 + 1, 1, std::bit_or());
    spread(flags_, (key_.footprint.y + 62) / 64 + 1, block_count_.x, std::bit_or());
    changed_.clear();
    for (int index = 0; index < std::ssize(flags_); ++index) {
        if (flags_[index] != 0) changed_.push_back(index);
    }
}

void WalkGrid::read_block(const World& world, Point block) {
    const Point corner = block * 64;
    const Point margin = key_.footprint - Point{1, 1};
    const Point room = key_.size - margin - corner;
    // The block's cells at which the footprint lies within the level, and the tiles under those footprints.
    const Point cells =
        room.x > 0 && room.y > 0 ? Point{std::min(room.x, 64), std::min(room.y, 64)} : Point{};
    const Point span = cells.x > 0 ? cells + margin : Point{};
    tiles_.resize(static_cast<std::size_t>(span.x) * span.y);
    flags_.resize(tiles_.size());
    if (!tiles_.empty()) world.read_tiles({corner.x, corner.y, span.x, span.y}, key_.z, tiles_);

    Block& here = blocks_[block.y * block_count_.x + block.x];
    double least = no_cost;
    double most = 0;
    unsigned blocking = 0;
    for (std::size_t i = 0; i < tiles_.size();) {
        const TileType type = tiles_[i];
        Ground& ground = grounds_[type.index];
        if (ground.cost == 0) {
            types_met_.push_back(type);
            ground = ground_of(world.tile_def(type));
        }
        const std::uint8_t blocks = ground.blocks;
        blocking |= blocks;
        least = std::min(least, blocks == wall ? no_cost : ground.cost);
        most = std::max(most, blocks == wall ? 0 : ground.cost);
        for (; i < tiles_.size() && tiles_[i] == type; ++i) flags_[i] = blocks;
    }
    here.least_cost = least;
    here.most_cost = most;
    here.costs.clear();
    here.shut.clear();
    if (blocking % wall != 0) read_one_ways(here, span, cells);
    read_walls(block, span, cells);
    if (least < most) read_costs(block, span, cells);
}

void WalkGrid::read_walls(Point block, Point span, Point cells) {
    spread(flags_, key_.footprint.x, 1, std::bit_or());
    spread(flags_, key_.footprint.y, span.x, std::bit_or());
    std::array<std::uint64_t, 64> rows = {};
    flags_.resize(flags_.size() + 8);
    for (int y = 0; y < cells.y; ++y) {
        std::uint64_t walls = 0;
        for (int x = 0; x < cells.x; x += 8) {
            std::uint64_t eight = 0;
            std::memcpy(&eight, &flags_[y * span.x + x], sizeof eight);
            // The product gathers the lowest bit of each byte in the top byte.
            walls |= (eight / wall & 0x0101010101010101U) * 0x0102040810204080U >> 56U << x;
        }
        rows[y] = ~walls & ~std::uint64_t{0} >> (64 - cells.x);
    }
    for (int y = 0; y < 64; ++y) by_row_.word(block.x, block.y * 64 + y) = rows[y];
    transpose(rows);
    for (int x = 0; x < 64; ++x) by_column_.word(block.y, block.x * 64 + x) = rows[x];
}

// A footprint that comes in from the west newly covers its eastern column, and so on round.
void WalkGrid::read_one_ways(Block& block, Point span, Point cells) {
    block.shut.assign(std::size_t{64} * 64, Sides::none);
    const auto gather = [&](int length, int stride, Sides far, int far_offset, Sides near) {
        columns_ = flags_;
        spread(columns_, length, stride, std::bit_or());
        for (int y = 0; y < cells.y; ++y) {
            for (int x = 0; x < cells.x; ++x) {
                const int at = y * span.x + x;
                block.shut[within_block({x, y})] |=
                    (static_cast<Sides>(columns_[at + far_offset] % wall) & far) |
                    (static_cast<Sides>(columns_[at] % wall) & near);
            }
        }
    };
    gather(key_.footprint.y, span.x, Sides::left, key_.footprint.x - 1, Sides::right);
    gather(key_.footprint.x, 1, Sides::bottom, (key_.footprint.y - 1) * span.x, Sides::top);
}

void WalkGrid::read_costs(Point block, Point span, Point cells) {
    weights_.resize(tiles_.size());
    for (std::size_t i = 0; i < tiles_.size(); ++i) weights_[i] = grounds_[tiles_[i].index].cost;
    const auto higher = [](double a, double b) { return std::max(a, b); };
    spread(weights_, key_.footprint.x, 1, higher);
    spread(weights_, key_.footprint.y, span.x, higher);
    std::vector<double>& costs = blocks_[block.y * block_count_.x + block.x].costs;
    costs.resize(std::size_t{64} * 64);
    for (int y = 0; y < cells.y; ++y)
        std::copy_n(&weights_[y * span.x], cells.x, &costs[within_block({0, y})]);
}

void WalkGrid::flip(Point cell) {
    by_row_.flip(cell.x, cell.y);
    by_column_.flip(cell.y, cell.x);
}

std::uint64_t WalkGrid::stamp() const {
    std::uint64_t digest = tile_stamp_;
    for (const int part : {key_.footprint.x, key_.footprint.y}) digest = mix_bits(digest + part);
    for (const TileType type : types_met_) {
        const Ground& ground = grounds_[type.index];
        digest +=
            mix_bits(mix_bits(type.index * 32U + ground.blocks) + std::bit_cast<std::uint64_t>(ground.cost));
    }
    return digest;
}

std::size_t WalkGrid::bytes() const {
    std::size_t total = by_row_.bytes() + by_column_.bytes() + regions_.bytes() + bytes_of(blocks_) +
                        bytes_of(tiles_) + bytes_of(flags_) + bytes_of(columns_) + bytes_of(weights_);
    for (const Block& block : blocks_) total += bytes_of(block.costs) + bytes_of(block.shut);
    return total;
}

}  // namespace footwork::paths
