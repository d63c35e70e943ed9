#include <algorithm>
#include <footwork/adapters/guide.hpp>

namespace footwork {

std::optional<Guide> guide(const World& world, Pathfinder& paths, BodyId body, const Goal& goal,
                           const PathOptions& options) {
    const Legs legs = paths.legs(world, body, goal, options);
    if (!legs) return std::nullopt;
    const std::size_t last = legs.points.size() - 1;
    const Point corner = legs.points[std::min<std::size_t>(1, last)];
    return Guide{.at = {world.box(body).at(corner).centre(), world.coord(body).z},
                 .distance = legs.length,
                 .is_goal = last <= 1 && legs.status == RouteStatus::found};
}

std::optional<Guide> guide(const World& world, Pathfinder& paths, BodyId body, const Goal& goal,
                           const RoomGraph& graph, const AreaRooms& rooms, ThingId who,
                           const PathOptions& options) {
    const Coord from = world.coord(body);
    const Coord end = goal.point(world);
    if (from.z < 0 || end.z < 0) return std::nullopt;
    const std::optional<Coord> door = rooms.next_door(graph, world, from, end, who);
    if (!door) return std::nullopt;
    std::optional<Guide> next = guide(world, paths, body, *door, options);
    if (next && *door != end) next->is_goal = false;
    return next;
}

}  // namespace footwork
