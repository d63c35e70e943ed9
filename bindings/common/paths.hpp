#pragma once

#include <footwork/paths.hpp>

#include "bindings/common/world.hpp"

namespace footwork::bindings {

using WalkKind = Follower::Kind;

FOOTWORK_NAMES(RouteStatus, no_path, found, partial, start_blocked, goal_blocked);
FOOTWORK_NAMES(WalkStatus, walking, arrived, no_path, lost);
FOOTWORK_NAMES(WalkKind, to, towards, away, random);

FOOTWORK_FIELDS(PathOptions, width, height, mask, diagonals, tile_costs, nearest, smooth);
FOOTWORK_FIELDS(Route, status, length, cost, corners);
FOOTWORK_FIELDS(Legs, status, length, points);
FOOTWORK_FIELDS(PlatformerRouteOptions, within, nearest, tile_costs, pushables, budget);
FOOTWORK_FIELDS(WalkDef, speed, delay, within, stuck_ticks, path);
FOOTWORK_FIELDS(WalkResult, status, arrived, replanned, moved, events);

}  // namespace footwork::bindings
