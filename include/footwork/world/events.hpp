#pragma once

#include <footwork/geometry/small_vector.hpp>
#include <footwork/world/thing.hpp>

#include <cstdint>
#include <functional>

namespace footwork {

class World;

/// Tiles, areas and containers are entered and exited; bodies are crossed and uncrossed.
enum class EventKind : std::uint8_t { bumped, entered, exited, crossed, uncrossed };

/// What made an event happen.
enum class Cause : std::uint8_t { sweep, jump, add, removal, edit };

/// "bumped", "sweep" and so on.
const char* name_of(EventKind kind);
const char* name_of(Cause cause);

/// One thing that happened to a mover. A body that is added, removed or edited is the mover.
struct Event {
    EventKind kind = EventKind::bumped;
    Cause cause = Cause::sweep;
    Dir side = Dir::centre;  ///< The way that the step went, so south for a landing; centre if not a sweep.
    int z = 0;               ///< The mover's level at that moment, or -1.
    BodyId mover = {};
    Thing other = {};
    Point at = {};                 ///< The corner of the mover's box at that moment.
    std::uint64_t mover_user = 0;  ///< The user values of both, which outlast a removal.
    std::uint64_t other_user = 0;

    friend constexpr bool operator==(const Event&, const Event&) = default;
};

/// Events in the order in which they happened. The first 8 need no allocation.
using Events = SmallVector<Event, 8>;

/// What a hook is handed: the event (for an asked hook, the one that would follow a yes), and its own part.
struct Encounter : Event {
    Thing self = {};     ///< The thing whose hook this is: the mover or the other.
    Thing partner = {};  ///< The second of the two.
    Place from = {};     ///< Where the mover was before the whole move.
    Place to = {};       ///< Where it ended; for an asked hook, where it is heading.
};

/// Answers whether a step may be taken, given the answer so far. It may not change the world.
using AskHook = std::function<bool(const World& world, const Encounter& encounter, bool allowed)>;
/// Hears what happened, once the position is final. It may move, add or remove any body.
using TellHook = std::function<void(World& world, const Encounter& encounter)>;

/// A set of hooks, each optional, shared by many things.
struct Behaviour {
    /// Asked of the obstacle, with the default answer.
    AskHook cross = {};
    AskHook uncross = {};
    AskHook enter = {};
    AskHook exit = {};
    /// Asked of the mover, with the obstacle's answer. It has the last word.
    AskHook can_cross = {};
    AskHook can_uncross = {};
    AskHook can_enter = {};
    AskHook can_exit = {};
    /// Told to the obstacle, first. Between two bodies the mover hears crossed and uncrossed too, last.
    TellHook crossed = {};
    TellHook uncrossed = {};
    TellHook entered = {};
    TellHook exited = {};
    TellHook bumped = {};
    /// Told to the mover.
    TellHook crossing = {};
    TellHook uncrossing = {};
    TellHook entering = {};
    TellHook exiting = {};
    TellHook bump = {};
};

}  // namespace footwork
