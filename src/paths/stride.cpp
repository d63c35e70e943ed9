#include "paths/stride.hpp"

#include <algorithm>
#include <cmath>

namespace footwork::paths {

Point corner_for(const Box& box, Vec2 centre) {
    return {static_cast<int>(std::floor(centre.x - box.width * 0.5)),
            static_cast<int>(std::floor(centre.y - box.height * 0.5))};
}

bool clear_of_tiles(const World& world, const Box& box, int z, Point corner, std::uint32_t mask) {
    const Point offset = corner - box.corner();
    if (std::max(std::abs(offset.x), std::abs(offset.y)) > world_limits::move) return false;
    return offset == Point{} || !world.cast(box, z, offset, {.mask = mask, .bodies = false});
}

int gap_to(const World& world, const Box& box, const Goal& goal) {
    if (goal.body() && world.place(goal.body()).on_level()) return bounds_dist(box, world.box(goal.body()));
    const Point offset = corner_for(box, goal.point(world)) - box.corner();
    return std::max(std::abs(offset.x), std::abs(offset.y));
}

int safe_gap(const World& world, int within) { return within > 0 ? within : 5 * world.tile_width(); }

int sight_of(const World& world) { return 8 * std::max(world.tile_width(), world.tile_height()); }

void add_bodies_nearby(const World& world, BodyId body, const Goal& goal, std::vector<Box>& boxes) {
    const BodyDef self = world.body_def(body);
    if (!self.dense) return;
    std::vector<Thing> things;
    world.bounds(body, things, {.grow = sight_of(world)},
                 {.mask = self.mask, .tiles = false, .areas = false, .dense_only = true});
    for (const Thing& thing : things) {
        const BodyId other = thing.body().value_or(body);
        const BodyDef def = world.body_def(other);
        if (other == goal.body() || other == self.owner || def.owner == body || def.sides == Sides::none)
            continue;
        boxes.push_back(world.box(other));
    }
}

bool plan_round(const World& world, Pathfinder& paths, BodyId body, const Goal& goal, PathOptions options,
                std::span<const Box> avoid, Legs& out) {
    const Box box = world.box(body);
    const int z = world.place(body).z;
    options.mask = world.body_def(body).mask;
    if (!avoid.empty()) {
        PathOptions whole_way = options;
        whole_way.nearest = false;
        paths.legs(world, box, z, goal, out, whole_way, avoid);
        if (out) return true;
    }
    paths.legs(world, box, z, goal, out, options);
    if (avoid.empty() || out.status != RouteStatus::partial) return false;
    // The goal is out of reach whatever the bodies do, so come as near as they allow.
    paths.legs(world, box, z, goal, out, options, avoid);
    return true;
}

}  // namespace footwork::paths
