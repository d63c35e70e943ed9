// The boxes of one cell of the body index, and the vector test of a query against them.
#pragma once

#include <hwy/highway.h>

#include <array>
#include <cstdint>

namespace footwork::detail {

// An (x, y) pair of signed bytes, in 64ths of a cell from the cell's corner.
using BytePair = std::uint16_t;

constexpr BytePair byte_pair(int x, int y) { return static_cast<BytePair>((x & 0xFF) | (y & 0xFF) << 8); }

// The first and last pixels of eight boxes.
struct alignas(32) Block {
    static constexpr unsigned lanes = 8;
    static constexpr BytePair lowest = byte_pair(-128, -128);
    static constexpr BytePair highest = byte_pair(127, 127);

    std::array<BytePair, lanes> first{highest, highest, highest, highest, highest, highest, highest, highest};
    // An empty lane ends before any query begins.
    std::array<BytePair, lanes> last{lowest, lowest, lowest, lowest, lowest, lowest, lowest, lowest};
};

// Results have two bits a lane, for x and y. This keeps the low one of each lane in which neither is set.
constexpr std::uint64_t lanes_without(std::uint64_t misses) {
    return ~(misses | misses >> 1U) & 0x5555555555555555U;
}

#if HWY_TARGET != HWY_SCALAR

// A query box, in the same units.
class Probe {
public:
    Probe(BytePair first, BytePair last) : first_(spread(first)), last_(spread(last)) {}

    // The same box as the next cell to the east or north sees it.
    Probe from_next_cell(int east, int north) const {
        const Bytes shift = spread(byte_pair(east * 64, north * 64));
        return {hwy::HWY_NAMESPACE::Sub(first_, shift), hwy::HWY_NAMESPACE::Sub(last_, shift)};
    }

    // Two bits a lane, set where it lies apart from the query in x and in y.
    std::uint64_t misses(const Block& block) const {
        namespace hn = hwy::HWY_NAMESPACE;
        const auto apart = hn::Or(hn::Gt(load(block.first), last_), hn::Gt(first_, load(block.last)));
        std::array<std::uint8_t, 8> bits{};
        hn::StoreMaskBits(Tag(), apart, bits.data());
        return bits[0] | unsigned{bits[1]} << 8U;
    }

private:
    using Tag = hwy::HWY_NAMESPACE::FixedTag<std::int8_t, 16>;
    using PairTag = hwy::HWY_NAMESPACE::FixedTag<BytePair, 8>;
    using Bytes = hwy::HWY_NAMESPACE::Vec<Tag>;

    Probe(Bytes first, Bytes last) : first_(first), last_(last) {}
    static Bytes spread(BytePair pair) {
        return hwy::HWY_NAMESPACE::BitCast(Tag(), hwy::HWY_NAMESPACE::Set(PairTag(), pair));
    }
    static Bytes load(const std::array<BytePair, Block::lanes>& pairs) {
        return hwy::HWY_NAMESPACE::BitCast(Tag(), hwy::HWY_NAMESPACE::Load(PairTag(), pairs.data()));
    }

    Bytes first_;
    Bytes last_;
};

#else

// The same for a processor on which Highway has no 128-bit vectors.
class Probe {
public:
    Probe(BytePair first, BytePair last) : first_(first), last_(last) {}

    Probe from_next_cell(int east, int north) const {
        const auto shift = [&](BytePair pair) {
            return byte_pair(part(pair, 0) - east * 64, part(pair, 1) - north * 64);
        };
        return {shift(first_), shift(last_)};
    }

    std::uint64_t misses(const Block& block) const {
        std::uint64_t bits = 0;
        for (unsigned bit = 0; bit < 2 * Block::lanes; ++bit) {
            const bool apart = part(block.first[bit / 2], bit % 2) > part(last_, bit % 2) ||
                               part(first_, bit % 2) > part(block.last[bit / 2], bit % 2);
            bits |= std::uint64_t{apart} << bit;
        }
        return bits;
    }

private:
    static int part(BytePair pair, unsigned axis) { return static_cast<std::int8_t>(pair >> axis * 8); }

    BytePair first_;
    BytePair last_;
};

#endif

// The lanes of one block that the query meets, as bits 0, 2, 4 and so on.
inline std::uint64_t hits(const Probe& probe, const Block& block) {
    return lanes_without(probe.misses(block)) & 0xFFFFU;
}

}  // namespace footwork::detail
