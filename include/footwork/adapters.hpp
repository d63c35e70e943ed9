// Ties between a World and the modules that need none: tweens, the compass and rooms.
#pragma once

#include <footwork/adapters/area_rooms.hpp>
#include <footwork/adapters/body_marks.hpp>
#include <footwork/adapters/body_tweens.hpp>
#include <footwork/adapters/guide.hpp>
