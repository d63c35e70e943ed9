// The stages of a move, for the calls that are made of them.
#pragma once

#include "world/referee.hpp"
#include "world/request.hpp"

namespace footwork::detail {

// Works out a request and changes nothing. Returns where the mover ends.
Place work_out(Referee& referee, Scratch& scratch, const Request& request, OnBlock on_block);

// Completes the result of a sweep.
inline void measure_sweep(MoveResult& result, Point moved) {
    result.moved = moved;
    result.distance = std::max(std::abs(moved.x), std::abs(moved.y));
    result.blocked_x = (result.blocked & (Sides::left | Sides::right)) != Sides::none;
    result.blocked_y = (result.blocked & (Sides::top | Sides::bottom)) != Sides::none;
    result.arrived = result.blocked == Sides::none && !result.left_level;
}

inline OnBlock on_block_of(Verb verb, const MoveOptions* options) {
    if (verb == Verb::slide) return OnBlock::slide;
    return options != nullptr ? options->on_block : OnBlock::stop;
}

}  // namespace footwork::detail
