#include "world/herald.hpp"

#include <algorithm>
#include <iterator>

#include "world/state.hpp"

namespace footwork {

const char* name_of(EventKind kind) {
    constexpr std::array names{"bumped", "entered", "exited", "crossed", "uncrossed"};
    return static_cast<std::size_t>(kind) < names.size() ? names[static_cast<std::size_t>(kind)] : "unknown";
}

const char* name_of(Cause cause) {
    constexpr std::array names{"sweep", "jump", "add", "removal", "edit"};
    return static_cast<std::size_t>(cause) < names.size() ? names[static_cast<std::size_t>(cause)]
                                                          : "unknown";
}

namespace detail {
namespace {

// An edited tile is another thing than it was, and a container than the same body overlapped.
bool comes_before(const Presence& a, const Presence& b) {
    if (a.thing != b.thing) return a.thing < b.thing;
    if (a.arrival != b.arrival) return a.arrival < b.arrival;
    return a.thing.tile_type().value_or(TileType{}).index < b.thing.tile_type().value_or(TileType{}).index;
}

struct HookPair {
    TellHook Behaviour::* obstacle;
    TellHook Behaviour::* mover;
};
// By EventKind.
constexpr std::array<HookPair, 5> told_hooks{{{&Behaviour::bumped, &Behaviour::bump},
                                              {&Behaviour::entered, &Behaviour::entering},
                                              {&Behaviour::exited, &Behaviour::exiting},
                                              {&Behaviour::crossed, &Behaviour::crossing},
                                              {&Behaviour::uncrossed, &Behaviour::uncrossing}}};

bool between_bodies(EventKind kind) { return kind == EventKind::crossed || kind == EventKind::uncrossed; }

// The body, besides the mover, that an event is dropped with. Contents stay inside a container that jumps.
std::optional<BodyId> named_other(const Event& event) {
    const bool as_body = between_bodies(event.kind) || event.kind == EventKind::bumped;
    return as_body && event.other != event.mover ? event.other.body() : std::nullopt;
}

}  // namespace

Herald::Turn::~Turn() {
    if (!herald_.telling_) herald_.clear();
    for (std::size_t i = first_; !handed_over_ && i < herald_.queue_.size(); ++i)
        herald_.queue_[i].dropped = true;
}

void Herald::Turn::tell(World& world, const Contents& contents, Events& out) {
    handed_over_ = true;
    out.clear();
    if (!herald_.telling_) return herald_.drain(world, contents, out);
    for (const Notice& notice : std::span(herald_.queue_).subspan(first_)) {
        if (!notice.dropped) out.push_back(notice.event);
    }
}

void Herald::queue(const Contents& contents, std::span<const Event> events, const Place& from,
                   const Place& to) {
    queue_.reserve(32);  // at once, so that no later move of a few events allocates
    for (const Event& event : events) {
        queue_.push_back({event, from, to, contents.behaviour(event.mover), contents.behaviour(event.other)});
    }
}

void Herald::queue_difference(const Contents& contents, const Journey& journey, Presences& before,
                              Presences& after) {
    std::ranges::sort(before, comes_before);
    std::ranges::sort(after, comes_before);
    const auto queue_missing = [&](const Presences& these, const Presences& those, bool arriving) {
        for (const Presence& presence : these) {
            if (std::ranges::binary_search(those, presence, comes_before)) continue;
            const Event event{.kind = arriving ? presence.arrival : departure_of(presence.arrival),
                              .cause = journey.cause,
                              .z = journey.to.z,
                              .mover = journey.mover,
                              .other = presence.thing,
                              .at = journey.to.corner(),
                              .mover_user = contents.user(journey.mover),
                              .other_user = presence.user};
            queue_.push_back(
                {event, journey.from, journey.to, contents.behaviour(journey.mover), presence.behaviour});
        }
    };
    if (journey.tell_departures) queue_missing(before, after, false);
    if (journey.tell_arrivals) queue_missing(after, before, true);
}

void Herald::link_new_notices() {
    for (; linked_ < queue_.size(); ++linked_) {
        Notice& notice = queue_[linked_];
        const std::optional<BodyId> other = named_other(notice.event);
        const std::size_t highest = std::max(notice.event.mover.index, other.value_or(BodyId{}).index);
        if (highest >= latest_.size()) latest_.resize(std::max(highest + 1, latest_.size() * 2));
        const auto place = static_cast<std::uint32_t>(linked_ + 1);
        notice.earlier_of_mover = std::exchange(latest_[notice.event.mover.index], place);
        if (other) notice.earlier_of_other = std::exchange(latest_[other->index], place);
    }
}

void Herald::withdraw(BodyId body, Presences& presences) {
    if (!telling_ || told_ == queue_.size()) return;
    link_new_notices();
    if (body.index >= latest_.size()) return;

    // The earliest dropped event about a thing says how the two stood when last told.
    struct Dropped {
        Presence presence;
        std::uint32_t place;
        bool was_there;
    };
    SmallVector<Dropped, 8> dropped;
    for (std::uint32_t place = std::exchange(latest_[body.index], 0); place > told_;) {
        Notice& notice = queue_[place - 1];
        const Event& event = notice.event;
        const bool as_mover = event.mover.index == body.index;
        if (!notice.dropped && (as_mover ? Thing(event.mover) : event.other) == body) {
            notice.dropped = true;
            const EventKind arrival = between_bodies(event.kind) ? EventKind::crossed : EventKind::entered;
            const Presence partner =
                as_mover ? Presence{event.other, arrival, notice.other_behaviour, event.other_user}
                         : Presence{event.mover, arrival, notice.mover_behaviour, event.mover_user};
            if (event.kind != EventKind::bumped)
                dropped.push_back({partner, place, is_departure(event.kind)});
        }
        place = as_mover ? notice.earlier_of_mover : notice.earlier_of_other;
    }
    std::ranges::sort(dropped, [](const Dropped& a, const Dropped& b) {
        return comes_before(a.presence, b.presence) ||
               (!comes_before(b.presence, a.presence) && a.place < b.place);
    });
    const auto unsettled = std::ranges::remove_if(presences, [&](const Presence& presence) {
        return std::ranges::binary_search(dropped, presence, comes_before, &Dropped::presence);
    });
    presences.truncate(presences.size() - unsettled.size());
    for (std::size_t i = 0; i < dropped.size(); ++i) {
        const bool earliest = i == 0 || comes_before(dropped[i - 1].presence, dropped[i].presence);
        if (earliest && dropped[i].was_there) presences.push_back(dropped[i].presence);
    }
}

void Herald::deliver(World& world, const Contents& contents, const Notice& notice) {
    const Hooks& mover = contents.catalog->hooks(notice.mover_behaviour);
    const Hooks& other = contents.catalog->hooks(notice.other_behaviour);
    if (!mover.hears && !other.hears) return;
    const Event& event = notice.event;
    const HookPair& pair = told_hooks[static_cast<std::size_t>(event.kind)];
    Encounter encounter{event, event.other, event.mover, notice.from, notice.to};
    if (const TellHook& hook = other.behaviour.*pair.obstacle) hook(world, encounter);
    std::swap(encounter.self, encounter.partner);
    if (const TellHook& hook = mover.behaviour.*pair.mover) hook(world, encounter);
    if (const TellHook& hook = mover.behaviour.*pair.obstacle; hook && between_bodies(encounter.kind)) {
        hook(world, encounter);
    }
}

void Herald::drain(World& world, const Contents& contents, Events& out) {
    struct Telling {
        bool& flag;
        ~Telling() { flag = false; }
    } const guard{telling_ = true};
    const std::size_t allowance =
        world_limits::cascade + std::size_t{16} * static_cast<std::size_t>(contents.bodies.count);
    const std::size_t limit = queue_.size() + allowance;
    while (told_ < queue_.size()) {
        if (queue_.size() > limit) {
            fail(ErrorCode::limit, "hooks caused more than " + std::to_string(allowance) +
                                       " events in one call: they are answering each other without end");
        }
        // Hooks may grow the queue, so `deliver` copies all that it needs before it calls one.
        const Notice& notice = queue_[told_++];
        if (notice.dropped) continue;
        out.push_back(notice.event);
        deliver(world, contents, notice);
    }
}

void Herald::clear() {
    for (const Notice& notice : std::span(queue_).first(linked_)) {
        latest_[notice.event.mover.index] = 0;
        if (const auto other = named_other(notice.event)) latest_[other->index] = 0;
    }
    if (queue_.size() > world_limits::cascade) queue_ = std::vector<Notice>();
    queue_.clear();
    told_ = 0;
    linked_ = 0;
}

}  // namespace detail
}  // namespace footwork
