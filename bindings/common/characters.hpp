#pragma once

#include <footwork/characters.hpp>

#include "bindings/common/world.hpp"

namespace footwork::bindings {

FOOTWORK_NAMES(Pose, standing, moving, jumping, falling, climbing, wall_sliding, dashing);
FOOTWORK_NAMES(Riders, on_top, overlapping, none);
FOOTWORK_NAMES(StepOn, overlapping, underfoot);
FOOTWORK_NAMES(StepKind, stepped_on, stepping_on, stepped_off);
FOOTWORK_NAMES(CameraBounds, none, level, area);

FOOTWORK_FIELDS(SurfaceRule, flags, friction, speed, conveyor);
FOOTWORK_FIELDS(PlatformerSettings, move_speed, acceleration, deceleration, air_control, gravity, fall_speed,
                jump_speed, variable_jump, jump_cut, coyote_ticks, jump_buffer_ticks, corner_correction,
                step_up, snap_down, climb_speed, lift_momentum, lift_memory_ticks, lift_speed_limit,
                apex_half_gravity, apex_speed, air_jumps, wall_slide_speed, wall_jump_speed, wall_jump_ticks,
                dash_speed, dash_ticks, dash_cooldown_ticks, air_dashes, push_speed, surfaces);
FOOTWORK_FIELDS(PlatformerInput, x, y, jump, dash, drop);
FOOTWORK_FIELDS(PlatformerResult, moved, jumped, air_jumped, wall_jumped, dashed, dropped, landed,
                hit_ceiling, hit_wall, left_level, landing_speed, events);
FOOTWORK_FIELDS(TopDownSettings, move_speed, acceleration, deceleration, nudge, push_speed, grid,
                grid_diagonals);
FOOTWORK_FIELDS(TopDownInput, x, y);
FOOTWORK_FIELDS(TopDownResult, moved, blocked, nudged, pushed, left_level, events);
FOOTWORK_FIELDS(Contact, thing, flags);
FOOTWORK_FIELDS(Contacts, floor, ceiling, left, right);
FOOTWORK_FIELDS(PushOptions, riders, keep_facing);
FOOTWORK_FIELDS(Crush, body, pusher, blocker, side);
FOOTWORK_FIELDS(PlatformMove, platform, target);
FOOTWORK_FIELDS(GroupPushResult, moved, events, crushes);
FOOTWORK_FIELDS(StepEvent, kind, body, on, ticks);
FOOTWORK_FIELDS(CameraSettings, width, height, follow, dead_zone, look_ahead, bounds);

}  // namespace footwork::bindings
