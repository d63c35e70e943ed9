#include "paths/checks.hpp"
#include "paths/search.hpp"
#include "paths/stride.hpp"

#include <footwork/paths/steps.hpp>

namespace footwork {
namespace paths {
namespace {

int step_size_of(const World& world, BodyId body) {
    const int size = world.body_def(body).step_size;
    return size > 0 ? size : world.tile_width();
}

// A stride in the direction of `offset`: `speed` along the line, or the step size along the longer axis.
Vec2 stride(const World& world, BodyId body, Point offset, double speed) {
    if (speed > 0) return offset.vec2() * speed / offset.vec2().magnitude();
    return offset.vec2() * step_size_of(world, body) / std::max(std::abs(offset.x), std::abs(offset.y));
}

MoveResult stride_to(World& world, BodyId body, Point corner, double speed) {
    const Point offset = corner - world.box(body).corner();
    if (offset == Point{}) return {};
    const Vec2 step = stride(world, body, offset, speed);
    const bool reaches = step.dot(step) >= offset.vec2().dot(offset.vec2());
    return world.slide(body, reaches ? to(corner.vec2()) : by(step));
}

// The goal's point, if it is on the body's level.
std::optional<Coord> in_reach(const World& world, BodyId body, const Goal& goal, double speed) {
    require_speed(speed);
    const int z = world.place(body).z;
    const Coord point = goal.point(world);
    if (z < 0 || point.z != z) return std::nullopt;
    return point;
}

}  // namespace
}  // namespace paths

MoveResult step_towards(World& world, BodyId body, const Goal& goal, double speed) {
    const std::optional<Coord> point = paths::in_reach(world, body, goal, speed);
    if (!point) return {};
    return paths::stride_to(world, body, paths::corner_for(world.box(body), *point), speed);
}

MoveResult step_to(World& world, Pathfinder& paths, BodyId body, const Goal& goal, int within, double speed) {
    paths::require_size(within, "within", 0);
    if (!paths::in_reach(world, body, goal, speed) || paths::gap_to(world, world.box(body), goal) <= within)
        return {};
    std::vector<Box> bodies;
    paths::add_bodies_nearby(world, body, goal, bodies);
    // With no memory of its route it keeps to the cells, where each step is sure to bring it nearer.
    Legs legs;
    paths::plan_round(world, paths, body, goal, {.smooth = false}, bodies, legs);
    if (legs.points.size() < 2) return {};
    return paths::stride_to(world, body, legs.points[1], speed);
}

MoveResult step_away(World& world, BodyId body, const Goal& threat, int within, double speed) {
    paths::require_size(within, "within", 0);
    const std::optional<Coord> point = paths::in_reach(world, body, threat, speed);
    const Box box = world.box(body);
    if (!point || paths::gap_to(world, box, threat) > paths::safe_gap(world, within)) return {};
    const Vec2 away = box.centre() - point->vec2();
    double furthest = away.dot(away);
    std::optional<Point> best;
    for (const Point way : paths::grid_steps) {
        // A slow body looks two pixels ahead, since its next step may be all fraction.
        const Vec2 step = paths::stride(world, body, way, speed > 0 ? std::max(speed, 2.0) : 0);
        const MoveResult result = world.trace(body, by(step)).result;
        const Vec2 end = away + (result.arrived ? step : result.moved.vec2());
        if (result.left_level || end.dot(end) <= furthest) continue;
        furthest = end.dot(end);
        best = way;
    }
    if (!best) return {};
    return world.slide(body, by(paths::stride(world, body, *best, speed)));
}

MoveResult step_rand(World& world, BodyId body, double speed) {
    paths::require_speed(speed);
    if (!world.place(body).on_level()) return {};
    return world.slide(body,
                       by(paths::stride(world, body, paths::grid_steps[world.random().below(8)], speed)));
}

MoveResult step_along(World& world, BodyId body, const FlowField& field, double speed) {
    paths::require_speed(speed);
    const std::optional<Point> corner = field.waypoint(world, body);
    if (!corner) return {};
    return paths::stride_to(world, body, *corner, speed);
}

}  // namespace footwork
