#pragma once

#include <footwork/world/events.hpp>

#include <span>
#include <vector>

namespace footwork::detail {

struct Contents;

// A thing that a body overlaps or is inside, with what an event needs even after the thing is gone.
struct Presence {
    Thing thing;
    EventKind arrival = EventKind::entered;  // or crossed
    BehaviourId behaviour;
    std::uint64_t user = 0;
};
using Presences = SmallVector<Presence, 8>;

// The mover of some events.
struct Journey {
    BodyId mover;
    Cause cause = Cause::edit;
    Place from;
    Place to;
    bool tell_arrivals = true;
    bool tell_departures = true;
};

constexpr bool is_arrival(EventKind kind) { return kind == EventKind::entered || kind == EventKind::crossed; }
constexpr bool is_departure(EventKind kind) {
    return kind == EventKind::exited || kind == EventKind::uncrossed;
}
constexpr EventKind departure_of(EventKind arrival) {
    return arrival == EventKind::crossed ? EventKind::uncrossed : EventKind::exited;
}

// Queues events and tells them to the hooks, in order, one at a time.
class Herald {
public:
    // A call's turn to add events. What it has queued is dropped unless it gets as far as `tell`.
    class Turn {
    public:
        explicit Turn(Herald& herald) : herald_(herald), first_(herald.queue_.size()) {}
        Turn(const Turn&) = delete;
        Turn& operator=(const Turn&) = delete;
        ~Turn();

        // Replaces `out` by the call's own events if a hook is running, else by all that get told now.
        void tell(World& world, const Contents& contents, Events& out);

    private:
        Herald& herald_;
        std::size_t first_;
        bool handed_over_ = false;
    };

    bool telling() const { return telling_; }

    // Queues events between things that are all alive.
    void queue(const Contents& contents, std::span<const Event> events, const Place& from, const Place& to);
    // Queues departures from what is only in `before`, then arrivals at what is only in `after`.
    void queue_difference(const Contents& contents, const Journey& journey, Presences& before,
                          Presences& after);
    // Drops the untold events that name a body, and turns what it overlaps into what it was last told.
    void withdraw(BodyId body, Presences& presences);

private:
    struct Notice {
        Event event;
        Place from;
        Place to;
        BehaviourId mover_behaviour;
        BehaviourId other_behaviour;
        bool dropped = false;
        // One past the place of the notice before this that names the same mover, and the same other.
        std::uint32_t earlier_of_mover = 0;
        std::uint32_t earlier_of_other = 0;
    };

    void drain(World& world, const Contents& contents, Events& out);
    static void deliver(World& world, const Contents& contents, const Notice& notice);
    void link_new_notices();
    void clear();

    std::vector<Notice> queue_;
    std::size_t told_ = 0;
    bool telling_ = false;
    // By body index, one past the last linked notice that names it. Kept only once a hook needs it.
    std::vector<std::uint32_t> latest_;
    std::size_t linked_ = 0;
};

}  // namespace footwork::detail
