// The rooms near one room, drawn in text.
#pragma once

#include <footwork/rooms.hpp>
#include <string>

namespace footwork::scenes {

/// Up to three rooms east and west and two north and south, by their numbers, with a legend below.
std::string draw_room_map(const RoomGraph& graph, ThingId centre);

}  // namespace footwork::scenes
