// Random play with meddling hooks, copies, and saves.
#include <algorithm>
#include <footwork/saves.hpp>
#include <map>

#include "scenes/room_wander.hpp"
#include "scenes/ruined_clinic.hpp"
#include "tests/rooms/house.hpp"

namespace footwork {
namespace {

/// Where `enterfunc` and `exitfunc` alone say that each thing is, by the thing's slot.
struct Ledger {
    std::vector<ThingId> places{};
    int faults = 0;
    int entries = 0;

    static void fields(auto& self, auto& field) {
        field("places", self.places);
        field("faults", self.faults);
        field("entries", self.entries);
    }
};

void keep_ledger(RoomGraph& graph, RoomCall& call) {
    Ledger& ledger = *graph.attached<Ledger>();
    ledger.places.resize(std::max<std::size_t>(ledger.places.size(), call.who.index + 1));
    ThingId& place = ledger.places[call.who.index];
    const bool enters = call.hook == RoomHook::enterfunc;
    if (place != (enters ? ThingId{} : call.self) || graph.location(call.who) != call.to) ++ledger.faults;
    place = enters ? call.self : ThingId{};
    ledger.entries += enters ? 1 : 0;
}

ThingId any_of_kind(RoomGraph& graph, ThingKind kind) {
    const std::vector<ThingId> things = graph.things(kind);
    return things.empty() ? ThingId{} : things[graph.random().below(static_cast<int>(things.size()))];
}

ThingId any_thing(RoomGraph& graph) {
    return any_of_kind(graph, static_cast<ThingKind>(graph.random().below(4)));
}

void add_something(RoomGraph& graph, ThingId room) {
    if (graph.size() >= 100) return;  // meddlers add meddlers, so their number would run away
    Random& random = graph.random();
    const ThingDef def{.name = "x",
                       .place = room,
                       .behaviour = random.chance(0.5) ? "meddler" : "",
                       .listens = random.chance(0.3)};
    const int choice = room ? random.below(8) : 0;
    if (choice == 0) {
        graph.add_room({.name = "room", .behaviour = def.behaviour});
    } else if (choice < 3) {
        graph.add_creature(def);
    } else if (choice == 3) {
        graph.add_item(def);
    } else {
        ExitDef exit{room, any_of_kind(graph, ThingKind::room),
                     std::string(direction_name(static_cast<RoomDirection>(random.below(4))))};
        exit.speed = random.below(4);
        exit.behaviour = def.behaviour;
        if (choice == 4)
            exit.door = Door{static_cast<DoorState>(random.below(3)), any_of_kind(graph, ThingKind::item),
                             false, random.below(5)};
        graph.add_exit_pair(exit);
    }
}

/// One random use of the graph, with `subject` as the thing that is moved or removed.
void meddle(RoomGraph& graph, ThingId subject) {
    const ThingId room = any_of_kind(graph, ThingKind::room);
    const ThingId who = any_of_kind(graph, ThingKind::creature);
    const ThingId other = any_of_kind(graph, ThingKind::creature);
    const ThingId exit = any_of_kind(graph, ThingKind::exit);
    if (!room || !who || !exit || !graph.contains(subject)) return add_something(graph, room);
    switch (graph.random().below(20)) {
        case 0: return graph.remove(subject);
        case 1: return void(graph.move(subject, any_thing(graph)));
        case 2: return void(graph.move(subject, room));
        case 3: return void(graph.move(who, room));
        case 4: return graph.join_party(who, other);
        case 5: return graph.follow(who, other);
        case 6: return void(graph.cancel(who));
        case 7: return void(graph.speedwalk(who, "n e s w"));
        case 8: return void(graph.enqueue_front(who, {"close", {}, "n"}));
        case 9: return void(survival::engage(graph, who, other));
        case 10: return void(graph.invoke(exit, who));
        case 11:
        case 12:
        case 13: return void(graph.go_to(who, room));
        case 14:
        case 15:
        case 16:
            return void(graph.go(who, direction_name(static_cast<RoomDirection>(graph.random().below(4)))));
        default: return add_something(graph, room);
    }
}

RoomGraph meddled_graph(std::uint64_t seed) {
    RoomGraph graph({.seed = seed});
    survival::add_rules(graph, {.short_delay_max_ms = 200, .fight_delay_ms = 300});
    graph.attach<Ledger>("ledger");
    for (std::size_t index = 0; index < room_hook_count; ++index) {
        graph.on("meddler", static_cast<RoomHook>(index), [](RoomGraph& rooms, RoomCall& call) {
            if (!rooms.contains(call.who)) ++rooms.attached<Ledger>()->faults;
            const std::array subjects{call.self, call.who, call.exit, call.from, call.to};
            if (rooms.random().chance(0.05)) meddle(rooms, subjects[rooms.random().below(5)]);
            call.refused = rooms.random().chance(0.01);
        });
    }
    graph.add_rule("ledger", RoomHook::exitfunc, keep_ledger);
    graph.add_rule("ledger", RoomHook::enterfunc, keep_ledger);
    return graph;
}

void play_at_random(RoomGraph& graph, int turns) {
    for (int turn = 0; turn < turns; ++turn) {
        meddle(graph, any_thing(graph));
        graph.tick();
    }
}

/// Each thing is listed by its place and by no other, and the ledger agrees.
void expect_everything_in_one_place(const RoomGraph& graph) {
    std::map<ThingId, std::vector<ThingId>> listed_by;
    std::vector<ThingId> all;
    for (const ThingKind kind : {ThingKind::room, ThingKind::exit, ThingKind::creature, ThingKind::item}) {
        std::ranges::copy(graph.things(kind), std::back_inserter(all));
    }
    for (const ThingId place : all) {
        for (const ThingId thing : graph.contents(place)) listed_by[thing].push_back(place);
        for (const ThingId exit : graph.exits(place)) listed_by[exit].push_back(place);
    }
    std::vector<ThingId> ledger = graph.attached<Ledger>()->places;
    for (const ThingId thing : all) {
        const ThingId place = graph.location(thing);
        EXPECT_EQ(listed_by[thing], place ? std::vector{place} : std::vector<ThingId>{});
        EXPECT_FALSE(graph.holds(thing, thing));
        EXPECT_EQ(thing.index < ledger.size() ? std::exchange(ledger[thing.index], {}) : ThingId{}, place);
    }
    EXPECT_EQ(listed_by.size(), graph.size());
    EXPECT_THAT(ledger, testing::Each(ThingId{})) << "a removed thing never left its place";
    EXPECT_EQ(graph.attached<Ledger>()->faults, 0);
}

void restore_from(const RoomGraph& saved, RoomGraph& target) {
    Save save;
    save.add("rooms", saved);
    Save::from_bytes(save.bytes()).restore({{"rooms", target}});
}

TEST(RandomPlay, KeepsEverythingInOnePlaceAndReplaysFromACopyOrASave) {
    int entries = 0;
    for (std::uint64_t seed = 1; seed <= 20 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        RoomGraph graph = meddled_graph(seed);
        for (int round = 0; round < 4; ++round) {
            RoomGraph copy = graph;
            RoomGraph loaded = meddled_graph(0);
            restore_from(graph, loaded);
            for (RoomGraph* each : {&graph, &copy, &loaded}) play_at_random(*each, 150);
            expect_everything_in_one_place(graph);
            EXPECT_EQ(first_difference(graph, copy), std::nullopt);
            EXPECT_EQ(first_difference(graph, loaded), std::nullopt);
        }
        entries += graph.attached<Ledger>()->entries;
    }
    EXPECT_GT(entries, 5000);
}

using RoomState = House;

TEST_F(RoomState, RestoringACopyRestoresTheHandles) {
    const RoomGraph snapshot = graph;
    graph.remove(ann);
    const ThingId bob = creature("Bob", hall);
    graph = snapshot;
    EXPECT_TRUE(graph.contains(ann));
    EXPECT_FALSE(graph.contains(bob));
    graph.remove(ann);
    EXPECT_EQ(creature("Bob", hall), bob);
}

TEST_F(RoomState, TheHashIgnoresQueriesAndSeesSurvivalData) {
    survival::add_rules(graph);
    const RoomGraph before = graph;
    graph.route(ann, attic);
    graph.add_rule("watch", RoomHook::arrived, refuse_with_no);
    EXPECT_EQ(state_hash(graph), state_hash(before));
    survival::set_smoke(graph, attic, 1);
    EXPECT_THAT(first_difference(graph, before).value_or(""), HasSubstr("survival"));
}

TEST_F(RoomState, LoadingFindsHooksByNameInAnyOrderAndNamesWhatIsMissing) {
    hook(study, RoomHook::acceptable, refuse_with_no);
    graph.define_action("nap", {[](RoomGraph&, RoomCall& call) { call.delay = 9; }});
    graph.enqueue(ann, {"nap"});
    survival::add_rules(graph);

    RoomGraph target;
    target.on("unused", RoomHook::accept, refuse_with_no);
    expect_error(ErrorCode::not_found, "behaviour is named \"Study\"", [&] { restore_from(graph, target); });
    target.on("Study", RoomHook::acceptable, refuse_with_no);
    expect_error(ErrorCode::not_found, "action is named \"nap\"", [&] { restore_from(graph, target); });
    target.define_action("nap", {});
    expect_error(ErrorCode::not_found, "\"survival\" attached", [&] { restore_from(graph, target); });
    EXPECT_EQ(target.size(), 0U);
    survival::add_rules(target);
    restore_from(graph, target);
    EXPECT_EQ(state_hash(target), state_hash(graph));
    target.tick(9);
    expect_refusal(target.go(ann, "n"), RoomRefusal::unacceptable, study, "Study");
}

/// A state as plain lists, so that a test can damage one number of it.
class Tape final : public StateWriter, public StateReader {
public:
    Tape() : StateWriter(Purpose::save) {}

