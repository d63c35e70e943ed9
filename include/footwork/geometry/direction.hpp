#pragma once

#include <cstdint>

namespace footwork {

/// A direction, or one of the nine anchors of a box, in BYOND's bits. North is +y.
enum class Dir : std::uint8_t {
    centre = 0,
    north = 1,
    south = 2,
    east = 4,
    west = 8,
    north_east = 5,
    south_east = 6,
    north_west = 9,
    south_west = 10,
};

/// A set of the sides of a box, in the bits of the directions that they face.
enum class Sides : std::uint8_t { none = 0, top = 1, bottom = 2, right = 4, left = 8, all = 15 };

constexpr Sides operator|(Sides a, Sides b) {
    return static_cast<Sides>(static_cast<unsigned>(a) | static_cast<unsigned>(b));
}
constexpr Sides operator&(Sides a, Sides b) {
    return static_cast<Sides>(static_cast<unsigned>(a) & static_cast<unsigned>(b));
}
constexpr Sides operator~(Sides sides) { return static_cast<Sides>(static_cast<unsigned>(sides) ^ 15U); }
constexpr Sides& operator|=(Sides& a, Sides b) { return a = a | b; }

/// Whether `set` holds every side of `wanted`.
constexpr bool has(Sides set, Sides wanted) { return (set & wanted) == wanted; }
/// The side that faces a direction; two for a diagonal.
constexpr Sides sides_of(Dir dir) { return static_cast<Sides>(dir); }

/// Whether the value is one of the nine named ones.
constexpr bool is_valid(Dir dir) {
    const auto bits = static_cast<unsigned>(dir);
    return bits < 12 && (bits & 3U) != 3;
}
/// Whether the value holds only the four sides' bits.
constexpr bool is_valid(Sides sides) { return sides <= Sides::all; }

/// A direction's part along each axis: -1, 0 or 1.
constexpr int x_of(Dir dir) { return (static_cast<int>(dir) >> 2 & 1) - (static_cast<int>(dir) >> 3 & 1); }
constexpr int y_of(Dir dir) { return (static_cast<int>(dir) & 1) - (static_cast<int>(dir) >> 1 & 1); }

/// The direction by the signs of an offset (MoveLib3's getDir); centre for none.
template <class X, class Y>
constexpr Dir dir_by_signs(X dx, Y dy) {
    return static_cast<Dir>(int{dy > 0} | int{dy < 0} << 1 | int{dx > 0} << 2 | int{dx < 0} << 3);
}

/// The direction turned half way round.
constexpr Dir opposite(Dir dir) {
    const auto bits = static_cast<unsigned>(dir);
    return static_cast<Dir>((bits & 5U) << 1U | (bits & 10U) >> 1U);
}

/// The direction whose 45 degree sector holds the angle; a tie takes the counter-clockwise one.
/// Fails on NaN and infinity.
Dir dir_by_angle(double degrees);
/// Degrees counter-clockwise from east, in [0, 360); 0 for centre.
double angle_of(Dir dir);
/// Turns counter-clockwise by `degrees`, cut toward zero to a multiple of 45. Centre stays centre.
/// Fails on NaN and infinity.
Dir turn(Dir dir, double degrees);
/// "north", "south-west", "centre" and so on.
const char* name_of(Dir dir);

}  // namespace footwork
