// The verbs: target, whole pixels, gather, sweep and ask, commit, tell.
#include "world/moves.hpp"

#include "world/glance.hpp"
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

// Makes a short sweep that may meet something.
[[gnu::noinline, gnu::flatten]] void sweep_among(World& world, WorldState& state, std::uint32_t index, const Glance& glance, Point offset,
                                                 Verb verb, const MoveOptions* options, MoveResult& result) {
    Body& body = state.bodies.records[index];
    Level& level = state.level(body.z);
    const Mover mover(state, index);
    state.scratch.nearby.clear();
    const bool near_areas = glance.list(mover, level, offset, state.scratch.nearby);
    if (near_areas || !state.scratch.nearby.empty()) {
        Referee referee(world, state, mover, options, result);
        referee.from = {body.box.x, body.box.y, body.z};
        referee.to = {body.box.x + offset.x, body.box.y + offset.y, body.z};
        Sweep sweep(referee, state.scratch, body.z, body.box, offset, on_block_of(verb, options));
        offset = sweep.run_gathered(near_areas) - body.box.corner();
    }
    measure_sweep(result, offset);
    if (result.left_level) [[unlikely]] {  // after a bounce
        return set_place(state, index, {body.box.x + offset.x, body.box.y + offset.y});
    }
    level.bodies.first_tier().move(body, offset, state.bodies.records);
}

[[gnu::noinline]] bool near_larger_bodies(const Level& level, Point corner, Edges swept) {
    std::uint64_t hits = 0;
    for (const Tier& tier : level.bodies.larger_tiers()) hits |= tier.quad(corner, swept).hits;
    return hits != 0;
}

// Games move their bodies in the order in which they added them, so the cells of a later one are fetched now.
[[gnu::noinline]] void prefetch_ahead(const WorldState& state, const Level& level, std::uint32_t index) {
    constexpr std::uint32_t ahead = 4;
    if (index + ahead >= state.bodies.records.size()) return;
    const Point corner = state.bodies.records[index + ahead].box.corner();
    if (!level.box.contains(corner)) return;
    level.bodies.first_tier().prefetch(corner);
    level.tiles->prefetch(state.scale.column(corner.x), state.scale.row(corner.y));
}

// Makes a sweep, but for its facing, remainder and telling, if a glance covers it.
[[gnu::always_inline]] inline bool try_short_sweep(World& world, WorldState& state, Body& body, std::uint32_t index, Point offset,
                                                   Verb verb, const MoveOptions* options, MoveResult& result) {
    Level& level = state.level(body.z);
    if (level.bodies.first_tier().large()) prefetch_ahead(state, level, index);
    Box swept;
    if (!Glance::covers(state, level, body, offset, swept)) [[unlikely]] {
        return false;
    }
    const Edges edges = Edges(body.box).swept(offset);
    const Glance glance(level, state.scale.cells(swept), swept.corner(), edges);
    Tier& tier = level.bodies.first_tier();
    if (glance.sees_nothing() && !(level.bodies.has_larger_tiers() && near_larger_bodies(level, swept.corner(), edges))) [[likely]] {
        result.moved = offset;
        result.distance = std::max(swept.width - body.box.width, swept.height - body.box.height);
        result.arrived = true;
        tier.move(body, offset, state.bodies.records);
    } else {
        sweep_among(world, state, index, Glance{glance}, offset, verb, options, result);
    }
    return true;
}

// The common case of perform_any: a relative target of at most this many pixels, and a plain mover.
constexpr int short_reach = 1 << 12;

bool may_be_short(const Body& body, Verb verb, const MoveOptions* options) {
    return (body.flags & (Body::placed | Body::asks_tiles)) == Body::placed && verb <= Verb::slide &&
           (options == nullptr || (options->on_block <= OnBlock::bounce && is_valid(options->facing)));
}

[[gnu::noinline]] void tell_sweep(World& world, WorldState& state, std::uint32_t index, MoveResult& result) {
    const Body& body = state.bodies.records[index];
    const Point start = body.box.corner() - result.moved;
    tell(world, state, result.events, {start.x, start.y, body.z}, state.bodies.place(index));
}

MoveResult perform_target(World& world, WorldState& state, Verb verb, BodyId id, const Target& target, const MoveOptions* options) {
    MoveResult result;
    state.writable().bodies.checked(id);
    Body& body = state.bodies.records[id.index];
    const Vec2 wanted = target.value;
    if (target.kind == Target::Kind::by && may_be_short(body, verb, options) && std::abs(wanted.x) + std::abs(wanted.y) < short_reach) {
        Point remainder = state.bodies.remainders[id.index];
        const Point offset = whole_pixels(wanted, remainder);
        state.bodies.remainders.prepare(id.index, remainder);
        if (try_short_sweep(world, state, body, id.index, offset, verb, options, result)) {
            state.bodies.remainders.set(id.index, remainder);
            body.facing = facing_after(body.facing, dir_by_signs(wanted.x, wanted.y), options);
            if (state.catalog->anyone_hears() && !result.events.empty()) tell_sweep(world, state, id.index, result);
            return result;
        }
    }
    perform_any(world, state, verb, id, target, options, result);
    return result;
}

[[gnu::noinline]] void perform_far(World& world, WorldState& state, Verb verb, BodyId id, Point offset, const MoveOptions* options, MoveResult& result) {
    perform_any(world, state, verb, id, by(offset), options, result);
}

[[gnu::always_inline]] inline MoveResult perform_pixels(World& world, WorldState& state, Verb verb, BodyId id,
                                                      Point offset, const MoveOptions* options) {
    MoveResult result;
    state.writable().bodies.checked(id);
    Body& body = state.bodies.records[id.index];
    if (may_be_short(body, verb, options) && try_short_sweep(world, state, body, id.index, offset, verb, options, result)) [[likely]] {
        body.facing = facing_after(body.facing, dir_by_signs(offset.x, offset.y), options);
        if (state.catalog->anyone_hears() && !result.events.empty()) tell_sweep(world, state, id.index, result);
    } else {
        perform_far(world, state, verb, id, offset, options, result);
    }
    return result;
}

}  // namespace
}  // namespace detail

MoveResult World::slide_by(BodyId body, Point offset) {
    return detail::perform_pixels(*this, *state_, Verb::slide, body, offset, nullptr);
}

MoveResult World::perform_by(Verb verb, BodyId body, Point offset, const MoveOptions* options) {
    return detail::perform_pixels(*this, *state_, verb, body, offset, options);
}

MoveResult World::perform_to(Verb verb, BodyId body, const Target& target, const MoveOptions* options) {
    return detail::perform_target(*this, *state_, verb, body, target, options);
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
