#include <footwork/compass/angles.hpp>
#include <footwork/geometry.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace footwork::compass {

double heading(double dx, double dz) {
    require_finite(dx, "dx");
    require_finite(dz, "dz");
    return math::atan2(0 - dx, 0 - dz);
}

double wrap(double angle) {
    require_finite(angle, "angle");
    // IEEE 754 defines the remainder exactly, so it is the same on every platform.
    return std::fabs(angle) <= math::pi ? angle : std::remainder(angle, 2 * math::pi);
}

double rel(double heading, double yaw) {
    require_finite(heading, "heading");
    require_finite(yaw, "yaw");
    return wrap(wrap(heading) - wrap(yaw));
}

double strip_t(double bearing, double half) {
    require_finite(bearing, "bearing");
    require_finite(half, "half");
    return bearing / std::max(half, 0.001);
}

int octant(double dx, double dz) {
    const double eighths = heading(dx, dz) / (math::pi / 4);
    return floor_mod(static_cast<int>(std::floor(eighths + 0.5)), 8);
}

std::string_view octant_name(int octant) {
    static constexpr std::array<std::string_view, 8> names{"N", "NW", "W", "SW", "S", "SE", "E", "NE"};
    if (octant < 0 || octant > 7) fail(ErrorCode::out_of_range, "octant must be from 0 to 7");
    return names[octant];
}

}  // namespace footwork::compass
