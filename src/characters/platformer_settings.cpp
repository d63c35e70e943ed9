#include <footwork/characters/platformer_settings.hpp>

#include "characters/numbers.hpp"
#include "characters/platformer_tick.hpp"

namespace footwork {
namespace {

// A jump that rises for n ticks, by n, n - 1, ... 1 times the gravity, is that many times n (n + 1) / 2 high.
void fit_jump(PlatformerSettings& settings, double height, double ticks) {
    settings.gravity = 2 * height / (ticks * (ticks + 1));
    settings.jump_speed = 2 * height / (ticks + 1);
}

}  // namespace

void characters::check(const PlatformerSettings& settings) {
    require_speed(settings.move_speed, "move_speed");
    require_speed(settings.acceleration, "acceleration");
    require_speed(settings.deceleration, "deceleration");
    require_speed(settings.air_control, "air_control");
    require_speed(settings.gravity, "gravity");
    require_speed(settings.fall_speed, "fall_speed");
    require_speed(settings.jump_speed, "jump_speed");
    require_speed(settings.climb_speed, "climb_speed");
    require_speed(settings.lift_speed_limit, "lift_speed_limit");
    require_speed(settings.apex_speed, "apex_speed");
    require_speed(settings.wall_slide_speed, "wall_slide_speed");
    require_speed(settings.wall_jump_speed, "wall_jump_speed");
    require_speed(settings.dash_speed, "dash_speed");
    require_speed(settings.push_speed, "push_speed");
    require_ticks(settings.coyote_ticks, "coyote_ticks");
    require_ticks(settings.jump_buffer_ticks, "jump_buffer_ticks");
    require_ticks(settings.lift_memory_ticks, "lift_memory_ticks");
    require_ticks(settings.air_jumps, "air_jumps");
    require_ticks(settings.wall_jump_ticks, "wall_jump_ticks");
    require_ticks(settings.dash_cooldown_ticks, "dash_cooldown_ticks");
    require_ticks(settings.air_dashes, "air_dashes");
    require_reach(settings.corner_correction, "corner_correction");
    require_reach(settings.step_up, "step_up");
    require_reach(settings.snap_down, "snap_down");
    require_share(settings.jump_cut, "jump_cut");
    require_range(settings.dash_ticks, 1, character_limits::ticks, "dash_ticks");
    for (const SurfaceRule& rule : settings.surfaces) {
        require_speed(rule.friction, "a surface's friction");
        require_speed(rule.speed, "a surface's speed");
        require_speed(std::abs(rule.conveyor), "a surface's conveyor");
    }
}

PlatformerSettings PlatformerSettings::rescaled(double tile_size, double ticks_per_second) const {
    const characters::Rescale scale(tile_size, ticks_per_second);
    PlatformerSettings to = *this;
    for (double* speed :
         {&to.move_speed, &to.fall_speed, &to.jump_speed, &to.climb_speed, &to.lift_speed_limit,
          &to.apex_speed, &to.wall_slide_speed, &to.wall_jump_speed, &to.dash_speed, &to.push_speed}) {
        *speed = scale.speed(*speed);
    }
    for (double* rate : {&to.acceleration, &to.deceleration, &to.gravity}) *rate = scale.acceleration(*rate);
    for (int* reach : {&to.corner_correction, &to.step_up, &to.snap_down}) *reach = scale.reach(*reach);
    for (int* ticks : {&to.coyote_ticks, &to.jump_buffer_ticks, &to.lift_memory_ticks, &to.wall_jump_ticks,
                       &to.dash_ticks, &to.dash_cooldown_ticks}) {
        *ticks = scale.ticks(*ticks);
    }
    for (SurfaceRule& rule : to.surfaces) rule.conveyor = scale.speed(rule.conveyor);
    if (gravity > 0 && jump_speed > 0) {
        const double rise_ticks = jump_speed / gravity;
        fit_jump(to, scale.length(jump_speed * (rise_ticks + 1) / 2), scale.duration(rise_ticks));
    }
    return to;
}

PlatformerSettings PlatformerSettings::with_jump(double height, int ticks) const {
    characters::require_positive(height, "height");
    characters::require_positive(ticks, "ticks");
    PlatformerSettings to = *this;
    fit_jump(to, height, ticks);
    return to;
}

}  // namespace footwork
