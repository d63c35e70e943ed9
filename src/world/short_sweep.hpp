// Sweeps that one glance covers, which are nearly all.
#pragma once

#include "world/glance.hpp"
#include "world/moves.hpp"

namespace footwork::detail {

// A move that is being made.
struct Attempt {
    World& world;
    WorldState& state;
    Scratch& scratch;
    const MoveOptions* options;  // null for the defaults
    Verb verb;
};

// Makes a short sweep that may meet something.
void sweep_among(const Attempt& attempt, std::uint32_t index, const Glance& glance, Point offset,
                 MoveResult& result);
bool near_larger_bodies(const Level& level, Edges swept);
// Starts loading what a short move of that body will read, if it is over this level.
void prefetch_for(const WorldState& state, const Level& level, std::uint32_t index);
// Makes any move, and tells nobody.
void make_untold(const Attempt& attempt, BodyId id, const Target& target, MoveResult& result);

// Makes a sweep, but for its facing, remainder and telling, if a glance covers it.
template <bool InOrder>
[[gnu::always_inline]] inline bool try_short_sweep(const Attempt& attempt, std::uint32_t index, Point offset,
                                                   MoveResult& result) {
    WorldState& state = attempt.state;
    Body& body = state.bodies.records[index];
    const MoveOptions* options = attempt.options;
    if ((body.flags & (Body::placed | Body::asks_tiles)) != Body::placed || attempt.verb > Verb::slide ||
        (options != nullptr && (options->on_block > OnBlock::bounce || !is_valid(options->facing))))
        [[unlikely]] {
        return false;
    }
    Level& level = state.level(body.z);
    Tier& tier = level.bodies.first_tier();
    // Games move their bodies in the order in which they added them, so a later one's cells are fetched now.
    if (InOrder && tier.large()) prefetch_for(state, level, index + 8);
    const Edges swept = Edges(body.box).swept(offset);
    if (!Glance::covers(state, level, body, swept)) [[unlikely]] {
        return false;
    }
    const Glance glance = Glance::at(state, level, swept);
    if (glance.sees_nothing() && !(level.bodies.has_larger_tiers() && near_larger_bodies(level, swept)))
        [[likely]] {
        result.moved = offset;
        result.distance = std::max(std::abs(offset.x), std::abs(offset.y));
        result.arrived = true;
        tier.move(body, offset, state.bodies.records);
    } else {
        // Copies, so that the common path need not keep these in memory.
        sweep_among(Attempt{attempt}, index, Glance{glance}, offset, result);
    }
    return true;
}

// The same with the facing, for whole pixels.
template <bool InOrder>
[[gnu::always_inline]] inline bool try_short(const Attempt& attempt, std::uint32_t index, Point offset,
                                             MoveResult& result) {
    if (!try_short_sweep<InOrder>(attempt, index, offset, result)) return false;
    Dir& facing = attempt.state.bodies.records[index].facing;
    facing = facing_after(facing, Edges::heading(offset), attempt.options);
    return true;
}

// The same with the remainder, for an offset that may have fractions.
template <bool InOrder>
[[gnu::always_inline]] inline bool try_short(const Attempt& attempt, std::uint32_t index, Vec2 wanted,
                                             MoveResult& result) {
    if (!(std::abs(wanted.x) + std::abs(wanted.y) < world_limits::move)) return false;
    BodyTable& bodies = attempt.state.bodies;
    Point remainder = bodies.remainders[index];
    const Point offset = whole_pixels(wanted, remainder);
    bodies.remainders.prepare(index, remainder);
    if (!try_short_sweep<InOrder>(attempt, index, offset, result)) return false;
    bodies.remainders.set(index, remainder);
    Dir& facing = bodies.records[index].facing;
    facing = facing_after(facing, dir_by_signs(wanted.x, wanted.y), attempt.options);
    return true;
}

}  // namespace footwork::detail
