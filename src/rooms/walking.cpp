// A move through an exit, in HellMOO's order.
#include "rooms/pipeline.hpp"

namespace footwork {
namespace detail {

// With no exit, the name alone is queued.
Verdict RoomPipeline::invoke(ThingId who, ThingId exit, std::string_view name) {
    if (exit) {
        const Passage passage{who, exit, store_.location(who), store_.destination(exit.index)};
        if (Verdict result = ask(RoomHook::invoke, exit, passage); !result) {
            tell(who, result->reason);
            return result;
        }
        if (!store_.contains(exit)) return room_refusal(RoomRefusal::gone, exit);
    }
    if (!store_.nodes[who.index].in_party) return queue_move(who, exit, name);

    if (!has_room(who)) return room_refusal(RoomRefusal::queue_full, who);
    const std::string kept_name = exit ? store_.labels(exit).name : std::string(name);
    const auto members = companions(who, store_.heading(who.index));
    Verdict result = queue_move(who, exit, kept_name);
    for (const ThingId member : members) {
        if (store_.contains(member)) queue_move(member, exit, kept_name);
    }
    return result;
}

Verdict RoomPipeline::resolve_exit(ThingId who, const Task& task, ThingId& exit) {
    if (task.target) {
        exit = task.target;
        if (store_.contains(exit) && store_.nodes[exit.index].kind == ThingKind::exit) return {};
        return room_refusal(RoomRefusal::gone, exit);
    }
    exit = store_.find_exit(store_.nodes[who.index].place, task.text());
    if (exit) return {};
    if (task.action == move_action) clear_queue(who);
    return room_refusal(RoomRefusal::no_such_exit, store_.location(who));
}

Verdict RoomPipeline::still_at(ThingId exit, ThingId who) const {
    if (!store_.contains(who)) return room_refusal(RoomRefusal::gone, who);
    if (!store_.contains(exit)) return room_refusal(RoomRefusal::gone, exit);
    const ThingSlot room = store_.nodes[who.index].place;
    if (room == no_thing || room != store_.nodes[exit.index].place)
        return room_refusal(RoomRefusal::not_here, exit);
    return {};
}

Verdict RoomPipeline::allows(ThingId exit, ThingId who) {
    if (Verdict here = still_at(exit, who); !here) return here;
    const ExitWay& way = store_.ways[exit.index];
    const Passage passage{who, exit, store_.location(who), store_.destination(exit.index)};
    if (!passage.to) return room_refusal(RoomRefusal::leads_nowhere, exit);
    if (!way.passable) return room_refusal(RoomRefusal::impassable, exit);
    if (way.door_state == DoorState::closed) return room_refusal(RoomRefusal::door_closed, exit);
    if (way.door_state == DoorState::locked) return room_refusal(RoomRefusal::door_locked, exit);
    if (!wanted(RoomHook::allows) && !wanted(RoomHook::acceptable)) return {};

    if (Verdict result = ask(RoomHook::allows, exit, passage); !result) return result;
    if (!store_.contains(passage.to)) return room_refusal(RoomRefusal::leads_nowhere, exit);
    if (Verdict result = ask(RoomHook::acceptable, passage.to, passage, RoomRefusal::unacceptable); !result) {
        return result;
    }
    return still_at(exit, who);
}

Verdict RoomPipeline::try_me(ThingId exit, ThingId who, bool silent) {
    if (Verdict here = still_at(exit, who); !here) return here;
    const ThingId room = store_.location(who);
    Verdict result = ask(RoomHook::try_me, exit, {who, exit, room, store_.destination(exit.index)});
    if (result) result = allows(exit, who);
    if (!store_.contains(exit) || (result && silent)) return result;

    const ThingLabels& labels = store_.labels(exit);
    if (result) {
        announce_template(room, labels.messages.leave_msg, who, labels.name, {});
    } else {
        announce_template(room, "{name} cannot go {exit}.", who, labels.name, who);
    }
    return result;
}

Verdict RoomPipeline::start_move(ThingId who, const Task& task, TaskStart& start) {
    if (Verdict found = resolve_exit(who, task, start.exit); !found) return found;
    const ThingId exit = start.exit;
    start.replaced = queue_door_opening(who, exit, task);
    if (start.replaced) return {};

    start.delay = store_.ways[exit.index].speed;
    if (wanted(RoomHook::start_move)) {
        RoomCall call = call_for(RoomHook::start_move, who,
                                 {who, exit, store_.location(who), store_.destination(exit.index)});
        call.delay = start.delay;
        if (Verdict result = ask(call, RoomRefusal::ruled); !result) return result;
        start.delay = call.delay;
        require_room_delay(start.delay, "a move's delay");
    }
    Verdict result = try_me(exit, who, true);
    if (result) store_.hold_door(exit.index, start.delay);
    return result;
}

Verdict RoomPipeline::finish_move(ThingId who, const Task& task) {
    ThingId exit;
    if (Verdict found = resolve_exit(who, task, exit); !found) return found;
    const Passage passage{who, exit, store_.location(who), store_.destination(exit.index)};
    if (Verdict result = ask(RoomHook::finish_move, who, passage); !result) return result;
    Verdict result = pass_through(exit, who, task.led_by ? task.led_by : who);
    if (task.chain != 0 && result && store_.contains(who) && !store_.is_in(who, passage.to)) {
        // The exit led somewhere else, so a route must not trust it again.
        for (Task& waiting : store_.details[who.index].waiting) {
            if (waiting.chain == task.chain) waiting.turned_back = true;
        }
    }
    return result;
}

Verdict RoomPipeline::pass_through(ThingId exit, ThingId who, ThingId led_by) {
    if (Verdict result = allows(exit, who); !result) return result;
    Passage passage{who, exit, store_.location(who), store_.destination(exit.index)};
    if (wanted(RoomHook::dest_for)) {
        RoomCall call = call_for(RoomHook::dest_for, exit, passage);
        if (Verdict result = ask(call, RoomRefusal::ruled); !result) return result;
        if (Verdict here = still_at(exit, who); !here) return here;
        passage.to = call.to;
    }
    if (!store_.contains(passage.to)) return room_refusal(RoomRefusal::leads_nowhere, exit);

    // Kept, since the move's hooks may remove the exit.
    const auto labels =
        is_heard(passage.from) || is_heard(passage.to) ? store_.details[exit.index].labels : nullptr;
    if (Verdict result = move(who, passage.to, exit); !result) return result;
    if (!store_.contains(who)) return room_refusal(RoomRefusal::gone, who);
    if (passage.from != passage.to && store_.is_in(who, passage.from))
        return room_refusal(RoomRefusal::diverted, exit);

    const bool announced = static_cast<bool>(ask(RoomHook::announce_leave, exit, passage));
    if (labels) {
        if (announced) announce_template(passage.from, labels->messages.oleave_msg, who, labels->name, who);
        if (store_.is_in(who, passage.to)) {
            announce_template(passage.to, labels->messages.arrive_msg, who, labels->name, who);
        }
    }
    if (store_.contains(exit)) {
        ExitWay& way = store_.ways[exit.index];
        way.last_used = store_.now;
        if (way.other_side != no_thing) store_.ways[way.other_side].last_used = store_.now;
    }
    notify(RoomHook::after_move, exit, passage);
    if (store_.contains(who) && store_.nodes[who.index].followed) call_followers(passage, led_by);
    return {};
}

}  // namespace detail

RoomResult RoomGraph::invoke(ThingId exit, ThingId who) {
    store_->checked(exit, ThingKind::exit, "exit");
    store_->checked(who, ThingKind::creature, "who");
    return detail::RoomPipeline(*this, *store_).invoke(who, exit, {}).result();
}

RoomResult RoomGraph::go(ThingId who, std::string_view exit_name) {
    const detail::ThingSlot slot = store_->checked(who, ThingKind::creature, "who");
    // The `invoke` hook belongs to the exit that the actor will find when the moves before this one are done.
    const ThingId exit = store_->find_exit(store_->heading(slot), exit_name);
    return detail::RoomPipeline(*this, *store_).invoke(who, exit, std::string(exit_name)).result();
}

RoomResult RoomGraph::try_me(ThingId exit, ThingId who, bool silent) {
    store_->checked(exit, ThingKind::exit, "exit");
    store_->checked(who, "who");
    detail::RoomPipeline pipeline(*this, *store_);
    RoomResult result = pipeline.try_me(exit, who, silent).result();
    pipeline.tell(who, result.reason);
    return result;
}

RoomResult RoomGraph::pass_through(ThingId exit, ThingId who) {
    store_->checked(exit, ThingKind::exit, "exit");
    store_->checked(who, "who");
    return detail::RoomPipeline(*this, *store_).pass_through(exit, who, who).result();
}

}  // namespace footwork
