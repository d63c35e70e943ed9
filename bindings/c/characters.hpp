#pragma once

#include "bindings/c/call.hpp"
#include "bindings/common/characters.hpp"

FOOTWORK_C_NATIVE(fw_platformer, footwork::Platformer);
