// The rules of movement, one pixel at a time and with no index: what the engine is compared with.
#pragma once

#include <algorithm>
#include <cmath>
#include <deque>
#include <footwork/world.hpp>
#include <functional>
#include <map>
#include <set>
#include <tuple>
#include <vector>

namespace footwork {

/// Has the verbs of World, and checks no argument. A thing with any behaviour has every hook, and they
/// all go to `ask` and `hear`.
class Model {
public:
    std::function<bool(const Event& event, const Thing& self, bool allowed)> ask;
    std::function<void(const Event& event, const Thing& self)> hear;

    explicit Model(const WorldDef& def = {}) : tile_{def.tile_width, def.tile_height} {}

    TileType add_tile_type(const TileDef& def) {
        types_.push_back(def);
        return {static_cast<std::uint16_t>(types_.size() - 1)};
    }
    AreaId add_area(const AreaDef& def) {
        areas_.push_back(def);
        return {static_cast<std::uint16_t>(areas_.size() - 1)};
    }
    int add_level(int columns, int rows, const LevelDef& def = {}) {
        levels_.push_back({{0, 0, columns * tile_.x, rows * tile_.y}, def.open, {}});
        levels_.back().cells.assign(rows, std::vector<Ground>(columns, {def.fill, {}}));
        return static_cast<int>(levels_.size()) - 1;
    }

    Events set_tile(Cell cell, TileType type) {
        return edit_ground([&] { levels_[cell.z].cells[cell.y][cell.x].type = type; });
    }
    Events set_area(Cell cell, AreaId area) {
        return edit_ground([&] { levels_[cell.z].cells[cell.y][cell.x].area = area; });
    }

    BodyId add_body(const BodyDef& def) {
        Events events;
        return add_body(def, events);
    }
    BodyId add_body(const BodyDef& def, Events& events) {
        if (free_.empty()) {
            free_.push_back(static_cast<std::uint32_t>(bodies_.size()));
            bodies_.emplace_back();
        }
        Body& body = bodies_[free_.back()];
        const BodyId id{free_.back(), body.id.generation + 1};
        free_.pop_back();
        body = {id, def, {}, {}};
        const Place place{static_cast<int>(def.at.x), static_cast<int>(def.at.y), def.at.z};
        body.place = def.container ? Place{place.x, place.y, -1, def.container} : landed(body, place);
        events = tell(difference(body, {}, overlaps(body, body.place), Cause::add, body.place));
        return id;
    }

    Events remove_body(BodyId id) {
        const Place from = place(id);
        std::vector<Event> events = jump(bodies_[id.index], {from.x, from.y}, Cause::removal);
        for (Body& item : bodies_) {
            if (item.place.container != id) continue;
            Place to{item.place.x, item.place.y, -1, from.container};
            if (from.on_level()) to = spilled(item, from);
            for (const Event& event : jump(item, to, Cause::removal, &events)) events.push_back(event);
        }
        ++bodies_[id.index].id.generation;
        free_.push_back(id.index);
        return tell(events);
    }

    Events edit_body(BodyId id, const BodyDef& def) {
        Body& body = bodies_[id.index];
        const Meetings before = overlaps(body, body.place);
        body.def = def;
        body.place = landed(body, body.place);
        return tell(difference(body, before, overlaps(body, body.place), Cause::edit, body.place));
    }

    bool alive(BodyId id) const { return id.index < bodies_.size() && bodies_[id.index].id == id; }
    Place place(BodyId id) const { return bodies_[id.index].place; }
    Box box(BodyId id) const { return box_at(bodies_[id.index], place(id)); }
    Dir facing(BodyId id) const { return bodies_[id.index].def.facing; }
    Vec2 remainder(BodyId id) const { return bodies_[id.index].remainder; }
    BodyDef body_def(BodyId id) const { return bodies_[id.index].def; }

    MoveResult step(BodyId id, const Target& target, const MoveOptions& options = {}) {
        return perform(Verb::step, id, target, options);
    }
    MoveResult slide(BodyId id, const Target& target, const MoveOptions& options = {}) {
        return perform(Verb::slide, id, target, options);
    }
    MoveResult relocate(BodyId id, const Target& target, const MoveOptions& options = {}) {
        return perform(Verb::relocate, id, target, options);
    }

