// The stages of a move, for the calls that are made of them.
#pragma once

#include "world/referee.hpp"
#include "world/request.hpp"

namespace footwork::detail {

// Works out a request and changes nothing. Returns where the mover ends.
Place work_out(Referee& referee, Scratch& scratch, const Request& request, OnBlock on_block);
// Tells the events of a move that has been made.
void tell(World& world, WorldState& state, Events& events, const Place& from, const Place& to);

inline OnBlock on_block_of(Verb verb, const MoveOptions* options) {
    if (verb == Verb::slide) return OnBlock::slide;
    return options != nullptr ? options->on_block : OnBlock::stop;
}

}  // namespace footwork::detail
