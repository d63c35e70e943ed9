#include "world/body_def.hpp"

#include "world/checks.hpp"

namespace footwork::detail {

void require_properties(const Contents& contents, const BodyDef& def) {
    constexpr int most = world_limits::body_size;
    require_range(def.width, "width", 1, most);
    require_range(def.height, "height", 1, most);
    require_range(def.step_size, "step_size", 0, most);
    require_range(def.offset.x, "offset.x", -most, most);
    require_range(def.offset.y, "offset.y", -most, most);
    require_sides(def.sides, "sides");
    require_dir(def.facing, "facing");
    contents.catalog->require(def.behaviour);
}

void prepare_properties(Contents& contents, std::uint32_t index, const BodyDef& def) {
    contents.bodies.profiles.reserve();
    contents.bodies.users.prepare(index, def.user);
    contents.bodies.owners.prepare(index, def.owner);
}

void set_properties(Contents& contents, std::uint32_t index, const BodyDef& def) {
    BodyTable& bodies = contents.bodies;
    Body& body = bodies.records[index];
    body.box.width = def.width;
    body.box.height = def.height;
    body.facing = def.facing;
    body.profile =
        bodies.profiles.acquire({.layers = def.layers,
                                 .mask = def.mask,
                                 .behaviour = def.behaviour,
                                 .dense = def.dense,
                                 .pushable = def.pushable,
                                 .ladder = def.ladder,
                                 .sides = def.sides,
                                 .step_size = def.step_size != 0 ? def.step_size : contents.scale.size().x,
                                 .offset = def.offset,
                                 .surface = def.surface});
    const Hooks& hooks = contents.catalog->hooks(def.behaviour);
    body.set(Body::owned, static_cast<bool>(def.owner));
    body.set(Body::asks_tiles, hooks.asks_entering);
    body.set(Body::asks_bodies, hooks.asks_crossing);
    body.set(Body::answers, hooks.answers);
    bodies.users.set(index, def.user);
    bodies.owners.set(index, def.owner);
}

BodyDef definition_of(const Contents& contents, std::uint32_t index) {
    const BodyTable& bodies = contents.bodies;
    const Body& body = bodies.records[index];
    const Profile& profile = bodies.profile(index);
    const Place place = bodies.place(index);
    return {.at = place.coord(),
            .width = body.box.width,
            .height = body.box.height,
            .dense = profile.dense,
            .pushable = profile.pushable,
            .sides = profile.sides,
            .layers = profile.layers,
            .mask = profile.mask,
            .step_size = profile.step_size,
            .facing = body.facing,
            .offset = profile.offset,
            .ladder = profile.ladder,
            .surface = profile.surface,
            .owner = bodies.owners[index],
            .behaviour = profile.behaviour,
            .user = bodies.users[index],
            .container = place.container};
}

}  // namespace footwork::detail
