// The hot loop. A circle is tested on the rough positions, four at a time, which are a quarter the size of
// the true ones and so stay in the cache. The true ones are read only when a point is too near the rim to
// tell.
#include <hwy/cache_control.h>
#include <hwy/highway.h>

#include <bit>

#include "spatial/buckets.hpp"

namespace footwork {
namespace {

#if HWY_TARGET != HWY_SCALAR
namespace hn = hwy::HWY_NAMESPACE;

/// For each mask of four lanes: the lanes that are set, then how many those are.
struct Picks {
    alignas(16) std::array<std::array<std::uint32_t, 4>, 16> lanes{};
    std::array<std::uint8_t, 16> counts{};
};

constexpr Picks picks = [] {
    Picks table;
    for (std::uint32_t mask = 0; mask < 16; ++mask) {
        for (std::uint32_t lane = 0; lane < 4; ++lane) {
            if ((mask >> lane & 1U) != 0) table.lanes[mask][table.counts[mask]++] = lane;
        }
    }
    return table;
}();

/// The widest circle, in buckets, whose offsets fit 16 bits with some precision left.
constexpr double widest_rough_radius = 250;

/// A circle in whole steps, with a band round its rim that is wider than every rounding error. The steps
/// are as fine as lets an offset from the centre to any point near the circle fit 16 bits.
class RoughCircle {
public:
    /// Both are in buckets.
    RoughCircle(Vec2 centre, double radius)
        : dropped_bits_(1 + static_cast<int>(std::bit_width(static_cast<std::uint32_t>(radius + 1.01)))),
          bucket_steps_(spatial::rough_steps >> dropped_bits_) {
        const double scale = bucket_steps_;
        x_ = static_cast<std::uint32_t>(spatial::line_of(centre.x * scale));
        y_ = static_cast<std::uint32_t>(spatial::line_of(centre.y * scale));
        const double steps = radius * scale;
        constexpr double error = 1.5;  // each offset is less than one step out
        outer_ = static_cast<std::int32_t>((steps + error) * (steps + error)) + 1;
        inner_ = steps > error ? static_cast<std::int32_t>((steps - error) * (steps - error)) : 0;
    }

    /// Whether a point was picked that may be outside.
    bool unsure() const { return unsure_; }

    /// Writes the places of a run's points that may be inside, and returns the end of those.
    template <class Block>
    HWY_ATTR std::uint32_t* pick(std::uint64_t key, const Block* blocks, std::uint32_t first,
                                 std::uint32_t count, std::uint32_t* next) {
        const hn::FixedTag<std::uint32_t, 4> words;
        const hn::RebindToSigned<decltype(words)> squares;
        const hn::Repartition<std::uint16_t, decltype(words)> parts;
        const hn::RebindToSigned<decltype(parts)> offsets;
        const std::uint32_t x = x_ - static_cast<std::uint32_t>(key) * bucket_steps_;
        const std::uint32_t y = y_ - static_cast<std::uint32_t>(key >> 32U) * bucket_steps_;
        const auto centre = hn::BitCast(parts, hn::Set(words, y << 16U | (x & 0xFFFFU)));
        const auto outer = hn::Set(squares, outer_);
        const auto inner = hn::Set(squares, inner_);
        auto on_rim = hn::Lt(outer, inner);
        const std::uint32_t end = first + count;
        std::uint32_t start = first - first % Block::size;
        do {
            const std::uint32_t present =
                ((1U << std::min(end - start, Block::size)) - 1) & ~0U << first % Block::size;
            const std::uint32_t* rough = blocks[start / Block::size].rough.data();
            for (std::uint32_t lane = 0; lane < Block::size; lane += 4) {
                const std::uint32_t place = start + lane;
                const auto packed = hn::BitCast(parts, hn::Load(words, rough + lane));
                const auto offset =
                    hn::BitCast(offsets, hn::Sub(hn::ShiftRightSame(packed, dropped_bits_), centre));
                auto rest = hn::Zero(squares);
                const auto some =
                    hn::ReorderWidenMulAccumulate(squares, offset, offset, hn::Zero(squares), rest);
                const auto square = hn::RearrangeToOddPlusEven(some, rest);
                const auto inside = hn::Lt(square, outer);
                on_rim = hn::Or(on_rim, hn::Xor(inside, hn::Lt(square, inner)));
                std::array<std::uint8_t, 8> bits{};
                hn::StoreMaskBits(squares, inside, bits.data());
                const std::uint32_t mask = bits[0] & present >> lane;
                hn::StoreU(hn::Add(hn::Load(words, picks.lanes[mask].data()), hn::Set(words, place)), words,
                           next);
                next += picks.counts[mask];
            }
        } while ((start += Block::size) < end);
        unsure_ |= !hn::AllFalse(squares, on_rim);
        return next;
    }

private:
    int dropped_bits_;
    std::uint32_t bucket_steps_;
    std::uint32_t x_;  ///< Only the low 16 bits matter.
    std::uint32_t y_;
    std::int32_t outer_;
    std::int32_t inner_;
    bool unsure_ = false;
};
#endif

}  // namespace

void SpatialHash::gather_circle(Vec2 centre, double radius, Places& places) const {
    const double reach = spatial::padded(radius);
    const auto is_inside = [centre, limit = radius * radius](Vec2 point) {
        return spatial::squared_distance(point, centre) <= limit;
    };
#if HWY_TARGET != HWY_SCALAR
    const Vec2 middle = centre * buckets_per_unit_;
    if (!has_far_points_ && reach * buckets_per_unit_ <= widest_rough_radius && cell_size_ > 1e-100 &&
        std::max(std::fabs(middle.x), std::fabs(middle.y)) < spatial::near_buckets) {
        // Every bucket is found before any is read, so that their cache misses overlap.
        SmallVector<const Bucket*, 64> runs;
        each_bucket(centre - reach, centre + reach, [&](const Bucket& bucket) {
            const Block& block = blocks_[bucket.first / Block::size];
            hwy::Prefetch(&block.rough);
            hwy::Prefetch(&block.narrow_ids);
            hwy::Prefetch(&blocks_[(bucket.first + bucket.count - 1) / Block::size]);
            runs.push_back(&bucket);
        });
        RoughCircle circle(middle, radius * buckets_per_unit_);
        for (const Bucket* bucket : runs) {
            std::uint32_t* next = places.room_for(bucket->count + Block::size);
            places.end_at(circle.pick(bucket->key, blocks_.data(), bucket->first, bucket->count, next));
        }
        if (circle.unsure()) places.keep_if([&](std::uint32_t place) { return is_inside(points_[place]); });
        return;
    }
#endif
    gather(centre - reach, centre + reach, places, is_inside);
}

}  // namespace footwork
