#pragma once

#include <hwy/cache_control.h>

#include <algorithm>
#include <bit>
#include <mutex>
#include <vector>

#include "world/block.hpp"
#include "world/body_table.hpp"
#include "world/choose.hpp"

namespace footwork::detail {

// A loose grid for bodies of like size. A body lives in the one cell that holds its corner, with its box
// inline, so a small move reads 2 by 2 cells and writes one lane. A level with far more cells than bodies
// wraps round a smaller table, so memory and snapshots follow the bodies. Results may therefore hold bodies
// that lie elsewhere, and a body twice: callers check the real box.
//
// A cell with more than eight bodies gives its last lane to a link, which every query hits. The block that
// it names is the only one of the chain that may have empty lanes.
class Tier {
public:
    // The 2 by 2 cells round a small query, and the lanes that it meets: 16 bits a cell.
    struct Quad {
        Probe probe;           // as the south-west cell sees the query
        std::uint32_t corner;  // that cell's number, before wrapping
        std::uint64_t hits;
    };

    // Cells are 2^shift pixels a side, and bodies at most `size_limit`, which is at most that.
    Tier(Point level_size, int shift, int size_limit, std::uint32_t capacity, std::uint32_t number);

    int size_limit() const { return size_limit_; }
    int cell_size() const { return 1 << shift_; }
    std::uint32_t count() const { return count_; }
    bool full() const { return count_ >= capacity_; }
    static std::uint32_t tier_of(std::uint32_t slot) { return slot >> slot_bits; }
    // Whether the slot is in a cell of the first tier, and not in a chain.
    bool in_first_cells(std::uint32_t slot) const { return slot < cells_ * Block::lanes; }

    // Whether `quad` can answer a query that lies inside the level.
    bool fits_quad(const Box& box) const { return box.width <= quad_limit_ && box.height <= quad_limit_; }
    int quad_limit() const { return quad_limit_; }
    Quad quad(const Box& box) const { return quad(box.corner(), Edges(box)); }
    // The corner comes by itself too, so that the loads need not wait for the vector arithmetic.
    Quad quad(Point box_corner, Edges box) const {
        const Edges::Lanes cells =
            hn::ShiftRightSame(hn::Sub(Edges::corners(box.lanes()), hn::Set(Edges::Tag(), reach_)), shift_);
        const Probe probe(hn::Sub(units(box), hn::ShiftLeft<6>(cells)));
        const std::uint32_t corner = first_of_quad(box_corner);
        const auto misses = [&](unsigned east, unsigned north) {
            const Block& block = blocks_[(corner + east + north * stride_) & wrap_];
            return probe.from_next_cell(static_cast<int>(east), static_cast<int>(north)).misses(block)
                   << (east + 2 * north) * 16;
        };
        return {probe, corner, lanes_without(misses(0, 0) | misses(1, 0) | misses(0, 1) | misses(1, 1))};
    }

    // The bit of a quad's hits that a slot in one of its cells has.
    std::uint64_t bit_of(const Quad& quad, std::uint32_t slot) const {
        const std::uint32_t step = (slot / Block::lanes - quad.corner) & wrap_;
        const std::uint32_t which = step + choose(step > 1, 2 - stride_, 0U);
        return std::uint64_t{1} << (which * 16 + slot % Block::lanes * 2);
    }

    // Calls visit(body index) for what a quad hit.
    template <class Visit>
    void visit_quad(const Quad& quad, const Visit& visit) const {
        for (std::uint64_t hits = quad.hits; hits != 0; hits &= hits - 1) {
            const auto bit = static_cast<unsigned>(std::countr_zero(hits));
            const unsigned east = bit >> 4U & 1U;
            const unsigned north = bit >> 5U;
            const std::uint32_t cell = (quad.corner + east + north * stride_) & wrap_;
            const std::uint32_t id = ids_[cell * Block::lanes + bit / 2 % Block::lanes];
            if (id < link) [[likely]] {
                visit(id);
            } else {
                visit_chain(id - link,
                            quad.probe.from_next_cell(static_cast<int>(east), static_cast<int>(north)),
                            visit);
            }
        }
    }

    // Whether the table is too large to stay in the nearer caches.
    bool large() const { return cells_ > 16384; }
    // Starts loading the cells that a short move from that corner will read.
    void prefetch(Point corner) const {
        const std::uint32_t first = first_of_quad(corner);
        for (const std::uint32_t row : {first, first + stride_}) {
            const std::uint32_t cell = std::min(row & wrap_, cells_ - 2);
            hwy::Prefetch(&blocks_[cell]);
            hwy::Prefetch(&blocks_[cell + 1]);
            hwy::Prefetch(&ids_[std::size_t{cell} * Block::lanes + last_lane]);
        }
    }

    // Calls visit(body index) for each body that may overlap any box.
    template <class Visit>
    [[gnu::noinline]] void scan(const Box& box, const Visit& visit) const {
        const int west = (box.x - reach_) >> shift_;
        const int south = (box.y - reach_) >> shift_;
        const int east = (box.right() - 1) >> shift_;
        const int north = (box.top() - 1) >> shift_;
        if (std::int64_t{east - west + 1} * (north - south + 1) > cells_) return visit_all(visit);
        for (int y = south; y <= north; ++y) {
            for (int x = west; x <= east; ++x) visit_chain(cell(x, y), probe_from(box, x, y), visit);
        }
    }