    /// Takes the targets by, to(Coord), into and nowhere.
    MoveResult perform(Verb verb, BodyId id, const Target& target, const MoveOptions& options = {}) {
        Body& body = bodies_[id.index];
        const Place from = body.place;
        Place anchor = from;
        while (anchor.container) anchor = place(anchor.container);
        Place to{from.x, from.y, -1, target.container};
        Vec2 tried;
        if (target.kind == Target::Kind::to_coord) {
            to = {static_cast<int>(std::floor(target.value.x + 0.5)),
                  static_cast<int>(std::floor(target.value.y + 0.5)), target.z};
            body.remainder = {};
            if (anchor.on_level()) tried = (to.corner() - anchor.corner()).vec2();
        } else if (target.kind <= Target::Kind::by) {
            if (!anchor.on_level()) return {};
            tried = target.kind == Target::Kind::by ? target.value : target.whole.vec2();
            to = {anchor.x + whole(tried.x, body.remainder.x), anchor.y + whole(tried.y, body.remainder.y),
                  anchor.z};
        }
        if (tried != Vec2{} && !options.keep_facing) body.def.facing = dir_by_signs(tried.x, tried.y);
        if (options.facing != Dir::centre) body.def.facing = options.facing;

        const Point offset = to.corner() - from.corner();
        const int reach = std::max({body.def.step_size, tile_.x, tile_.y});
        const bool far = verb == Verb::move && std::max(std::abs(offset.x), std::abs(offset.y)) > reach;
        MoveResult result;
        result.jumped = verb == Verb::relocate || !from.on_level() || from.z != to.z || far;
        std::vector<Event> events =
            result.jumped ? try_jump(body, to, options, result)
                          : sweep(body, offset, verb == Verb::slide ? OnBlock::slide : options.on_block,
                                  options, result);
        const auto first_bump = std::ranges::find(events, EventKind::bumped, &Event::kind);
        if (first_bump != events.end()) result.collider = first_bump->other;
        result.arrived = !result.collider && !result.left_level;
        std::erase_if(events, [&](const Event& event) {
            if (event.kind == EventKind::bumped) return !options.tell_bumps;
            return arrives(event) ? !options.tell_arrivals : !options.tell_departures;
        });
        result.events = tell(events);
        return result;
    }

private:
    struct Ground {
        TileType type;
        AreaId area;
    };
    struct Level {
        Box box;
        Sides open;
        std::vector<std::vector<Ground>> cells;
    };
    struct Body {
        BodyId id;
        BodyDef def;
        Place place;
        Vec2 remainder;
    };
    struct Meeting {
        Thing thing;
        bool crossing = false;
        bool told = true;
        Sides blocks = Sides::none;
        std::uint64_t user = 0;

        bool operator<(const Meeting& other) const {
            const auto key = [](const Meeting& m) {
                return std::tuple(m.thing, m.crossing, m.thing.tile_type().value_or(TileType{}).index);
            };
            return key(*this) < key(other);
        }
    };
    /// A set, kept as a sorted list.
    struct Meetings : SmallVector<Meeting, 8> {
        bool contains(const Meeting& met) const { return std::binary_search(begin(), end(), met); }
        void insert(const Meeting& met) {
            if (contains(met)) return;
            push_back(met);
            std::rotate(std::upper_bound(begin(), end() - 1, met), end() - 1, end());
        }
        void erase(const Meeting& met) {
            truncate(std::remove_if(begin(), end(),
                                    [&](const Meeting& own) { return !(own < met) && !(met < own); }) -
                     begin());
        }
    };

    static bool arrives(const Event& event) {
        return event.kind == EventKind::entered || event.kind == EventKind::crossed;
    }
    static bool crosses(const Event& event) {
        return event.kind == EventKind::crossed || event.kind == EventKind::uncrossed;
    }
    static Box box_at(const Body& body, const Place& place) {
        return {place.x, place.y, body.def.width, body.def.height};
    }

    static int whole(double pixels, double& remainder) {
        const double rounded = std::round(pixels * 65536) / 65536;
        remainder += rounded - std::trunc(rounded);
        const int carry = int{remainder > 0.5} - int{remainder < -0.5};
        remainder -= carry;
        return static_cast<int>(rounded) + carry;
    }

