// Shortest routes on a world's tiles, flow fields, and the followers that walk them.
#pragma once

#include <footwork/paths/flow_field.hpp>
#include <footwork/paths/follower.hpp>
#include <footwork/paths/pathfinder.hpp>
#include <footwork/paths/platformer.hpp>
#include <footwork/paths/route.hpp>
#include <footwork/paths/steps.hpp>
