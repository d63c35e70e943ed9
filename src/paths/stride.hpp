// What steps and followers share.
#pragma once

#include <footwork/paths/pathfinder.hpp>

namespace footwork::paths {

/// The corner at which a box has its centre on a point.
Point corner_for(const Box& box, Vec2 centre);

/// Whether a box can sweep to a corner and meet no tile and no solid side of the level.
bool clear_of_tiles(const World& world, const Box& box, int z, Point corner, std::uint32_t mask);

/// The gap in pixels from a box to a goal that is on its level: between the boxes, or else from its centre.
int gap_to(const World& world, const Box& box, const Goal& goal);

/// The gap past which step_away rests.
int safe_gap(const World& world, int within);

/// How far, in pixels, a walker looks for bodies that are in its way.
int sight_of(const World& world);

/// Adds the boxes of the bodies near a walker that could block it, but for its goal.
void add_bodies_nearby(const World& world, BodyId body, const Goal& goal, std::vector<Box>& boxes);

/// Legs for a body round the boxes of `avoid` or, if there is no such way, straight through them. Returns
/// whether it found a way round.
bool plan_round(const World& world, Pathfinder& paths, BodyId body, const Goal& goal, PathOptions options,
                std::span<const Box> avoid, Legs& out);

}  // namespace footwork::paths
