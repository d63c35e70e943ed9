#include "spatial/buckets.hpp"

namespace footwork {
namespace {

using Neighbour = SpatialHash::Neighbour;

constexpr std::size_t gather_batch = 64;

template <class Results>
auto to_vector(const Results& results) {
    return std::vector<typename Results::value_type>(results.begin(), results.end());
}

/// Keeps the `count` nearest, in order.
template <class Neighbours>
void keep_nearest(Neighbours& found, std::size_t count) {
    const auto nearer = [](const Neighbour& a, const Neighbour& b) {
        return a.distance != b.distance ? a.distance < b.distance : a.id < b.id;
    };
    const std::size_t size = found.size();
    count = std::min(count, size);
    constexpr std::size_t few = 32;
    if (size <= few) {
        // Counting each one's rank takes no branch, where a sort mispredicts once an item.
        std::array<float, few> keys{};
        for (std::size_t i = 0; i < size; ++i)
            keys[i] = static_cast<float>(std::min(found[i].distance, 1e38));
        std::fill(keys.begin() + size, keys.end(), std::numeric_limits<float>::max());
        std::array<std::uint32_t, few> ranks{};
        for (std::size_t i = 0; i < size; ++i) {
            for (std::size_t other = 0; other < few; ++other) ranks[other] += keys[i] < keys[other] ? 1 : 0;
        }
        std::uint64_t taken = 0;
        for (std::size_t i = 0; i < size; ++i) taken |= std::uint64_t{1} << ranks[i];
        const bool no_ties = taken + 1 == std::uint64_t{1} << size;
        if (no_ties) {
            const Neighbours unsorted = found;
            for (std::size_t i = 0; i < size; ++i) found[ranks[i]] = unsorted[i];
            found.truncate(count);
            return;
        }
    }
    std::nth_element(found.begin(), found.begin() + count, found.end(), nearer);
    found.truncate(count);
    std::sort(found.begin(), found.end(), nearer);
}

}  // namespace

/// Adds what `test(entry, result)` accepts among the buckets of a box. Every result is written and only
/// the count depends on the answer: a third of the points pass, which no branch predictor can follow.
template <class Results, class Test>
void SpatialHash::gather(Vec2 low, Vec2 high, Results& results, Test test) const {
    SmallVector<typename Results::value_type, gather_batch> batch;
    auto* const start = batch.data();
    std::size_t kept = 0;
    each_bucket(low, high, [&](const Bucket& bucket) {
        for (std::span<const Entry> left = entries_of(bucket); !left.empty();) {
            const std::size_t taken = std::min(left.size(), gather_batch / 2);
            std::size_t count = kept;
            for (const Entry& entry : left.first(taken)) count += test(entry, start[count]) ? 1 : 0;
            left = left.subspan(taken);
            kept = count;
            if (kept > gather_batch / 2) {
                results.append(std::span(start, kept));
                kept = 0;
            }
        }
    });
    results.append(std::span(start, kept));
}

void SpatialHash::find_around(Vec2 point, Found& found) const {
    spatial::check_point(point, "point");
    const double size = cell_size_;
    const Vec2 home{std::floor(point.x / size), std::floor(point.y / size)};
    const Vec2 slack = Vec2{std::fabs(point.x), std::fabs(point.y)} * 1e-12 + size * 1e-12;
    gather((home - 1) * size - slack, (home + 2) * size + slack, found, [=](const Entry& entry, Id& id) {
        id = entry.id;
        const Vec2 cells = entry.at / size;
        return std::max(std::fabs(std::floor(cells.x) - home.x), std::fabs(std::floor(cells.y) - home.y)) <=
               1;
    });
}

void SpatialHash::find_within(Vec2 centre, double radius, Found& found) const {
    spatial::check_point(centre, "centre");
    spatial::check_distance(radius, "radius");
    const double reach = spatial::padded(radius);
    gather(centre - reach, centre + reach, found,
           [centre, limit = radius * radius](const Entry& entry, Id& id) {
               id = entry.id;
               return spatial::squared_distance(entry.at, centre) <= limit;
           });
}

void SpatialHash::find_in_box(Vec2 low, Vec2 high, Found& found) const {
    spatial::check_point(low, "low");
    spatial::check_point(high, "high");
    if (low.x > high.x || low.y > high.y) fail(ErrorCode::invalid_argument, "low must not be above high");
    gather(low, high, found, [=](const Entry& entry, Id& id) {
        id = entry.id;
        const Vec2 above = entry.at - low;
        const Vec2 below = high - entry.at;
        return std::min(std::min(above.x, above.y), std::min(below.x, below.y)) >= 0;
    });
}

/// A radius that surely holds `count` points, from one point of each bucket.
double SpatialHash::radius_that_holds(Vec2 point, std::size_t count) const {
    if (count > buckets_.size()) return anywhere;
    std::vector<double> squares;
    squares.reserve(buckets_.size());
    for (const Bucket& bucket : buckets_) {
        squares.push_back(spatial::squared_distance(entries_[bucket.first].at, point));
    }
    const auto last = squares.begin() + static_cast<std::ptrdiff_t>(count - 1);
    std::nth_element(squares.begin(), last, squares.end());
    return spatial::padded(std::sqrt(*last));
}

/// Gathers a circle that should hold enough, judging by the point's own bucket, and widens it until it does.
void SpatialHash::find_nearest(Vec2 point, std::size_t count, double max_distance, std::optional<Id> except,
                               Neighbours& found) const {
    spatial::check_point(point, "point");
    spatial::check_distance(max_distance, "max_distance");
    count = std::min(count, size());
    if (count == 0) return;
    const std::size_t needed = count + (except ? 1 : 0);

    const std::uint32_t home = bucket_places_.find(bucket_key(point));
    const double crowd = home == detail::IndexMap::absent ? 1 : buckets_[home].count;
    const double hoped = 1.5 * static_cast<double>(needed) + 4;
    double radius = std::sqrt(hoped / (math::pi * crowd)) / buckets_per_unit_;
    for (;; radius *= 1.6) {
        const double across = 2 * radius * buckets_per_unit_;
        if (radius < max_distance && across * across > static_cast<double>(buckets_.size())) {
            radius = radius_that_holds(point, needed);
        }
        radius = std::min(radius, max_distance);
        const double reach = spatial::padded(radius);
        found.clear();
        gather(point - reach, point + reach, found,
               [point, limit = radius * radius](const Entry& entry, Neighbour& neighbour) {
                   const double square = spatial::squared_distance(entry.at, point);
                   neighbour = {entry.id, square};
                   return square <= limit;
               });
        if (found.size() >= needed || radius == max_distance) break;
    }
    if (except) {
        const auto* end = std::remove_if(found.begin(), found.end(),
                                         [&](const Neighbour& neighbour) { return neighbour.id == *except; });
        found.truncate(static_cast<std::size_t>(end - found.begin()));
    }
    keep_nearest(found, count);
    for (Neighbour& neighbour : found) neighbour.distance = std::sqrt(neighbour.distance);
}

void SpatialHash::get(Vec2 point, std::vector<Id>& found) const {
    Found ids;
    find_around(point, ids);
    found.assign(ids.begin(), ids.end());
}

std::vector<SpatialHash::Id> SpatialHash::get(Vec2 point) const {
    Found ids;
    find_around(point, ids);
    return to_vector(ids);
}

void SpatialHash::within(Vec2 centre, double radius, std::vector<Id>& found) const {
    Found ids;
    find_within(centre, radius, ids);
    found.assign(ids.begin(), ids.end());
}

std::vector<SpatialHash::Id> SpatialHash::within(Vec2 centre, double radius) const {
    Found ids;
    find_within(centre, radius, ids);
    return to_vector(ids);
}

void SpatialHash::in_box(Vec2 low, Vec2 high, std::vector<Id>& found) const {
    Found ids;
    find_in_box(low, high, ids);
    found.assign(ids.begin(), ids.end());
}

std::vector<SpatialHash::Id> SpatialHash::in_box(Vec2 low, Vec2 high) const {
    Found ids;
    find_in_box(low, high, ids);
    return to_vector(ids);
}

std::optional<Neighbour> SpatialHash::nearest(Vec2 point, double max_distance,
                                              std::optional<Id> except) const {
    Neighbours found;
    find_nearest(point, 1, max_distance, except, found);
    if (found.empty()) return std::nullopt;
    return found.front();
}

void SpatialHash::k_nearest(Vec2 point, std::size_t count, std::vector<Neighbour>& found, double max_distance,
                            std::optional<Id> except) const {
    Neighbours nearest;
    find_nearest(point, count, max_distance, except, nearest);
    found.assign(nearest.begin(), nearest.end());
}

std::vector<Neighbour> SpatialHash::k_nearest(Vec2 point, std::size_t count, double max_distance,
                                              std::optional<Id> except) const {
    std::vector<Neighbour> found;
    k_nearest(point, count, found, max_distance, except);
    return found;
}

}  // namespace footwork
