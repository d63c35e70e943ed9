// Seeded random play of one scene on a World and on the per-pixel model, call by call.
#pragma once

#include <set>
#include <sstream>
#include <stdexcept>
#include <string>

#include "tests/world/model.hpp"
#include "tests/world/printing.hpp"

namespace footwork {

/// One of the two sides. Its hooks refuse and act by a hash of what they are given, so both do the same.
template <class AnyWorld>
struct Player {
    AnyWorld world;
    bool hooks_act;
    std::vector<std::pair<Event, Thing>> hook_calls = {};
    int actions_left = 0;

    static std::uint64_t dice(const Event& event, const Thing& self) {
        return state_hash(
            self, state_hash(event.other, state_hash(event.at, static_cast<std::uint64_t>(event.kind))));
    }

    bool ask(const Event& event, const Thing& self, bool allowed) {
        hook_calls.emplace_back(event, self);
        return dice(event, self) % 16 == 0 ? !allowed : allowed;
    }

    void hear(const Event& event, const Thing& self) {
        hook_calls.emplace_back(event, self);
        Random random(dice(event, self));
        const BodyId body = random.chance(0.6) ? event.mover : event.other.body().value_or(event.mover);
        if (!hooks_act || !random.chance(0.15) || !world.alive(body) || actions_left-- <= 0) return;
        const Target nudge = by(random.between(-30, 30), random.between(-30, 30));
        Events nested;
        switch (random.below(6)) {
            case 0: nested = world.remove_body(body); break;
            case 1: nested = world.relocate(body, nudge).events; break;
            case 2: nested = world.slide(body, nudge).events; break;
            case 3:
                if (event.z >= 0) nested = world.relocate(body, to(Coord{event.at.vec2(), event.z})).events;
                break;
            case 4:
                if (const auto cell = event.other.cell())
                    nested = world.set_tile(*cell, {static_cast<std::uint16_t>(random.below(8))});
                break;
            default:
                if (world.alive(event.mover)) nested = world.relocate(body, into(event.mover)).events;
        }
        for (const Event& own : nested) hook_calls.emplace_back(own, Thing{});
    }
};

/// Throws std::logic_error, with the seed and both outcomes, at the first disagreement.
class RandomPlay {
public:
    /// Bodies and moves are at most `largest` pixels, which decides how long the model takes.
    explicit RandomPlay(std::uint64_t seed, int largest = 400)
        : seed_(seed),
          largest_(largest),
          random_(seed),
          def_{pick({8, 16, 32, 32, 5, 48}), pick({8, 16, 32, 32, 7, 24})},
          engine_{World(def_), seed % 3 == 0},
          model_{Model(def_), seed % 3 == 0},
          quiet_options_(seed % 3 == 1) {
        register_hooks();
        build_levels();
        for (int count = pick({3, 12, 30, 70}); count > 0; --count) add_body();
    }
    RandomPlay(const RandomPlay&) = delete;
    RandomPlay& operator=(const RandomPlay&) = delete;

    const World& world() const { return engine_.world; }
    std::uint64_t moves() const { return moves_; }

    void play(int calls) {
        for (; calls > 0; --calls) {
            engine_.actions_left = model_.actions_left = 12;
            std::erase_if(bodies_, [&](BodyId body) { return !world().alive(body); });
            const int choice = random_.below(100);
            if (bodies_.empty() || choice < 4) {
                add_body();
            } else if (choice < 6) {
                on_both([body = any_body()](auto& world) { return world.remove_body(body); });
            } else if (choice < 12) {
                edit();
            } else {
                move();
            }
        }
        for (const BodyId body : bodies_) compare_body(body);
    }

