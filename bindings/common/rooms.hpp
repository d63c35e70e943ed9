#pragma once

#include <footwork/rooms.hpp>

#include "bindings/common/schema.hpp"

namespace footwork::bindings {

using SurvivalSettings = survival::Settings;

FOOTWORK_NAMES(ThingKind, room, exit, creature, item);
FOOTWORK_NAMES(DoorState, open, closed, locked);
FOOTWORK_NAMES(RoomDirection, north, east, south, west, up, down, northwest, northeast, southeast, southwest,
               none);
FOOTWORK_NAMES(RoomRefusal, none, gone, queue_full, forbidden, ruled, cancelled, unstoppable, no_such_exit,
               not_here, leads_nowhere, impassable, door_closed, door_locked, door_open, no_door, no_key,
               nothing_to_do, unacceptable, not_accepted, containment_loop, diverted, no_route, too_deep);
FOOTWORK_NAMES(RoomHook, invoke, forbid, start_move, try_me, allows, acceptable, action_started, finish_move,
               dest_for, accept, exitfunc, enterfunc, departed, enter_room, arrived, announce_leave,
               after_move, action_finished, action_aborted, refused, idle, message, removed);
FOOTWORK_NAMES(survival::Posture, standing, sitting, lying);

FOOTWORK_FIELDS(RoomSettings, seed, ticks_per_second, queue_limit);
FOOTWORK_FIELDS(ThingDef, name, description, keywords, number, place, behaviour, listens, copy_of);
FOOTWORK_FIELDS(Door, state, key, hidden, closes_after);
FOOTWORK_FIELDS(ExitMessages, leave_msg, oleave_msg, arrive_msg);
FOOTWORK_FIELDS(ExitDef, from, to, name, description, keywords, speed, passable, door, messages, behaviour);
FOOTWORK_FIELDS(RoomResult, refusal, by, rule, reason);
FOOTWORK_FIELDS(RoomAction, name, target, text, value);
FOOTWORK_FIELDS(RoomRoute, exits, cost);
FOOTWORK_FIELDS(RoomCall, hook, self, who, exit, from, to, target, action, text, delay, value, refused,
                reason);
FOOTWORK_FIELDS(RoomActionDef, start, finish, abort, unstoppable);
FOOTWORK_FIELDS(SurvivalSettings, short_delay_min_ms, short_delay_max_ms, fight_delay_ms, dice, dice_sides,
                even_odds, extra_opponent, smoke_per_move, max_smoke, tracks_per_room, thirst_per_move,
                stress_per_move, stress_per_escape, max_need);
FOOTWORK_FIELDS(survival::Vitals, player, has_needs, posture, dodge, senses, reflexes, strength, endurance,
                max_load, thirst, stress, hunting);
FOOTWORK_FIELDS(survival::Biohazard, name, potency);
FOOTWORK_FIELDS(survival::Track, who, time_in, time_out, exit);

}  // namespace footwork::bindings