    bool past_solid_side(const Box& box, int z) const {
        const Level& level = levels_[z];
        return (box.x < 0 && !has(level.open, Sides::left)) ||
               (box.y < 0 && !has(level.open, Sides::bottom)) ||
               (box.right() > level.box.width && !has(level.open, Sides::right)) ||
               (box.top() > level.box.height && !has(level.open, Sides::top));
    }

    Place landed(const Body& body, Place place) const {
        if (place.on_level() && !levels_[place.z].box.overlaps(box_at(body, place))) place.z = -1;
        return place;
    }

    Place spilled(const Body& item, Place to) const {
        const Level& level = levels_[to.z];
        if (!has(level.open, Sides::right)) to.x = std::min(to.x, level.box.width - item.def.width);
        if (!has(level.open, Sides::top)) to.y = std::min(to.y, level.box.height - item.def.height);
        return past_solid_side(box_at(item, to), to.z) ? Place{item.place.x, item.place.y} : landed(item, to);
    }

    /// `among`, if given, holds every body that can matter.
    Meetings overlaps(const Body& body, const Place& place,
                      const std::vector<const Body*>* among = nullptr) const {
        Meetings found;
        if (place.container)
            found.insert(
                {place.container, false, true, Sides::none, bodies_[place.container.index].def.user});
        if (!place.on_level()) return found;
        const Box box = box_at(body, place);
        const auto blocks = [&](const auto& other) {
            return body.def.dense && other.dense && (body.def.mask & other.layers) != 0 ? other.sides
                                                                                        : Sides::none;
        };
        const Box inside = intersection(box, levels_[place.z].box);
        for (int y = inside.y / tile_.y; !inside.empty() && y * tile_.y < inside.top(); ++y) {
            for (int x = inside.x / tile_.x; x * tile_.x < inside.right(); ++x) {
                const auto [type, area] = levels_[place.z].cells[y][x];
                const TileDef& def = types_[type.index];
                const Box part =
                    intersection(box.shifted(-x * tile_.x, -y * tile_.y), {0, 0, tile_.x, tile_.y});
                const bool covered =
                    def.shape.whole() ||
                    std::ranges::any_of(def.shape.boxes(), [&](const Box& b) { return b.overlaps(part); });
                if (covered && (type || body.def.behaviour))
                    found.insert({{{x, y, place.z}, type},
                                  false,
                                  def.trigger || def.behaviour,
                                  blocks(def),
                                  def.user});
                if (area) found.insert({area, false, true, Sides::none, areas_[area.index].user});
            }
        }
        const auto look_at = [&](const Body& other) {
            if (&other == &body || other.place.z != place.z || !box_at(other, other.place).overlaps(box))
                return;
            if ((body.def.mask & other.def.layers) == 0 && (other.def.mask & body.def.layers) == 0) return;
            if (body.def.owner == other.id || other.def.owner == body.id) return;
            found.insert({other.id, true, true, blocks(other.def), other.def.user});
        };
        if (among == nullptr) std::ranges::for_each(bodies_, look_at);
        if (among != nullptr) std::ranges::for_each(*among, [&](const Body* other) { look_at(*other); });
        return found;
    }

    static Event event_of(const Body& body, EventKind kind, const Meeting& met, Cause cause, const Place& at,
                          Dir side) {
        return {kind, cause, side, at.z, body.id, met.thing, at.corner(), body.def.user, met.user};
    }

    /// Calls visit(meeting, kind) for the departures, then the arrivals.
    template <class Visit>
    static void for_each_change(const Meetings& before, const Meetings& after, const Visit& visit) {
        for (const Meeting& met : before) {
            if (!after.contains(met)) visit(met, met.crossing ? EventKind::uncrossed : EventKind::exited);
        }
        for (const Meeting& met : after) {
            if (!before.contains(met)) visit(met, met.crossing ? EventKind::crossed : EventKind::entered);
        }
    }

