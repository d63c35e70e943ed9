// Draws the jump arcs of several settings, and the platformer scene with the hero's scripted lap.
#include <string>
#include <vector>

#include "apps/picture/plot.hpp"
#include "apps/picture/world_picture.hpp"
#include "scenes/platformer.hpp"

namespace footwork::picture {
namespace {

// A jump at full running speed. `buttons` has a letter for each tick: j is jump, d is dash and jump, and a
// dot is neither. The last letter goes on.
Series jump_arc(const std::string& name, const PlatformerSettings& settings, const std::string& buttons) {
    World world;
    world.add_level(20, 10);
    Platformer hero(world.add_body({.at = {0, 0, 0}, .width = 16, .height = 16, .dense = true}), settings);
    hero.set_velocity({settings.move_speed, 0});
    Series arc{name, {{0, 0}}};
    for (std::size_t tick = 0; tick == 0 || !hero.grounded(); ++tick) {
        const char button = buttons[std::min(tick, buttons.size() - 1)];
        hero.tick(world, {.x = 1, .jump = button != '.', .dash = button == 'd'});
        const Vec2 corner = world.box(hero.body()).corner().vec2();
        arc.points.push_back({corner.x, corner.y});
    }
    return arc;
}

void draw_jump_arcs() {
    Canvas canvas(960, 480);
    draw_plot(canvas, {0, 0, 960, 480},
              {.title = "A running jump",
               .x_label = "distance (px)",
               .y_label = "height (px)",
               .series = {jump_arc("held", {}, "j"), jump_arc("let go", {}, "jjj."),
                          jump_arc("apex", {.apex_half_gravity = true}, "j"),
                          jump_arc("with_jump", PlatformerSettings().with_jump(80, 12), "j"),
                          jump_arc("air jump", {.air_jumps = 1}, "jjjjjjjjjjjj.j"),
                          jump_arc("dash", {.dash_speed = 16}, "jjjjjd")}});
    canvas.write_png("docs/pictures/jump_arcs.png");
}

void draw_platformer_lap() {
    scenes::PlatformerScene scene;
    WorldPicture picture(scene.world, 0, 1280);
    picture.draw_bodies(scene.world);
    for (int tick = 0; tick < scenes::scripted_ticks(); ++tick) {
        scene.tick(scenes::scripted_input(tick));
        picture.canvas().disc(picture.spot(scene.world.box(scene.hero.body()).centre()), 1.6, palette::red);
    }
    picture.canvas().write_png("docs/pictures/platformer.png");
}

}  // namespace
}  // namespace footwork::picture

int main() {
    footwork::picture::draw_jump_arcs();
    footwork::picture::draw_platformer_lap();
}
