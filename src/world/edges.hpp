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

    Edges shifted(Point offset) const { return Edges(hn::Add(lanes_, twice(offset))); }
    // The hull of this box and the same shifted.
    Edges swept(Point offset) const {
        const Lanes both = twice(offset);
        return Edges(hn::Add(lanes_, hn::And(both, hn::Xor(hn::BroadcastSignBit(both), far_lanes()))));
    }

    // Writes the whole box at once: a later read of it would wait for a narrower write to reach the cache.
    static void shift(Box& box, Point offset) {
        const Lanes moved = hn::Add(load(box), hn::AndNot(far_lanes(), twice(offset)));
        hn::StoreU(moved, Tag(), &box.x);
    }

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