    static std::vector<Event> difference(const Body& body, const Meetings& before, const Meetings& after,
                                         Cause cause, const Place& at, Dir side = Dir::centre) {
        std::vector<Event> events;
        for_each_change(before, after, [&](const Meeting& met, EventKind kind) {
            if (met.told) events.push_back(event_of(body, kind, met, cause, at, side));
        });
        return events;
    }

    bool has_hooks(const Thing& thing) const {
        if (const auto id = thing.body())
            return hooked_.contains(*id) || (alive(*id) && bodies_[id->index].def.behaviour);
        if (const auto type = thing.tile_type()) return static_cast<bool>(types_[type->index].behaviour);
        return thing.area() && areas_[thing.area().value_or(AreaId{}).index].behaviour;
    }

    std::vector<Meeting> refusers(const Body& body, const Meetings& before, const Meetings& after,
                                  Cause cause, const Place& to, Dir side, const MoveOptions& options) const {
        std::vector<Meeting> found;
        for_each_change(before, after, [&](const Meeting& met, EventKind kind) {
            const Event event = event_of(body, kind, met, cause, to, side);
            if (!(arrives(event) ? options.ask_in : options.ask_out) ||
                std::ranges::count(options.ignore, met.thing) > 0)
                return;
            bool allowed = !arrives(event) ||
                           !has(met.blocks, side == Dir::centre ? Sides::all : sides_of(opposite(side)));
            if (ask && has_hooks(met.thing)) allowed = ask(event, met.thing, allowed);
            if (ask && has_hooks(body.id)) allowed = ask(event, body.id, allowed);
            if (!allowed) found.push_back(met);
        });
        return found;
    }

    std::vector<Event> sweep(Body& body, Point offset, OnBlock on_block, const MoveOptions& options,
                             MoveResult& result) const {
        const Place start = body.place;
        std::vector<const Body*> near;
        const Box reach = box_at(body, start).grown(std::abs(offset.x), std::abs(offset.y));
        for (const Body& other : bodies_) {
            if (box_at(other, other.place).overlaps(reach)) near.push_back(&other);
        }
        const std::int64_t total[] = {std::abs(offset.x), std::abs(offset.y)};
        Point heading[] = {{sign(offset.x), 0}, {0, sign(offset.y)}};
        std::int64_t done[] = {0, 0};
        std::vector<Event> events;
        Meetings before = overlaps(body, start, &near);
        Place before_x = start;
        std::size_t events_before_x = 0;
        for (bool retry = false; (done[0] < total[0] || done[1] < total[1]) && body.place.on_level();) {
            const bool x_due =
                done[0] < total[0] && (done[1] == total[1] || done[0] * total[1] <= done[1] * total[0]);
            const int axis = x_due ? 0 : 1;
            const Dir side = dir_by_signs(heading[axis].x, heading[axis].y);
            const Place next{body.place.x + heading[axis].x, body.place.y + heading[axis].y, start.z};
            const Meetings after = overlaps(body, next, &near);
            const std::vector<Meeting> against =
                past_solid_side(box_at(body, next), start.z)
                    ? std::vector<Meeting>{{Thing::edge()}}
                    : refusers(body, before, after, Cause::sweep, next, side, options);
            if (against.empty()) {
                if (x_due) before_x = body.place;
                if (x_due) events_before_x = events.size();
                body.place = landed(body, next);
                for (const Event& event : difference(body, before, body.place.on_level() ? after : Meetings{},
                                                     Cause::sweep, next, side)) {
                    events.push_back(event);
                }
                before = after;
                ++done[axis];
                retry = false;
                continue;
            }
            if (on_block == OnBlock::stop && !x_due && done[0] > 0 &&
                (done[0] - 1) * total[1] == done[1] * total[0]) {
                body.place = before_x;
                events.resize(events_before_x);
            }
            for (const Meeting& met : against)
                events.push_back(event_of(body, EventKind::bumped, met, Cause::sweep, body.place, side));
            result.blocked |= sides_of(side);
            (x_due ? result.blocked_x : result.blocked_y) = true;
            if (on_block == OnBlock::stop) break;
            retry = on_block == OnBlock::bounce && !retry;
            if (retry) heading[axis] = heading[axis] * -1;
            if (!retry) done[axis] = total[axis];
        }
        result.moved = body.place.corner() - start.corner();
        result.distance = std::max(std::abs(result.moved.x), std::abs(result.moved.y));
        result.left_level = !body.place.on_level();
        return events;
    }

