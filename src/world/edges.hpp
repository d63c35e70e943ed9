// A box in one vector, so that a move's arithmetic is done for its four edges at once.
#pragma once

// On a processor with no vectors, Highway then emulates 128 bits rather than offer one lane.
#define HWY_BROKEN_EMU128 0
#include <hwy/highway.h>

#include <array>
#include <bit>
#include <cstdint>
#include <footwork/geometry/box.hpp>

namespace footwork::detail {

namespace hn = hwy::HWY_NAMESPACE;

// One bit for each lane of a mask.
template <class Tag>
std::uint64_t mask_bits(Tag tag, hn::Mask<Tag> mask) {
    std::uint64_t bits = 0;
    hn::StoreMaskBits(tag, mask, reinterpret_cast<std::uint8_t*>(&bits));
    return bits;
}

// The first and the last pixel of a box: west, south, east, north.
class Edges {
public:
    using Tag = hn::FixedTag<std::int32_t, 4>;
    using Lanes = hn::Vec<Tag>;

    explicit Edges(Lanes lanes) : lanes_(lanes) {}
    explicit Edges(const Box& box) {
        const Lanes whole = load(box);
        lanes_ = hn::Add(hn::Add(whole, hn::ShiftLeftBytes<8>(Tag(), whole)), far_lanes());
    }

    Lanes lanes() const { return lanes_; }
    std::array<std::int32_t, 4> values() const {
        std::array<std::int32_t, 4> values{};
        hn::StoreU(lanes_, Tag(), values.data());
        return values;
    }

    // Whether it lies inside a level of that size, and is at most `most` pixels a side. An edge that has
    // overflowed is negative, so it fails too.
    bool fits(Point level_size, int most) const {
        const Lanes past_level = hn::Sub(lanes_, twice(level_size));
        const Lanes past_most = hn::Sub(hn::Sub(lanes_, corners(lanes_)), hn::Set(Tag(), most));
        return hn::AllTrue(Tag(),
                           hn::Lt(hn::AndNot(lanes_, hn::And(past_level, past_most)), hn::Zero(Tag())));
    }

    Edges shifted(Point offset) const { return Edges(hn::Add(lanes_, twice(offset))); }
    // The hull of this box and the same shifted.
    Edges swept(Point offset) const {
        const Lanes both = twice(offset);
        return Edges(hn::Add(lanes_, hn::And(both, hn::Xor(hn::BroadcastSignBit(both), far_lanes()))));
    }

    // dir_by_signs in four instructions: the lanes' signs are the bits of north, south, east and west.
    static Dir heading(Point offset) {
        const Lanes y_then_x = hn::Shuffle2301(twice(offset));
        const Lanes signs = hn::InterleaveLower(Tag(), hn::Neg(y_then_x), y_then_x);
        return static_cast<Dir>(mask_bits(Tag(), hn::Lt(signs, hn::Zero(Tag()))));
    }

    // Writes the whole box at once: a later read of it would wait for a narrower write to reach the cache.
    static void shift(Box& box, Point offset) {
        const Lanes moved = hn::Add(load(box), hn::AndNot(far_lanes(), twice(offset)));
        hn::StoreU(moved, Tag(), &box.x);
    }

    static bool corner_is_zero(Lanes lanes) { return hn::GetLane(hn::BitCast(PairTag(), lanes)) == 0; }
    // The corner in both halves.
    static Lanes corners(Lanes lanes) {
        return hn::BitCast(Tag(), hn::Broadcast<0>(hn::BitCast(PairTag(), lanes)));
    }

private:
    using PairTag = hn::FixedTag<std::uint64_t, 2>;

    static Lanes load(const Box& box) {
        static_assert(sizeof(Box) == 16);
        return hn::LoadU(Tag(), &box.x);
    }
    static Lanes twice(Point point) {
        return hn::BitCast(Tag(), hn::Set(PairTag(), std::bit_cast<std::uint64_t>(point)));
    }
    // -1 for the east and the north, else 0.
    static Lanes far_lanes() {
        alignas(16) static constexpr std::array<std::int32_t, 4> lanes{0, 0, -1, -1};
        return hn::Load(Tag(), lanes.data());
    }

    Lanes lanes_;
};

// Box::overlaps with no branch.
inline bool overlap(const Box& a, const Box& b) {
    return ((b.right() - 1 - a.x) | (a.right() - 1 - b.x) | (b.top() - 1 - a.y) | (a.top() - 1 - b.y)) >= 0;
}

}  // namespace footwork::detail
