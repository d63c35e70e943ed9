// The verbs: target, whole pixels, gather, sweep and ask, commit, tell.
#include "world/moves.hpp"

#include "world/placing.hpp"
#include "world/sweep.hpp"

namespace footwork {
namespace detail {
namespace {

void measure_sweep(MoveResult& result, Point moved) {
    result.moved = moved;
    result.distance = std::max(std::abs(moved.x), std::abs(moved.y));
    result.blocked_x = (result.blocked & (Sides::left | Sides::right)) != Sides::none;
    result.blocked_y = (result.blocked & (Sides::top | Sides::bottom)) != Sides::none;
    result.arrived = result.blocked == Sides::none && !result.left_level;
}

// An area that has cells on both levels of a jump is neither exited nor entered.
void drop_areas_on_both(Obstacles& changes) {
    SmallVector<Thing, 8> areas;
    for (const Obstacle& change : changes) {
        if (change.thing.area()) areas.push_back(change.thing);
    }
    std::ranges::sort(areas, std::less{});
    const auto on_both = std::ranges::remove_if(changes, [&](const Obstacle& change) {
        return std::ranges::equal_range(areas, change.thing, std::less{}).size() > 1;
    });
    changes.truncate(changes.size() - on_both.size());
}

Place work_out_sweep(Referee& referee, Scratch& scratch, const Place& from, Point offset, OnBlock on_block) {
    referee.from = from;
    referee.to = {from.x + offset.x, from.y + offset.y, from.z};
    const Point end = Sweep(referee, scratch, from.z, referee.mover().body.box, offset, on_block).run();
    measure_sweep(referee.result(), end - from.corner());
    return {end.x, end.y, referee.result().left_level ? -1 : from.z};
}

Place work_out_jump(Referee& referee, Obstacles& changes, const Request& request) {
    const Mover& mover = referee.mover();
    const Contents& contents = mover.contents;
    const Place& from = request.from;
    const Box new_box = mover.body.box.at(request.to.corner());
    MoveResult& result = referee.result();
    result.jumped = true;
    referee.cause = Cause::jump;
    const auto refused_by = [&](const Thing& refuser) {
        referee.bump(refuser, from.corner(), from.z, Dir::centre);
        return from;
    };

    Place to = request.to;
    if (to.on_level()) {
        if (!contents.level(to.z).walls().contains(new_box)) return refused_by(Thing::edge());
        to = place_on(contents.level(to.z), to.z, new_box);
    }
    if (to.container && contents.bodies.encloses(mover.id.index, to.container.index))
        return refused_by(to.container);

    changes.clear();
    const bool same_level = from.z == to.z;
    if (from.on_level())
        add_only_at(mover, from.z, mover.body.box, same_level ? new_box : Box{}, true, changes);
    if (to.on_level()) add_only_at(mover, to.z, new_box, same_level ? mover.body.box : Box{}, false, changes);
    if (!same_level) drop_areas_on_both(changes);
    if (from.container != to.container) {
        if (from.container) changes.push_back(container_obstacle(mover, from.container, true));
        if (to.container) changes.push_back(container_obstacle(mover, to.container, false));
    }
    if (!referee.allows(changes, from.corner(), Dir::centre)) {
        for (const Obstacle& refuser : changes) refused_by(refuser.thing);
        return from;
    }
    referee.announce(changes, to.corner(), to.z, Dir::centre);
    result.distance = 1;
    result.left_level = request.to.on_level() && !to.on_level();
    result.arrived = !result.left_level;
    if (from.on_level() && request.to.on_level()) result.moved = to.corner() - from.corner();
    return to;
}

// Makes real what was worked out.
void commit(World& world, WorldState& state, BodyId id, const Request& request, const Place& end,
            const MoveOptions* options, MoveResult& result) {
    state.bodies.remainders.prepare(id.index, request.remainder);
    const auto settle = [&] {
        state.bodies.remainders.set(id.index, request.remainder);
        state.bodies.records[id.index].facing = request.facing;
    };
    if (result.jumped && result.distance == 1 && state.herald.telling()) {
        // Events about the mover may be waiting, so its own follow from what it was last told.
        Herald::Turn turn(state.herald);
        jump_and_queue(state,
                       {id, Cause::jump, request.from, end, options == nullptr || options->tell_arrivals,
                        options == nullptr || options->tell_departures});
        settle();
        return turn.tell(world, state, result.events);
    }
    if (end != request.from) set_place(state, id.index, end);
    settle();
    tell(world, state, result.events, request.from, end);
}

[[gnu::noinline]] void perform_any(World& world, WorldState& state, Verb verb, BodyId id,
                                   const Target& target, const MoveOptions* options, MoveResult& result) {
    const Mover mover(state, id.index);
    const Request request = resolve(mover, verb, target, options);
    Referee referee(world, state, mover, options, result);
    const Place end = work_out(referee, state.scratch, request, on_block_of(verb, options));
    commit(world, state, id, request, end, options, result);
}

}  // namespace

Place work_out(Referee& referee, Scratch& scratch, const Request& request, OnBlock on_block) {
    referee.from = request.from;
    referee.to = request.to;
    if (request.kind == Request::Kind::nothing) return request.from;
    if (request.kind == Request::Kind::jump) return work_out_jump(referee, scratch.changes, request);
    return work_out_sweep(referee, scratch, request.from, request.to.corner() - request.from.corner(),
                          on_block);
}

void tell(World& world, WorldState& state, Events& events, const Place& from, const Place& to) {
    if (!state.catalog->anyone_hears() || events.empty()) return;
    Herald::Turn turn(state.herald);
    state.herald.queue(state, events, from, to);
    turn.tell(world, state, events);
}

namespace {

// A sweep by whole pixels that may meet something.
[[gnu::noinline, gnu::flatten]] void sweep_among(World& world, WorldState& state, Body& body, Point offset,
                                                 OnBlock on_block, const MoveOptions* options,
                                                 MoveResult& result) {
    const Mover mover(state, static_cast<std::uint32_t>(&body - state.bodies.records.data()));
    const Place from{body.box.x, body.box.y, body.z};
    Referee referee(world, state, mover, options, result);
    const Place end = work_out_sweep(referee, state.scratch, from, offset, on_block);
    set_place(state, mover.id.index, end);
}

// Whether a short move, inside the level, meets nothing at all. Most do, and this is all that they cost.
[[gnu::always_inline]] inline bool is_clear(const WorldState& state, const Level& level, const Body& body,
                                            Point offset) {
    const Box swept{body.box.x + std::min(offset.x, 0), body.box.y + std::min(offset.y, 0),
                    body.box.width + std::abs(offset.x), body.box.height + std::abs(offset.y)};
    if ((swept.x | swept.y | (level.box.width - swept.right()) | (level.box.height - swept.top())) < 0)
        return false;
    const Box cells = state.scale.cells(swept);
    if (std::max(cells.width, cells.height) > TileGrid::board_span) return false;
    return (level.tiles->board(cells) | level.bodies.others_near(swept, body.slot)) == 0;
}

[[gnu::always_inline]] inline MoveResult perform_move(World& world, WorldState& state, Verb verb, BodyId id,
                                                      const Target& target, const MoveOptions* options) {
    MoveResult result;
    state.writable().bodies.checked(id);
    Body& body = state.bodies.records[id.index];
    const Point offset = target.whole;
    constexpr unsigned most = world_limits::move;
    if (target.kind != Target::Kind::by_pixels || verb > Verb::slide || options != nullptr ||
        (body.flags & (Body::placed | Body::asks_tiles)) != Body::placed ||
        ((static_cast<unsigned>(offset.x) + most) | (static_cast<unsigned>(offset.y) + most)) >= 2 * most)
        [[unlikely]] {
        perform_any(world, state, verb, id, target, options, result);
        return result;
    }
    Level& level = state.level(body.z);
    const Dir facing = facing_after(body.facing, dir_by_signs(offset.x, offset.y), options);
    if (is_clear(state, level, body, offset)) [[likely]] {
        level.bodies.move(body, body.box.corner() + offset, state.bodies.records);
        body.facing = facing;
        measure_sweep(result, offset);
        return result;
    }
    const Place from{body.box.x, body.box.y, body.z};
    sweep_among(world, state, body, offset, on_block_of(verb, options), options, result);
    body.facing = facing;
    if (state.catalog->anyone_hears()) tell(world, state, result.events, from, state.bodies.place(id.index));
    return result;
}

}  // namespace
}  // namespace detail

MoveResult World::step(BodyId body, const Target& target) {
    return detail::perform_move(*this, *state_, Verb::step, body, target, nullptr);
}

MoveResult World::slide(BodyId body, const Target& target) {
    return detail::perform_move(*this, *state_, Verb::slide, body, target, nullptr);
}

MoveResult World::perform(Verb verb, BodyId body, const Target& target, const MoveOptions& options) {
    return detail::perform_move(*this, *state_, verb, body, target, &options);
}

MoveResult World::step(BodyId body, const Target& target, const MoveOptions& options) {
    return perform(Verb::step, body, target, options);
}

MoveResult World::slide(BodyId body, const Target& target, const MoveOptions& options) {
    return perform(Verb::slide, body, target, options);
}

MoveResult World::relocate(BodyId body, const Target& target, const MoveOptions& options) {
    return perform(Verb::relocate, body, target, options);
}

MoveResult World::move(BodyId body, const Target& target, const MoveOptions& options) {
    return perform(Verb::move, body, target, options);
}

Trace World::trace(BodyId body, const Target& target, const MoveOptions& options) const {
    return trace(Verb::step, body, target, options);
}

Trace World::trace(Verb verb, BodyId body, const Target& target, const MoveOptions& options) const {
    const Box box = state_->bodies.checked(body).box;
    const detail::Mover mover(*state_, body.index);
    const detail::Request request = resolve(mover, verb, target, &options);
    Trace trace;
    trace.record_ = {verb, target, options, {box.width, box.height}, state_->bodies.remainders[body.index],
                     {}};
    detail::Transcript transcript{trace.record_.answers};
    detail::Referee referee(*this, *state_, mover, &options, trace.result);
    referee.transcript = &transcript;
    detail::Scratch scratch;
    trace.loc = work_out(referee, scratch, request, detail::on_block_of(verb, &options));
    trace.mover = body;
    trace.old_loc = request.from;
    trace.new_loc = request.to;
    trace.collider = trace.result.collider;
    for (const Event& event : trace.result.events) {
        if (detail::is_arrival(event.kind)) trace.crossing.push_back(event.other);
        if (detail::is_departure(event.kind)) trace.uncrossing.push_back(event.other);
    }
    return trace;
}

Finalized World::finalize(Trace& trace) {
    detail::WorldState& state = state_->writable();
    detail::TraceRecord& record = trace.record_;
    const auto nothing = [](FinalizeStatus status) { return Finalized{{}, status}; };
    if (record.finalized) return nothing(FinalizeStatus::already);
    const BodyId id = trace.mover;
    if (!alive(id) || (trace.new_loc.container && !alive(trace.new_loc.container)))
        return nothing(FinalizeStatus::stale);
    const detail::Mover mover(state, id.index);
    if (state.bodies.place(id.index) != trace.old_loc ||
        state.bodies.remainders[id.index] != record.remainder ||
        Point{mover.body.box.width, mover.body.box.height} != record.size) {
        return nothing(FinalizeStatus::stale);
    }

    Finalized made{{}, FinalizeStatus::made};
    const detail::Request request = resolve(mover, record.verb, record.target, &record.options);
    detail::Transcript transcript{record.answers, true};
    detail::Referee referee(*this, state, mover, &record.options, made);
    referee.transcript = &transcript;
    const Place end =
        work_out(referee, state.scratch, request, detail::on_block_of(record.verb, &record.options));
    const auto same_place = [](const Event& a, const Event& b) { return a.other == b.other && a.at == b.at; };
    if (transcript.differs || transcript.next != record.answers.size() || request.to != trace.new_loc ||
        end != trace.loc || !std::ranges::equal(made.events, trace.result.events, same_place)) {
        return nothing(FinalizeStatus::stale);
    }
    record.finalized = true;
    detail::commit(*this, state, id, request, end, &record.options, made);
    return made;
}

}  // namespace footwork
