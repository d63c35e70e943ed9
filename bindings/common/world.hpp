#pragma once

#include <footwork/world.hpp>

#include "bindings/common/schema.hpp"

namespace footwork::bindings {

template <class T>
inline constexpr bool is_registered = false;
template <class Tag>
inline constexpr bool is_registered<Registered<Tag>> = true;

FOOTWORK_NAMES(EventKind, bumped, entered, exited, crossed, uncrossed);
FOOTWORK_NAMES(Cause, sweep, jump, add, removal, edit);
FOOTWORK_NAMES(OnBlock, stop, slide, bounce);
FOOTWORK_NAMES(Verb, step, slide, relocate, move);
FOOTWORK_NAMES(FinalizeStatus, made, already, stale);

FOOTWORK_FIELDS(Surface, top, bottom, right, left);
FOOTWORK_FIELDS(WorldDef, tile_width, tile_height, seed);
FOOTWORK_FIELDS(LevelDef, open, fill);
FOOTWORK_FIELDS(TileDef, dense, sides, layers, trigger, ladder, surface, cost, behaviour, user, shape);
FOOTWORK_FIELDS(AreaDef, behaviour, user);
FOOTWORK_FIELDS(BodyDef, at, width, height, dense, pushable, sides, layers, mask, step_size, facing, offset,
                ladder, surface, owner, behaviour, user, container);
FOOTWORK_FIELDS(Place, x, y, z, container);
FOOTWORK_FIELDS(Event, kind, cause, side, z, mover, other, at, mover_user, other_user);
FOOTWORK_FIELDS(Encounter, kind, cause, side, z, mover, other, at, mover_user, other_user, self, partner,
                from, to);
FOOTWORK_FIELDS(Behaviour, cross, uncross, enter, exit, can_cross, can_uncross, can_enter, can_exit, crossed,
                uncrossed, entered, exited, bumped, crossing, uncrossing, entering, exiting, bump);
FOOTWORK_FIELDS(MoveOptions, on_block, facing, keep_facing, ask_in, ask_out, tell_arrivals, tell_departures,
                tell_bumps, ignore);
FOOTWORK_FIELDS(MoveResult, moved, distance, arrived, blocked_x, blocked_y, blocked, jumped, left_level,
                collider, events);
FOOTWORK_FIELDS(Trace, mover, old_loc, new_loc, loc, crossing, uncrossing, collider, result);
FOOTWORK_FIELDS(Filter, mask, tiles, areas, bodies, dense_only, except);
FOOTWORK_FIELDS(Around, grow, shift, extra, with_self);
FOOTWORK_FIELDS(CastFilter, mask, dense_only, tiles, bodies, except);
FOOTWORK_FIELDS(Hit, thing, at, side);

/// `by`, in whole pixels where the numbers allow, which spares the move its arithmetic on fractions.
inline Target by_numbers(double dx, double dy) {
    constexpr double most = world_limits::move;
    if (dx >= -most && dx <= most && dy >= -most && dy <= most) {
        const Point whole{static_cast<int>(dx), static_cast<int>(dy)};
        if (whole.x == dx && whole.y == dy) return by(whole);
    }
    return by(dx, dy);
}

}  // namespace footwork::bindings
