// What edits and queries share: the checks, and the way from a point to its bucket.
#pragma once

#include <footwork/spatial.hpp>

#include <algorithm>
#include <cmath>
#include <string_view>

namespace footwork {
namespace spatial {

[[noreturn]] void refuse_point(Vec2 point, std::string_view argument);
[[noreturn]] void refuse_distance(double distance, std::string_view argument);

inline bool is_usable(Vec2 point) {
    return std::fabs(point.x) <= SpatialHash::max_coordinate &&
           std::fabs(point.y) <= SpatialHash::max_coordinate;
}

inline void check_point(Vec2 point, std::string_view argument) {
    if (!is_usable(point)) refuse_point(point, argument);
}

inline void check_distance(double distance, std::string_view argument) {
    if (!(distance >= 0 && distance <= SpatialHash::anywhere)) refuse_distance(distance, argument);
}

inline double squared_distance(Vec2 a, Vec2 b) {
    const Vec2 offset = a - b;
    return offset.x * offset.x + offset.y * offset.y;
}

/// A little more than `distance`: enough to hold every point whose rounded square passes for it.
inline double padded(double distance) { return distance * (1 + 1e-12) + 1e-150; }

/// Buckets 2^32 apart share a key. That is harmless, since every query tests the points themselves.
inline std::uint64_t key_of(std::int64_t column, std::int64_t row) {
    return static_cast<std::uint64_t>(row) << 32U | static_cast<std::uint32_t>(column);
}

}  // namespace spatial

/// Never falls as the coordinate rises, which is all that exact queries need of it.
inline std::int64_t SpatialHash::bucket_line(double coordinate) const {
    const double scaled = std::min(std::max(coordinate * buckets_per_unit_, -0x1p61), 0x1p61);
    const auto whole = static_cast<std::int64_t>(scaled);
    return whole - static_cast<std::int64_t>(scaled < static_cast<double>(whole));
}

inline std::uint64_t SpatialHash::bucket_key(Vec2 point) const {
    return spatial::key_of(bucket_line(point.x), bucket_line(point.y));
}

/// Visits every bucket that may hold a point of the box. A box of more buckets than exist reads the list
/// of those that do, so empty space costs nothing.
template <class Visit>
void SpatialHash::each_bucket(Vec2 low, Vec2 high, Visit visit) const {
    const std::int64_t left = bucket_line(low.x);
    const std::int64_t bottom = bucket_line(low.y);
    const std::int64_t width = bucket_line(high.x) - left + 1;
    const std::int64_t height = bucket_line(high.y) - bottom + 1;
    if (static_cast<double>(width) * static_cast<double>(height) <= static_cast<double>(buckets_.size())) {
        for (std::int64_t row = bottom; row < bottom + height; ++row) {
            for (std::int64_t column = left; column < left + width; ++column) {
                const std::uint32_t place = bucket_places_.find(spatial::key_of(column, row));
                if (place != detail::IndexMap::absent) visit(buckets_[place]);
            }
        }
        return;
    }
    for (const Bucket& bucket : buckets_) {
        const std::int64_t across = static_cast<std::uint32_t>(bucket.key - left);
        const std::int64_t up = static_cast<std::uint32_t>((bucket.key >> 32U) - bottom);
        if (across < width && up < height) visit(bucket);
    }
}

}  // namespace footwork