    /// Removes every body, after which every arrival must have had its departure.
    void finish() {
        engine_.hooks_act = model_.hooks_act = false;
        for (const BodyId body : bodies_) {
            if (world().alive(body)) on_both([body](auto& world) { return world.remove_body(body); });
        }
        expect(quiet_options_ || open_pairs_.empty(), "an arrival had no departure");
    }

private:
    template <class T>
    T pick(std::initializer_list<T> choices) {
        return choices.begin()[random_.below(static_cast<int>(choices.size()))];
    }
    BodyId any_body() { return bodies_[random_.below(static_cast<int>(bodies_.size()))]; }
    BehaviourId maybe(BehaviourId behaviour) {
        return seed_ % 5 != 0 && random_.chance(0.3) ? behaviour : BehaviourId{};
    }
    Cell any_cell() {
        const int z = random_.below(2);
        return {random_.below(world().columns(z)), random_.below(world().rows(z)), z};
    }
    TileType any_type() { return {static_cast<std::uint16_t>(random_.below(world().tile_type_count()))}; }
    AreaId any_area() { return {static_cast<std::uint16_t>(random_.below(world().area_count()))}; }

    void register_hooks() {
        const AskHook ask = [this](const World&, const Encounter& met, bool allowed) {
            return engine_.ask(met, met.self, allowed);
        };
        const TellHook hear = [this](World&, const Encounter& met) { engine_.hear(met, met.self); };
        body_hooks_ = engine_.world.add_behaviour("body", {ask, ask, ask, ask, ask, ask, ask, ask, hear, hear,
                                                           hear, hear, hear, hear, hear, hear, hear, hear});
        ground_hooks_ = engine_.world.add_behaviour(
            "ground", {.enter = ask, .exit = ask, .entered = hear, .exited = hear, .bumped = hear});
        model_.world.ask = [this](const Event& event, const Thing& self, bool allowed) {
            return model_.ask(event, self, allowed);
        };
        model_.world.hear = [this](const Event& event, const Thing& self) { model_.hear(event, self); };
    }

    Shape any_shape() {
        const int width = def_.tile_width;
        const int height = def_.tile_height;
        const auto point = [&] {
            return Vec2{random_.between(-2, width + 2), random_.between(-2, height + 2)};
        };
        const auto box = [&] {
            return Box{random_.below(width), random_.below(height), random_.between(1, width),
                       random_.between(1, height)};
        };
        switch (random_.below(7)) {
            case 0: return Shape::ramp(width, random_.between(0, height), random_.between(0, height));
            case 1: return Shape::rectangle(box());
            case 2: return Shape::polygon({point(), point(), point(), point(), point()});
            case 3: return Shape::rectangles(std::array{box(), box(), box()});
            default: return {};
        }
    }
    Sides any_sides() { return random_.chance(0.7) ? Sides::all : static_cast<Sides>(random_.below(16)); }
    std::uint32_t any_layers() {
        return static_cast<std::uint32_t>(random_.chance(0.7) ? 1 : random_.below(4));
    }

    void build_levels() {
        for (std::uint64_t user = 1; user <= 9; ++user) {
            const TileDef def{.dense = random_.chance(0.6),
                              .sides = any_sides(),
                              .layers = any_layers(),
                              .trigger = random_.chance(0.4),
                              .behaviour = maybe(ground_hooks_),
                              .user = user,
                              .shape = any_shape()};
            engine_.world.add_tile_type(def);
            model_.world.add_tile_type(def);
        }
        for (std::uint64_t count = pick({0, 0, 4}); count > 0; --count) {
            const AreaDef def{maybe(ground_hooks_), 100 + count};
            engine_.world.add_area(def);
            model_.world.add_area(def);
        }
        for (int z = 0; z < 2; ++z) {
            const Point size{pick({3, 12, 20, 70}), pick({4, 12, 20, 70})};
            const LevelDef def{random_.chance(0.3) ? static_cast<Sides>(random_.below(16)) : Sides::none,
                               random_.chance(0.05) ? any_type() : TileType{}};
            engine_.world.add_level(size.x, size.y, def);
            model_.world.add_level(size.x, size.y, def);
            const double filled = pick({0.02, 0.1, 0.3});
            const int area_size = random_.between(1, 9);
            for (int y = 0; y < size.y; ++y) {
                for (int x = 0; x < size.x; ++x) {
                    if (random_.chance(filled))
                        on_both(
                            [&, type = any_type()](auto& world) { return world.set_tile({x, y, z}, type); });
                    const AreaId area{static_cast<std::uint16_t>(
                        state_hash(Point{x / area_size, y / area_size}, seed_) % world().area_count())};
                    if (area) on_both([&](auto& world) { return world.set_area({x, y, z}, area); });
                }
            }
        }
    }

