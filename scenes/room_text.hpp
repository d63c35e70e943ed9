// What a player is shown of a graph of rooms. Every function gives whole lines that are safe on a terminal.
#pragma once

#include <footwork/rooms.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace footwork::scenes {

/// A text of several lines, such as a description.
std::string printable_lines(std::string_view text);

/// "a, b, c".
std::string listed_names(const RoomGraph& graph, const std::vector<ThingId>& things);

/// The name and number of the viewer's room, its description, its exits and what is in it.
std::string describe_room(const RoomGraph& graph, ThingId viewer);

/// A thing's description, and what it holds or where it leads.
std::string describe_thing(const RoomGraph& graph, ThingId thing);

/// A line for each visible exit of a room.
std::string describe_exits(const RoomGraph& graph, ThingId room);

/// The tracks in the viewer's room, newest first; only those whose maker's name holds `words`, if given.
std::string describe_tracks(const RoomGraph& graph, ThingId viewer, std::string_view words);

/// The text with its ASCII letters in lower case.
std::string lower_cased(std::string_view text);

}  // namespace footwork::scenes
