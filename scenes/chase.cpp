#include "scenes/chase.hpp"

namespace footwork::scenes {

Chase::Chase() {
    World& world = level.world;
    constexpr std::uint32_t tile_layer = 1;
    constexpr std::uint32_t body_layer = 2;
    std::vector<BodyId> bodies;
    world.bodies(bodies);
    for (const BodyId body : bodies) {
        BodyDef def = world.body_def(body);
        def.layers = body_layer;
        world.edit_body(body, def);
    }
    const BodyId body = world.add_body(
        {.at = {646, 352, 0}, .width = 20, .height = 24, .dense = true, .layers = 0, .mask = tile_layer});
    enemy = Platformer(body, {.move_speed = 3, .jump_speed = 14, .surfaces = level.hero.settings().surfaces});
    hunt = PlatformerFollower(level.hero.body(), {.nearest = true});
}

Events Chase::tick(const PlatformerInput& input, Pathfinder& paths) {
    constexpr int rest_after_catch = 60;
    const PlatformerStep step = level.tick(input);
    jumps += step.hero.jumped ? 1 : 0;
    enemy.tick(level.world, rest_ticks > 0 ? PlatformerInput{} : hunt.input(level.world, paths, enemy));
    if (rest_ticks > 0) {
        --rest_ticks;
    } else if (level.world.box(enemy.body()).overlaps(level.world.box(level.hero.body()))) {
        ++catches;
        rest_ticks = rest_after_catch;
    }
    return step.hero.events;
}

}  // namespace footwork::scenes