    void enter(std::string_view /*name*/, std::int64_t /*index*/) override {}
    void leave() override {}
    void integer(std::string_view /*name*/, std::int64_t value) override { integers.push_back(value); }
    void real(std::string_view /*name*/, double /*value*/) override { ADD_FAILURE(); }
    void text(std::string_view /*name*/, std::string_view value) override { texts_.emplace_back(value); }

    std::int64_t integer(std::string_view name) override { return next(integers, next_integer_, name); }
    double real(std::string_view name) override { fail(ErrorCode::bad_file, name); }
    std::string text(std::string_view name) override { return next(texts_, next_text_, name); }
    std::size_t remaining() const override {
        return integers.size() - next_integer_ + texts_.size() - next_text_;
    }
    void rewind() { next_integer_ = next_text_ = 0; }

    std::vector<std::int64_t> integers;

private:
    template <class T>
    static T next(const std::vector<T>& values, std::size_t& index, std::string_view name) {
        require(index < values.size(), name);
        return values[index++];
    }

    std::vector<std::string> texts_;
    std::size_t next_integer_ = 0;
    std::size_t next_text_ = 0;
};

TEST(RoomSaves, ADamagedStateIsRefusedOrSafeToPlay) {
    const RoomGraph original = scenes::tour_ruined_clinic(150);
    Tape tape;
    original.write_state(tape);
    int refused = 0;
    for (std::int64_t& number : tape.integers) {
        const std::int64_t right = number;
        for (const std::int64_t wrong : {right + 1, right - 1, std::int64_t{INT32_MAX}}) {
            number = wrong;
            tape.rewind();
            RoomGraph graph = original;
            if (error_from([&] { graph.read_state(tape); })) {
                ++refused;
                ASSERT_EQ(graph.size(), original.size());
                continue;
            }
            // The scene's own hooks may now find a thing of the wrong kind, which is an Error and no crash.
            error_from([&] {
                graph.tick(60);
                for (const ThingId room : graph.things(ThingKind::room)) graph.remove(room);
                for (const ThingId creature : graph.things(ThingKind::creature)) graph.remove(creature);
            });
        }
        number = right;
    }
    EXPECT_GT(refused, 1000);
}

TEST(RoomScenes, GiveTheSameStateEverywhere) {
    EXPECT_EQ(state_hash(scenes::tour_ruined_clinic(3000)), 16230023593163820051U);
    RoomGraph crowd = scenes::room_wander({.rooms = 100, .wanderers = 300});
    crowd.tick(200);
    EXPECT_GT(scenes::moves_wandered(crowd), 300 * (200 / 30));
    EXPECT_EQ(state_hash(crowd), 2767282690516853477U);
}

}  // namespace
}  // namespace footwork
