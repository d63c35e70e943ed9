// Bearings to the things that a game marks, for a strip, a radar or an arrow, after ludic.compass.
// It never draws.
#pragma once

#include <footwork/compass/angles.hpp>
#include <footwork/compass/compass.hpp>
#include <footwork/compass/layout.hpp>
