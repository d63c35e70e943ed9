#include "paths/manoeuvre.hpp"

#include <algorithm>
#include <cmath>

namespace footwork::paths {
namespace {

// The tilt for the fastest speed from which the controller can still stop within `gap` pixels.
double tilt_to_stop(const Platformer& controller, int gap) {
    const PlatformerSettings& settings = controller.settings();
    if (gap == 0) return 0;
    if (controller.climbing()) return std::clamp(gap / std::max(settings.climb_speed, 1e-9), -1.0, 1.0);
    double braking = std::min(settings.acceleration, settings.deceleration);
    double top_speed = settings.move_speed;
    double conveyor = 0;
    for (const SurfaceRule& rule : settings.surfaces) {
        if ((rule.flags & controller.contacts().floor.flags) == 0) continue;
        braking *= rule.friction;
        top_speed *= rule.speed;
        conveyor += rule.conveyor;
    }
    const double speed = std::min<double>(std::sqrt(braking * std::abs(gap)), std::abs(gap));
    return std::clamp(((gap < 0 ? -speed : speed) - conveyor) / std::max(top_speed, 1e-9), -1.0, 1.0);
}

// Each way to steer through a flight that rises for about `rise` ticks.
void add_flights(Manoeuvre base, int rise, std::vector<Manoeuvre>& out) {
    const auto add = [&](int from, int until, int after) {
        base.x_from = from;
        base.x_until = until;
        base.x_after = after * base.x;
        out.push_back(base);
    };
    add(0, INT_MAX, 0);
    for (const int halves : {1, 2, 3}) add(0, (rise * halves + 1) / 2, 0);
    add(0, (rise + 1) / 2, -1);  // out round an edge, and back
    if (base.kind != LinkKind::jump) return;
    add(rise / 2, INT_MAX, 0);  // up past a ceiling's corner, and then across
    add(rise, INT_MAX, 0);
}

}  // namespace

PlatformerInput Manoeuvre::input(int tick, const Platformer& controller, Point at) const {
    PlatformerInput input{.x = tick < x_from ? 0 : tick < x_until ? x : x_after, .y = y};
    if (seek) input.x = tilt_to_stop(controller, *seek - at.x);
    input.drop = kind == LinkKind::drop && tick == 0;
    input.dash = kind == LinkKind::dash && tick == 0;
    if (kind == LinkKind::dash && tick > 0) input.y = 0;
    if (kind == LinkKind::jump && tick >= jump_at && tick - jump_at < jump_ticks) {
        const PlatformerSettings& settings = controller.settings();
        input.jump = tick == jump_at ||
                     controller.velocity().y > (settings.apex_half_gravity ? -settings.apex_speed : 0);
    }
    return input;
}

void list_manoeuvres(const PlatformerSettings& settings, Footing footing, int heading,
                     std::vector<Manoeuvre>& out) {
    const double rise_ticks = settings.gravity > 0 ? settings.jump_speed / settings.gravity : 10;
    const int rise = static_cast<int>(std::clamp(rise_ticks, 2.0, 1000.0));
    const bool airborne = footing == Footing::air || footing == Footing::brink;
    out.clear();
    for (const int x : {1, -1}) {
        if (footing == Footing::brink && x != heading) continue;
        if (airborne) {
            add_flights({.kind = LinkKind::fall, .x = x}, rise, out);
        } else if (footing != Footing::flight) {
            out.push_back({.kind = footing == Footing::ladder ? LinkKind::climb : LinkKind::walk, .x = x});
            out.push_back({.kind = LinkKind::drop, .x = x});
        }
        if (settings.dash_speed > 0) {
            for (const int y : {0, 1}) out.push_back({.kind = LinkKind::dash, .x = x, .y = y});
        }
        // Against its own speed a jump is no better than the one after it has turned round.
        if (settings.jump_speed == 0 || (footing == Footing::ground && x == -heading)) continue;
        add_flights({.kind = LinkKind::jump, .x = x}, rise, out);
        if (settings.variable_jump)
            out.push_back({.kind = LinkKind::jump, .x = x, .jump_ticks = (rise + 2) / 3});
        if (footing == Footing::brink && settings.coyote_ticks > 0) {
            for (const int wait : {(settings.coyote_ticks + 1) / 2, settings.coyote_ticks}) {
                out.push_back({.kind = LinkKind::jump, .x = x, .jump_at = wait});
            }
        }
    }
    if (airborne) {
        out.push_back({.kind = LinkKind::fall, .x = heading, .x_until = 1});
        out.push_back({.kind = LinkKind::fall, .x = heading, .x_until = 1, .x_after = -heading});
    }
    if (footing == Footing::brink) return;
    out.push_back({.kind = LinkKind::jump});
    out.push_back({.kind = LinkKind::drop});
    for (const int y : {1, -1}) out.push_back({.kind = LinkKind::climb, .y = y});
    if (settings.dash_speed > 0) out.push_back({.kind = LinkKind::dash, .y = 1});
}

}  // namespace footwork::paths
