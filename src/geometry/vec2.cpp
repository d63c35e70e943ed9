#include <footwork/geometry/math.hpp>
#include <footwork/geometry/vec2.hpp>

#include <algorithm>
#include <cmath>

namespace footwork {
namespace {

// A power of two that brings the vector to a size whose square neither overflows nor vanishes.
double safe_scale(Vec2 vector) {
    const double larger = std::max(std::abs(vector.x), std::abs(vector.y));
    if (larger > 0x1p500) return 0x1p-600;
    return larger < 0x1p-500 ? 0x1p600 : 1;
}

}  // namespace

Vec2 Vec2::from_angle(double degrees, double length) {
    return Vec2{math::cos_degrees(degrees), math::sin_degrees(degrees)} * length;
}

double Vec2::magnitude() const {
    const double scale = safe_scale(*this);
    const Vec2 scaled = *this * scale;
    return std::sqrt(scaled.dot(scaled)) / scale;
}

Vec2 Vec2::normalized() const {
    const Vec2 scaled = *this * safe_scale(*this);
    const double length = std::sqrt(scaled.dot(scaled));
    return length == 0 ? Vec2{} : scaled / length;
}

double Vec2::dot(Vec2 other) const { return x * other.x + y * other.y; }
double Vec2::cross(Vec2 other) const { return x * other.y - y * other.x; }
double Vec2::angle() const { return math::wrap_degrees(math::atan2_degrees(y, x)); }

double manhattan_distance(Vec2 from, Vec2 to) { return std::abs(to.x - from.x) + std::abs(to.y - from.y); }
double chebyshev_distance(Vec2 from, Vec2 to) {
    return std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
}
double euclidean_distance(Vec2 from, Vec2 to) { return (to - from).magnitude(); }

Dir dir_to(Vec2 from, Vec2 to) { return dir_by_signs(to.x - from.x, to.y - from.y); }
Dir sector_to(Vec2 from, Vec2 to) { return from == to ? Dir::centre : dir_by_angle(angle_to(from, to)); }
double angle_to(Vec2 from, Vec2 to) { return (to - from).angle(); }

}  // namespace footwork
