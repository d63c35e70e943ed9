// The boxes of one cell of the body index, and the vector test of a query against them.
#pragma once

#include "world/edges.hpp"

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

// A box in the same units, in every lane.
class Probe {
public:
    Probe(BytePair first, BytePair last) : first_(spread(first)), last_(spread(last)) {}
    // From four edges that each fit a byte.
    explicit Probe(Edges::Lanes edges)
        : first_(pick(edges, byte_pair(0, 4))), last_(pick(edges, byte_pair(8, 12))) {}

    // The same box as the next cell to the east or north sees it.
    Probe from_next_cell(int east, int north) const {
        const Bytes shift = spread(byte_pair(east * 64, north * 64));
        return {hn::Sub(first_, shift), hn::Sub(last_, shift)};
    }

    // Two bits a lane, set where it lies apart from this box in x and in y.
    std::uint64_t misses(const Block& block) const {
        const auto apart = hn::Or(hn::Gt(load(block.first), last_), hn::Gt(first_, load(block.last)));
        return mask_bits(Tag(), apart);
    }

    void store(Block& block, unsigned lane) const {
        block.first[lane] = hn::GetLane(hn::BitCast(PairTag(), first_));
        block.last[lane] = hn::GetLane(hn::BitCast(PairTag(), last_));
    }

private:
    using Tag = hn::FixedTag<std::int8_t, 16>;
    using PairTag = hn::FixedTag<BytePair, 8>;
    using Bytes = hn::Vec<Tag>;

    Probe(Bytes first, Bytes last) : first_(first), last_(last) {}
    static Bytes spread(BytePair pair) { return hn::BitCast(Tag(), hn::Set(PairTag(), pair)); }
    static Bytes pick(Edges::Lanes edges, BytePair bytes) {
        return hn::TableLookupBytes(hn::BitCast(Tag(), edges), spread(bytes));
    }
    static Bytes load(const std::array<BytePair, Block::lanes>& pairs) {
        return hn::BitCast(Tag(), hn::Load(PairTag(), pairs.data()));
    }

    Bytes first_;
    Bytes last_;
};

// The lanes of one block that the query meets, as bits 0, 2, 4 and so on.
inline std::uint64_t hits(const Probe& probe, const Block& block) {
    return lanes_without(probe.misses(block)) & 0xFFFFU;
}

}  // namespace footwork::detail