    template <class Visit>
    void visit_all(const Visit& visit) const {
        for (const std::uint32_t id : ids_) {
            if (id < link) visit(id);
        }
    }

    // Moves one of its bodies. If it fails, nothing has changed.
    void move(Body& body, Point offset, std::vector<Body>& bodies) {
        const Edges from(body.box);
        const Edges to = from.shifted(offset);
        if (!Edges::corner_is_zero(hn::ShiftRightSame(hn::Xor(from.lanes(), to.lanes()), shift_)))
            [[unlikely]] {
            return change_cell(body, offset, bodies);
        }
        const std::uint32_t slot = body.slot;
        Edges::shift(body.box, offset);
        write(slot, to);
    }

    void reserve_for(const Tier& other) {
        reserve_as(blocks_, other.blocks_);
        reserve_as(ids_, other.ids_);
    }
    // After this, one insert cannot fail.
    void reserve_block() {
        if (free_block_ == no_index) [[unlikely]] {
            add_free_block();
        }
    }
    // Whether bodies 256 px apart in y share no cell, so that threads can move them at once.
    bool separable() const { return wrap_ == no_index && shift_ <= 7 && cells_ >= 1024; }
    // Sets aside every block that its bodies could need, to be taken under that lock; null ends that.
    void share_blocks(std::mutex* lock);
    // These two keep the `slot` of every body that they move.
    void insert(std::uint32_t index, std::vector<Body>& bodies);
    void remove(const Body& body, std::vector<Body>& bodies);

private:
    static constexpr unsigned slot_bits = 28;
    static constexpr std::uint32_t slot_mask = (1U << slot_bits) - 1;
    static constexpr std::uint32_t link = 1U << 31U;  // an id from here up names a block, or is no_index
    static constexpr unsigned last_lane = Block::lanes - 1;

    // Pixels to 64ths of a cell, rounded down. Cells are at least 16 px, and pixels fit 30 bits.
    Edges::Lanes units(Edges box) const {
        return hn::ShiftRightSame(hn::ShiftLeft<2>(box.lanes()), shift_ - 4);
    }
    std::uint32_t number(int x, int y) const {
        return static_cast<std::uint32_t>(y + 1) * stride_ + static_cast<std::uint32_t>(x + 1);
    }
    std::uint32_t first_of_quad(Point corner) const {
        return number((corner.x - reach_) >> shift_, (corner.y - reach_) >> shift_);
    }
    // Cells far past the side of a level that does not wrap share the last one.
    std::uint32_t cell(int x, int y) const { return std::min(number(x, y) & wrap_, cells_ - 1); }
    Probe probe_from(const Box& box, int cell_x, int cell_y) const {
        const auto pair = [&](int x, int y) {
            const auto part = [&](int pixels, int cell_along) {
                const std::int64_t offset = pixels - std::int64_t{cell_along} * cell_size();
                return static_cast<int>(std::clamp<std::int64_t>(offset * 64 >> shift_, -127, 126));
            };
            return byte_pair(part(x, cell_x), part(y, cell_y));
        };
        return {pair(box.x, box.y), pair(box.right() - 1, box.top() - 1)};
    }

    template <class Visit>
    void visit_chain(std::uint32_t block, const Probe& probe, const Visit& visit) const {
        while (block != no_index) {
            const std::uint32_t* ids = &ids_[std::size_t{block} * Block::lanes];
            std::uint64_t bits = hits(probe, blocks_[block]);
            for (block = no_index; bits != 0; bits &= bits - 1) {
                const std::uint32_t id = ids[std::countr_zero(bits) / 2];
                if (id < link) {
                    visit(id);
                } else {
                    block = id - link;
                }
            }
        }
    }

    void write(std::uint32_t slot, Edges box) {
        const Edges::Lanes edges = units(box);
        const Edges::Lanes origin = hn::And(Edges::corners(edges), hn::Set(Edges::Tag(), ~63));
        Probe(hn::Sub(edges, origin)).store(blocks_[(slot & slot_mask) / Block::lanes], slot % Block::lanes);
    }
    void change_cell(Body& body, Point offset, std::vector<Body>& bodies);
    void attach(std::uint32_t index, std::vector<Body>& bodies);
    void detach(const Body& body, std::vector<Body>& bodies);
    void add_free_block();
    std::uint32_t take_block();
    void give_block(std::uint32_t block);
    std::uint32_t next_block(std::uint32_t block) const;
    std::uint64_t used_lanes(std::uint32_t block) const;
    void put(std::uint32_t slot, BytePair first, BytePair last, std::uint32_t id);
    void put_link(std::uint32_t block, std::uint32_t next);
    void clear(std::uint32_t slot) { put(slot, Block::highest, Block::lowest, no_index); }
    void transfer(std::uint32_t from, std::uint32_t to, std::vector<Body>& bodies);

    std::vector<Block> blocks_;  // the cells, then the blocks of chains
    std::vector<std::uint32_t> ids_;
    std::mutex* block_lock_ = nullptr;
    int shift_;
    int reach_ = 0;   // the largest size that it has held, less one
    int quad_limit_;  // the largest query that always fits 2 by 2 cells
    std::uint32_t stride_ = 0;
    std::uint32_t wrap_ = no_index;
    std::uint32_t cells_ = 0;
    std::uint32_t count_ = 0;
    std::uint32_t free_block_ = no_index;
    int size_limit_;
    std::uint32_t capacity_;
    std::uint32_t slot_base_;
};

}  // namespace footwork::detail
