// BYOND's step procedures: one sliding move each. `speed` is the most pixels that the body goes; 0 means its
// step size on each axis, so tile-sized steps stay on the grid. A body or a goal that is off every level, or
// on another one, gives no move. All fail on a stale body, and on a speed that is negative or NaN.
#pragma once

#include <footwork/paths/flow_field.hpp>
#include <footwork/paths/pathfinder.hpp>

namespace footwork {

/// Straight at the goal, whatever is in the way, and not past it.
MoveResult step_towards(World& world, BodyId body, const Goal& goal, double speed = 0);

/// Along the shortest route, round walls and the dense bodies nearby. No move if there is no path, or if
/// the gap to the goal is `within` pixels or less already; for a body, that is the gap between the boxes.
/// Each call searches: a Follower keeps its route.
MoveResult step_to(World& world, Pathfinder& paths, BodyId body, const Goal& goal, int within = 0,
                   double speed = 0);

/// In whichever of the eight directions ends furthest from `threat`. No move if none gains, or if the gap
/// is over `within` pixels already; 0 means five tiles.
MoveResult step_away(World& world, BodyId body, const Goal& threat, int within = 0, double speed = 0);

/// In one of the eight directions, drawn from World::random().
MoveResult step_rand(World& world, BodyId body, double speed = 0);

/// Along a flow field.
MoveResult step_along(World& world, BodyId body, const FlowField& field, double speed = 0);

}  // namespace footwork
