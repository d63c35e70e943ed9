#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace footwork {

/// The way that an exit leads. The numbers are those of MUD area files.
enum class RoomDirection : std::uint8_t {
    north,
    east,
    south,
    west,
    up,
    down,
    northwest,
    northeast,
    southeast,
    southwest,
    none,  ///< An exit with any other name, such as "portal".
};

/// "north", "northeast", ...; empty for `none`.
std::string_view direction_name(RoomDirection direction);

/// South for north, down for up, ...; `none` for `none`.
RoomDirection opposite(RoomDirection direction);

/// Reads "north", "N", "ne" or "north-east", in any letter case. Anything else is `none`.
RoomDirection parse_room_direction(std::string_view word);

/// The most steps that one speedwalk may have.
inline constexpr std::size_t max_speedwalk_steps = 10'000;

/// Expands a speedwalk into single steps. Each leg is an optional count, then a direction, longest name
/// first: "2ne" is north-east twice, and "2n e" is north, north, east. Spaces, commas and semicolons may
/// stand between legs. Throws, naming the place, on anything else, on no steps and on too many.
std::vector<RoomDirection> parse_speedwalk(std::string_view text);

}  // namespace footwork
