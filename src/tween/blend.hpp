// Blending, shared by the batched loops and the general path so that both give the same bits.
#pragma once

#include <footwork/tween/value.hpp>

#include <algorithm>
#include <cmath>
#include <string_view>

namespace footwork::tween {

inline double mix(double from, double to, double t) { return from + (to - from) * t; }

/// The nearest integer, halves away from zero, held within 64 bits.
inline std::int64_t nearest_whole(double value) {
    if (!(std::fabs(value) < 0x1p63)) return value < 0 ? INT64_MIN : INT64_MAX;
    const auto cut = static_cast<std::int64_t>(value);
    return cut + static_cast<std::int64_t>(2 * (value - static_cast<double>(cut)));
}

/// Rounds the way covered rather than the sum, so that large integers keep their low bits.
inline std::int64_t mix_whole(std::int64_t from, std::int64_t to, double t) {
    const auto gap = static_cast<double>(static_cast<std::uint64_t>(std::max(from, to)) - std::min(from, to));
    const double covered = (to < from ? -gap : gap) * t;
    const double rough = static_cast<double>(from) + covered;
    if (!(std::fabs(covered) < 0x1p62)) return nearest_whole(rough);
    const std::int64_t step = nearest_whole(covered);
    if (step > 0 ? from > INT64_MAX - step : from < INT64_MIN - step) return step > 0 ? INT64_MAX : INT64_MIN;
    return from + step;
}

/// Whether the gap between any two such values is finite.
inline bool is_usable(const detail::TweenValue& value) {
    return std::fabs(value.parts.x) <= 1e300 && std::fabs(value.parts.y) <= 1e300;
}

/// Fails, naming `argument`, unless is_usable().
void check_value(const detail::TweenValue& value, std::string_view argument);

/// Makes a number the kind of number that the type is.
void coerce(detail::TweenValue& value, const detail::TweenType& type);

/// Sets `value` to a share t of the way, by `lerp` if there is one and else by the type's own blend.
void blend(const detail::TweenType& type, const Lerp& lerp, const detail::TweenValue& from,
           const detail::TweenValue& to, double t, detail::TweenValue& value);

}  // namespace footwork::tween
