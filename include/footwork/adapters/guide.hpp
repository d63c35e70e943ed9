// Where an arrow should point: at the next corner or door of the real route, and not through the wall.
#pragma once

#include <footwork/adapters/area_rooms.hpp>
#include <footwork/paths/pathfinder.hpp>
#include <optional>

namespace footwork {

/// The next place on a body's way.
struct Guide {
    Coord at{};            ///< Where its centre should head; give it to compass::mark_at().
    double distance = 0;   ///< Pixels along the route, to the goal or else to the door that it leads to.
    bool is_goal = false;  ///< No corner or door comes before the goal.
};

/// The first corner of the body's route over the tiles. Nothing if there is no route, as between levels.
/// It searches at each call. Fails on a stale body.
std::optional<Guide> guide(const World& world, Pathfinder& paths, BodyId body, const Goal& goal,
                           const PathOptions& options = {});

/// The same by way of a room graph, which knows stairs, locked doors and the keys of `who`: the first
/// corner on the way to the next door.
std::optional<Guide> guide(const World& world, Pathfinder& paths, BodyId body, const Goal& goal,
                           const RoomGraph& graph, const AreaRooms& rooms, ThingId who = {},
                           const PathOptions& options = {});

}  // namespace footwork