    /// A corner that is inside the level for a box of that size, often near the middle so that bodies meet.
    Coord any_corner(int z, int width, int height) {
        const Box level = world().level_box(z);
        const auto along = [&](int room) {
            return random_.chance(0.6) ? std::clamp(room / 2 + random_.between(-50, 50), 0, room)
                                       : random_.between(0, room);
        };
        return {along(std::max(0, level.width - width)), along(std::max(0, level.height - height)), z};
    }

    void add_body() {
        const int z = random_.chance(0.85) ? 0 : 1;
        const int most = std::min(largest_, pick({4, 16, 16, 16, 40, 40, 90, 400}));
        const Box level = world().level_box(z);
        BodyDef def{.width = random_.between(1, std::min(most, level.width)),
                    .height = random_.between(1, std::min(most, level.height)),
                    .dense = random_.chance(0.7),
                    .sides = any_sides(),
                    .layers = any_layers(),
                    .mask = random_.chance(0.8) ? all_layers : any_layers(),
                    .behaviour = maybe(body_hooks_),
                    .user = random_.next() % 1000};
        def.at = any_corner(z, def.width, def.height);
        if (!bodies_.empty() && random_.chance(0.1))
            (random_.chance(0.5) ? def.owner : def.container) = any_body();
        if (!world().alive(def.owner)) def.owner = {};
        if (!world().alive(def.container)) def.container = {};
        std::vector<BodyId> added;
        on_both([&](auto& world) {
            Events events;
            added.push_back(world.add_body(def, events));
            return events;
        });
        expect(added[0] == added[1], "the handles differ");
        bodies_.push_back(added[0]);
    }

    void edit() {
        const BodyId body = any_body();
        BodyDef def = world().body_def(body);
        switch (random_.below(3)) {
            case 0:
                return on_both([cell = any_cell(), type = any_type()](auto& world) {
                    return world.set_tile(cell, type);
                });
            case 1:
                return on_both([cell = any_cell(), area = any_area()](auto& world) {
                    return world.set_area(cell, area);
                });
            default:
                def.mask = any_layers();
                def.layers = any_layers();
                def.dense = random_.chance(0.7);
                def.width = random_.between(1, def.width);
                on_both([&](auto& world) { return world.edit_body(body, def); });
        }
    }

    Target any_target(BodyId body) {
        const int reach = std::min(largest_, pick({1, 4, 4, 12, 12, 40, 40, 300}));
        const auto part = [&] { return random_.chance(0.2) ? 0 : random_.between(-reach, reach); };
        const int choice = random_.below(100);
        if (choice < 2) return into(any_body());
        if (choice < 3) return nowhere();
        if (choice < 8 || (world().place(body).nowhere() && choice < 70)) {
            return to(
                any_corner(random_.chance(0.8) ? 0 : 1, world().box(body).width, world().box(body).height));
        }
        if (choice < 25) return by(Vec2{part() + random_.unit() - 0.5, part() * 0.25});
        return by(Point{part(), part()});
    }

    MoveOptions any_options() {
        MoveOptions options{.on_block = static_cast<OnBlock>(random_.below(3))};
        if (random_.chance(0.7)) return options;
        options.facing = pick({Dir::centre, Dir::centre, Dir::west});
        options.keep_facing = random_.chance(0.3);
        options.ask_in = random_.chance(0.7);
        options.ask_out = random_.chance(0.7);
        options.tell_bumps = random_.chance(0.7);
        options.tell_arrivals = !quiet_options_ || random_.chance(0.7);
        options.tell_departures = !quiet_options_ || random_.chance(0.7);
        for (int count = random_.below(6); count > 0; --count) options.ignore.push_back(any_body());
        return options;
    }

