#pragma once

// Movement on a graph of rooms and exits, for MUDs and text games, after HellMOO. It needs no tile world.

#include <footwork/rooms/directions.hpp>
#include <footwork/rooms/graph.hpp>
#include <footwork/rooms/hooks.hpp>
#include <footwork/rooms/survival.hpp>
#include <footwork/rooms/things.hpp>
