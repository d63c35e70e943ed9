// Time. Only an action under way or a closing door has a timer, so idle things cost nothing.
#include <algorithm>

#include "rooms/pipeline.hpp"

namespace footwork {
namespace {

void prefetch_room_part([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

/// In a large graph a move's time goes on cache misses, and each address comes from the miss before it. So
/// the parts of the moves to come are fetched in three stages, each a few timers ahead of the next.
[[gnu::always_inline]] inline void prefetch_moves(const detail::RoomStore& store,
                                                  const std::vector<detail::RoomTimer>& due, std::size_t at) {
    const auto fetch = [](const auto& parts, detail::ThingSlot slot) {
        if (slot < parts.size()) prefetch_room_part(&parts[slot]);
    };
    if (at + 3 >= due.size()) return;
    const detail::ThingSlot far = due[at + 3].slot;
    fetch(store.activities, far);
    fetch(store.nodes, far);

    const detail::ThingSlot middle = due[at + 2].slot;
    const detail::ThingNode& actor = store.nodes[middle];
    fetch(store.ways, store.activities[middle].task.target.index);
    for (const auto slot :
         {store.activities[middle].task.target.index, actor.place, actor.previous, actor.next}) {
        fetch(store.nodes, slot);
    }

    const detail::ThingSlot exit = store.activities[due[at + 1].slot].task.target.index;
    if (exit >= store.ways.size()) return;
    fetch(store.nodes, store.ways[exit].destination.index);
    fetch(store.exits, store.ways[exit].destination.index);
    fetch(store.ways, store.ways[exit].other_side);
}

}  // namespace

void detail::RoomStore::schedule(ThingSlot slot, RoomTicks delay) {
    // A cancelled timer is left in place, until they outnumber the things. The list being run is left alone.
    if (timer_count > 3 * nodes.size() + 64) {
        for (auto later = timers.upper_bound(now); later != timers.end();) {
            timer_count -= std::erase_if(later->second, [&](RoomTimer timer) { return !is_live(timer); });
            later = later->second.empty() ? timers.erase(later) : std::next(later);
        }
    }
    timers[now + delay].push_back({slot, activities[slot].serial});
    ++timer_count;
}

void RoomGraph::tick(RoomTicks ticks) {
    detail::RoomStore& store = *store_;
    store.require_outside_hooks("tick");
    detail::require_room_delay(ticks, "a tick");
    detail::RoomPipeline pipeline(*this, store);
    pipeline.settle();
    const RoomTicks until = store.now + ticks;
    while (!store.timers.empty() && store.timers.begin()->first <= until) {
        store.now = store.timers.begin()->first;
        // New timers are for later ticks, so this list stays as it is. If a hook throws, the next call runs
        // it again, and the timers that have fired are void by then.
        const std::vector<detail::RoomTimer>& due = store.timers.begin()->second;
        for (std::size_t at = 0; at < due.size(); ++at) {
            prefetch_moves(store, due, at);
            if (!store.is_live(due[at])) continue;
            const Thing thing = store.handle(due[at].slot);
            if (store.nodes[thing.index].kind == ThingKind::exit) {
                pipeline.close_by_itself(thing);
            } else {
                pipeline.wake(thing);
            }
        }
        store.timer_count -= due.size();
        store.timers.erase(store.timers.begin());
    }
    store.now = until;
}

RoomTicks RoomGraph::now() const { return store_->now; }

RoomTicks RoomGraph::ticks_from_ms(std::int32_t milliseconds) const {
    if (milliseconds < 0) fail(ErrorCode::invalid_argument, "milliseconds cannot be negative");
    return (RoomTicks{milliseconds} * store_->settings.ticks_per_second + 500) / 1000;
}

}  // namespace footwork
