// Tile levels, bodies, and exact swept movement among them.
#pragma once

#include <footwork/geometry.hpp>
#include <footwork/world/vicinity.hpp>
#include <footwork/world/world.hpp>
