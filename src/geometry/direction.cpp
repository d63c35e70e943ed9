#include <footwork/geometry/direction.hpp>
#include <footwork/geometry/error.hpp>
#include <footwork/geometry/math.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace footwork {
namespace {

constexpr std::array counter_clockwise{Dir::east, Dir::north_east, Dir::north, Dir::north_west,
                                       Dir::west, Dir::south_west, Dir::south, Dir::south_east};

// Eighths of a turn from east; 8 for centre.
int eighths(Dir dir) {
    if (!is_valid(dir)) fail(ErrorCode::invalid_argument, "dir is not one of the nine directions");
    return static_cast<int>(std::ranges::find(counter_clockwise, dir) - counter_clockwise.begin());
}

Dir at_eighths(int count) { return counter_clockwise[static_cast<std::size_t>(count & 7)]; }

}  // namespace

Dir dir_by_angle(double degrees) {
    require_finite(degrees, "degrees");
    return at_eighths((static_cast<int>(math::wrap_degrees(degrees) / 22.5) + 1) / 2);
}

double angle_of(Dir dir) { return eighths(dir) % 8 * 45; }

Dir turn(Dir dir, double degrees) {
    require_finite(degrees, "degrees");
    if (dir == Dir::centre) return dir;
    return at_eighths(eighths(dir) + static_cast<int>(std::fmod(degrees, 360) / 45));
}

const char* name_of(Dir dir) {
    constexpr std::array names{"east",       "north-east", "north",      "north-west", "west",
                               "south-west", "south",      "south-east", "centre"};
    return names[static_cast<std::size_t>(eighths(dir))];
}

}  // namespace footwork