    std::vector<Event> try_jump(Body& body, const Place& goal, const MoveOptions& options,
                                MoveResult& result) {
        const Place from = body.place;
        const Place to = landed(body, goal);
        BodyId holder = to.container;
        while (holder && holder != body.id) holder = place(holder).container;
        std::vector<Meeting> against;
        if (goal.on_level() && past_solid_side(box_at(body, goal), goal.z)) {
            against = {{Thing::edge()}};
        } else if (holder) {
            against = {{.thing = to.container, .user = bodies_[to.container.index].def.user}};
        } else {
            against = refusers(body, overlaps(body, from), overlaps(body, to), Cause::jump, goal, Dir::centre,
                               options);
        }
        std::vector<Event> bumps;
        bumps.reserve(against.size());
        for (const Meeting& met : against)
            bumps.push_back(event_of(body, EventKind::bumped, met, Cause::jump, from, Dir::centre));
        if (!bumps.empty()) return bumps;
        result.distance = 1;
        result.left_level = goal.on_level() && !to.on_level();
        if (from.on_level() && goal.on_level()) result.moved = to.corner() - from.corner();
        return jump(body, to, Cause::jump);
    }

    /// Drops the untold events that name the body, of the queue and of `own`, and goes from what it was told.
    std::vector<Event> jump(Body& body, const Place& to, Cause cause, std::vector<Event>* own = nullptr) {
        const auto names_it = [&](const Event& event) {
            return event.mover == body.id ||
                   (event.other == body.id && (crosses(event) || event.kind == EventKind::bumped));
        };
        Meetings before = overlaps(body, body.place);
        if (telling_) {
            before = told_[body.id];
            std::erase_if(queue_, names_it);
            if (own != nullptr) std::erase_if(*own, names_it);
        }
        if (body.def.behaviour) hooked_.insert(body.id);
        body.place = to;
        return difference(body, before, overlaps(body, to), cause, to);
    }

    template <class Edit>
    Events edit_ground(const Edit& edit) {
        std::vector<Meetings> before;
        before.reserve(bodies_.size());
        for (const Body& body : bodies_) before.push_back(overlaps(body, body.place));
        edit();
        std::vector<Event> events;
        for (const Body& body : bodies_) {
            for (const Event& event : difference(body, before[body.id.index], overlaps(body, body.place),
                                                 Cause::edit, body.place)) {
                events.push_back(event);
            }
        }
        return tell(events);
    }

    void note_told(const Event& event) {
        const auto note = [&](BodyId body, const Meeting& met) {
            if (arrives(event)) told_[body].insert(met);
            if (!arrives(event)) told_[body].erase(met);
        };
        if (event.kind == EventKind::bumped) return;
        note(event.mover, {event.other, crosses(event), true, Sides::none, event.other_user});
        if (crosses(event))
            note(event.other.body().value_or(BodyId{}),
                 {event.mover, true, true, Sides::none, event.mover_user});
    }

    Events tell(const std::vector<Event>& own) {
        Events listed;
        if (hear) queue_.insert(queue_.end(), own.begin(), own.end());
        if (telling_ || !hear) {
            listed.append(own);
            return listed;
        }
        for (telling_ = true; !queue_.empty();) {
            const Event event = listed.push_back(queue_.front());
            queue_.pop_front();
            note_told(event);
            const bool mover_hears = has_hooks(event.mover);
            if (has_hooks(event.other)) hear(event, event.other);
            if (mover_hears) hear(event, event.mover);
            if (mover_hears && crosses(event)) hear(event, event.mover);
        }
        telling_ = false;
        return listed;
    }

    Point tile_;
    std::vector<TileDef> types_{{}};
    std::vector<AreaDef> areas_{{}};
    std::vector<Level> levels_;
    std::deque<Body> bodies_;
    std::vector<std::uint32_t> free_;
    std::deque<Event> queue_;
    std::map<BodyId, Meetings> told_;
    std::set<BodyId> hooked_;  // with a behaviour, which outlasts their removal
    bool telling_ = false;
};

}  // namespace footwork