    void move() {
        const BodyId body = any_body();
        const Target target = any_target(body);
        const Verb verb =
            pick({Verb::slide, Verb::slide, Verb::step, Verb::step, Verb::step, Verb::relocate, Verb::move});
        const int way = random_.below(4);
        const MoveOptions options = way == 0 ? MoveOptions{} : any_options();
        MoveResult got;
        if (way == 0 && verb <= Verb::slide) {
            got = verb == Verb::slide ? engine_.world.slide(body, target) : engine_.world.step(body, target);
        } else if (way == 1) {
            Trace trace = world().trace(verb, body, target, options);
            const Finalized made = engine_.world.finalize(trace);
            expect(made && made.moved == trace.result.moved, "a trace and its finalize differ");
            got = static_cast<const MoveResult&>(made);
        } else {
            got = engine_.world.perform(verb, body, target, options);
        }
        const MoveResult wanted = model_.world.perform(verb, body, target, options);
        compare_calls(got.events, wanted.events);
        const auto summary = [](const MoveResult& r) {
            return std::tuple(r.moved, r.distance, r.arrived, r.blocked_x, r.blocked_y, r.blocked, r.jumped,
                              r.left_level, r.collider);
        };
        expect(summary(got) == summary(wanted), "the results differ");
        compare_body(body);
        ++moves_;
    }

    template <class Call>
    void on_both(const Call& call) {
        const Events got = call(engine_.world);
        compare_calls(got, call(model_.world));
    }

    void compare_calls(const Events& got, const Events& wanted) {
        if (got != wanted || engine_.hook_calls != model_.hook_calls) {
            std::ostringstream text;
            for (const Event& event : got) text << "\n engine: " << event;
            for (const Event& event : wanted) text << "\n model:  " << event;
            for (const auto& [event, self] : engine_.hook_calls)
                text << "\n engine's hook of " << self << ": " << event;
            for (const auto& [event, self] : model_.hook_calls)
                text << "\n model's hook of " << self << ": " << event;
            expect(false, "the events or the hook calls differ" + text.str());
        }
        engine_.hook_calls.clear();
        model_.hook_calls.clear();
        for (const Event& event : got) check_pairing(event);
    }

    void check_pairing(const Event& event) {
        if (event.kind == EventKind::bumped || quiet_options_) return;
        const bool crossing = event.kind == EventKind::crossed || event.kind == EventKind::uncrossed;
        std::tuple<Thing, Thing, bool> pair{event.mover, event.other, crossing};
        if (crossing && event.other < event.mover) pair = {event.other, event.mover, crossing};
        if (event.kind == EventKind::crossed || event.kind == EventKind::entered) {
            expect(open_pairs_.insert(pair).second, "an arrival came twice");
        } else {
            expect(open_pairs_.erase(pair) == 1, "a departure had no arrival");
        }
    }

    void compare_body(BodyId body) const {
        const Model& model = model_.world;
        expect(world().alive(body) == model.alive(body), "only one side has the body");
        if (!world().alive(body)) return;
        expect(world().place(body) == model.place(body) && world().box(body) == model.box(body),
               "the places differ");
        expect(world().facing(body) == model.facing(body), "the facings differ");
        expect(world().remainder(body) == model.remainder(body), "the remainders differ");
    }

    void expect(bool holds, std::string_view what) const {
        if (!holds)
            throw std::logic_error("seed " + std::to_string(seed_) + ", move " + std::to_string(moves_) +
                                   ": " + std::string(what));
    }

    std::uint64_t seed_;
    int largest_;
    Random random_;
    WorldDef def_;
    Player<World> engine_;
    Player<Model> model_;
    bool quiet_options_;  // "do not tell" options are used, which break pairs
    BehaviourId body_hooks_;
    BehaviourId ground_hooks_;
    std::vector<BodyId> bodies_;
    std::set<std::tuple<Thing, Thing, bool>> open_pairs_;
    std::uint64_t moves_ = 0;
};

}  // namespace footwork
