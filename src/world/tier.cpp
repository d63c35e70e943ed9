#include "world/tier.hpp"

#include <cmath>

namespace footwork::detail {

#if defined(__x86_64__) || defined(__aarch64__) || defined(__wasm__)
static_assert(HWY_TARGET != HWY_EMU128 && HWY_TARGET != HWY_SCALAR,
              "Highway has no vectors here, which is five times slower: add -mssse3 or -msimd128");
#endif

Tier::Tier(Point level_size, int shift, int size_limit, std::uint32_t capacity, std::uint32_t number)
    : shift_(shift),
      quad_limit_(cell_size()),
      size_limit_(size_limit),
      capacity_(capacity),
      slot_base_(number << slot_bits) {
    constexpr std::uint32_t most_cells = 1U << 24U;
    // One cell of margin on every side lets a quad go unchecked.
    const std::int64_t columns = ((level_size.x - 1) >> shift) + 3;
    const std::int64_t rows = ((level_size.y - 1) >> shift) + 3;
    if (columns * rows <= std::min(2 * capacity + 32, most_cells)) {
        stride_ = static_cast<std::uint32_t>(columns);
        cells_ = static_cast<std::uint32_t>(columns * rows);
    } else {
        cells_ = std::clamp(std::bit_ceil(capacity), 32U, most_cells);
        wrap_ = cells_ - 1;
        // Rows a golden section apart spread a line, a column or a clump evenly over the table.
        stride_ = static_cast<std::uint32_t>(cells_ * std::uint64_t{0x9E3779B9} >> 32U) | 1U;
    }
    const std::size_t room = cells_ + cells_ / 64 + 2;
    blocks_.reserve(room);
    ids_.reserve(room * Block::lanes);
    blocks_.resize(cells_);
    ids_.resize(std::size_t{cells_} * Block::lanes, no_index);
}

// A free block keeps the next free one in its first id, marked as a link so that it names no body.
[[gnu::noinline]] void Tier::add_free_block() {
    reserve_one_more(blocks_);
    ids_.reserve(blocks_.capacity() * Block::lanes);
    blocks_.emplace_back();
    ids_.resize(blocks_.size() * Block::lanes, no_index);
    give_block(static_cast<std::uint32_t>(blocks_.size() - 1));
}

[[gnu::noinline]] std::uint32_t Tier::take_block() {
    const auto guard =
        block_lock_ != nullptr ? std::unique_lock(*block_lock_) : std::unique_lock<std::mutex>();
    const std::uint32_t next = std::exchange(ids_[std::size_t{free_block_} * Block::lanes], no_index);
    return std::exchange(free_block_, next == no_index ? no_index : next - link);
}

[[gnu::noinline]] void Tier::give_block(std::uint32_t block) {
    const auto guard =
        block_lock_ != nullptr ? std::unique_lock(*block_lock_) : std::unique_lock<std::mutex>();
    ids_[std::size_t{block} * Block::lanes] = free_block_ == no_index ? no_index : link + free_block_;
    free_block_ = block;
}

void Tier::share_blocks(std::mutex* lock) {
    // Every block of a chain stands for at least seven bodies.
    const std::size_t most = cells_ + count_ / last_lane + 1;
    if (lock != nullptr) blocks_.reserve(most);
    while (lock != nullptr && blocks_.size() < most) add_free_block();
    block_lock_ = lock;
}

std::uint32_t Tier::next_block(std::uint32_t block) const {
    if (blocks_[block].first[last_lane] != Block::lowest) return no_index;
    return ids_[block * Block::lanes + last_lane] - link;
}

// Bits 0, 2, 4 and so on, a link included.
std::uint64_t Tier::used_lanes(std::uint32_t block) const {
    return hits(Probe(byte_pair(-127, -127), byte_pair(126, 126)), blocks_[block]);
}

void Tier::put(std::uint32_t slot, BytePair first, BytePair last, std::uint32_t id) {
    Block& block = blocks_[slot / Block::lanes];
    block.first[slot % Block::lanes] = first;
    block.last[slot % Block::lanes] = last;
    ids_[slot] = id;
}

void Tier::put_link(std::uint32_t block, std::uint32_t next) {
    const std::uint32_t slot = block * Block::lanes + last_lane;
    if (next == no_index) return clear(slot);
    put(slot, Block::lowest, Block::highest, link + next);
}

void Tier::transfer(std::uint32_t from, std::uint32_t to, std::vector<Body>& bodies) {
    const Block& block = blocks_[from / Block::lanes];
    put(to, block.first[from % Block::lanes], block.last[from % Block::lanes], ids_[from]);
    bodies[ids_[to]].slot = slot_base_ + to;
    clear(from);
}

void Tier::attach(std::uint32_t index, std::vector<Body>& bodies) {
    const Box box = bodies[index].box;
    const std::uint32_t head = cell(box.x >> shift_, box.y >> shift_);
    const std::uint32_t chain = next_block(head);
    std::uint32_t block = chain == no_index ? head : chain;
    std::uint64_t empty = ~used_lanes(block) & 0x5555U;
    if (empty == 0) [[unlikely]] {
        block = take_block();
        if (chain == no_index) {
            transfer(head * Block::lanes + last_lane, block * Block::lanes + 1, bodies);
        } else {
            put_link(block, chain);
        }
        put_link(head, block);
        empty = 1;
    }
    const std::uint32_t slot = block * Block::lanes + static_cast<unsigned>(std::countr_zero(empty)) / 2;
    ids_[slot] = index;
    write(slot, Edges(box));
    bodies[index].slot = slot_base_ + slot;
}

void Tier::insert(std::uint32_t index, std::vector<Body>& bodies) {
    attach(index, bodies);
    const Box& box = bodies[index].box;
    reach_ = std::max(reach_, std::max(box.width, box.height) - 1);
    quad_limit_ = cell_size() - reach_;
    ++count_;
}

void Tier::remove(const Body& body, std::vector<Body>& bodies) {
    detach(body, bodies);
    --count_;
}

void Tier::detach(const Body& body, std::vector<Body>& bodies) {
    const std::uint32_t slot = body.slot & slot_mask;
    const Box& box = body.box;
    const std::uint32_t head = cell(box.x >> shift_, box.y >> shift_);
    clear(slot);
    const std::uint32_t chain = next_block(head);
    if (chain == no_index) [[likely]] {
        return;
    }
    const std::uint32_t rest = next_block(chain);
    std::uint64_t spare = used_lanes(chain) & (rest == no_index ? 0x5555U : 0x1555U);
    const auto take_spare = [&] {
        const auto lane = static_cast<unsigned>(std::countr_zero(spare)) / 2;
        spare &= spare - 1;
        return chain * Block::lanes + lane;
    };
    if (slot / Block::lanes != chain) transfer(take_spare(), slot, bodies);
    if (rest == no_index && std::has_single_bit(spare)) {
        transfer(take_spare(), head * Block::lanes + last_lane, bodies);
    } else if (spare == 0) {
        put_link(head, rest);
        put_link(chain, no_index);
    } else {
        return;
    }
    give_block(chain);
}

[[gnu::flatten]] void Tier::change_cell(Body& body, Point offset, std::vector<Body>& bodies) {
    if (block_lock_ == nullptr) reserve_block();
    detach(body, bodies);
    Edges::shift(body.box, offset);
    attach(static_cast<std::uint32_t>(&body - bodies.data()), bodies);
}

}  // namespace footwork::detail
