#pragma once

#include "bindings/common/rooms.hpp"
#include "bindings/lua/module.hpp"

namespace footwork::lua {

FOOTWORK_CLASS(RoomGraph, "Rooms");

}  // namespace footwork::lua
