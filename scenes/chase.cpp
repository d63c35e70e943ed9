#include "scenes/chase.hpp"

#include <algorithm>

namespace footwork::scenes {
namespace {

constexpr Coord enemy_home{118, 352, 0};

bool touches_a_hazard(const PlatformerScene& level, BodyId body) {
    std::vector<Thing> things;
    level.world.bounds(body, things);
    return std::ranges::any_of(things, [&](Thing thing) {
        return level.piece(thing) == Piece::spikes || level.piece(thing) == Piece::crusher;
    });
}

}  // namespace

Chase::Chase() {
    BodyDef hero = level.world.body_def(level.hero.body());
    hero.layers = 2;
    level.world.edit_body(level.hero.body(), hero);
    const BodyId body = level.world.add_body(
        {.at = enemy_home, .width = 20, .height = 24, .dense = true, .layers = 0, .mask = ~hero.layers});
    enemy = Platformer(body, {.move_speed = 3, .jump_speed = 14, .surfaces = level.hero.settings().surfaces});
    hunt = PlatformerFollower(level.hero.body(), {.nearest = true, .pushables = true}, 20);
}

Events Chase::tick(const PlatformerInput& input, Pathfinder& paths) {
    constexpr int rest_after_catch = 60;
    const PlatformerStep step = level.tick(input);
    jumps += step.hero.jumped ? 1 : 0;
    enemy.tick(level.world, rest_ticks > 0 ? PlatformerInput{} : hunt.input(level.world, paths, enemy));
    if (touches_a_hazard(level, enemy.body())) {
        level.world.relocate(enemy.body(), to(enemy_home));
        enemy.reset();
    }
    if (rest_ticks > 0) {
        --rest_ticks;
    } else if (level.world.box(enemy.body()).overlaps(level.world.box(level.hero.body()))) {
        ++catches;
        rest_ticks = rest_after_catch;
    }
    return step.hero.events;
}

}  // namespace footwork::scenes
