#include "scenes/ruined_clinic.hpp"

#include <array>

namespace footwork::scenes {
namespace {

enum ClinicRoom : std::uint8_t {
    street = 1,
    lobby,
    boiler_room,
    ward,
    stairwell,
    pharmacy,
    roof,
    kennels,
    morgue
};

constexpr std::array<std::array<const char*, 2>, morgue> clinic_texts{{
    {"Ash Street",
     "Cinders drift along the gutter. The doors of the clinic hang open to the north,\n"
     "and somewhere inside is a pharmacy that nobody has looted yet."},
    {"Clinic Lobby",
     "Smoke creeps in under an arch to the west. To the east something paces behind\n"
     "wire. The ward is straight on."},
    {"Boiler Room", "The furnace has split its seams, and you can barely see your own hands."},
    {"Long Ward", "Two rows of bare bedsteads. A steel hatch in the west wall is marked PHARMACY."},
    {"Stairwell", "Daylight falls from above. The air from below is cold and sweet."},
    {"Pharmacy", "Shelf upon shelf, and the dust on them is undisturbed."},
    {"Clinic Roof", "Clean air at last. From the parapet a chute drops to the street."},
    {"Kennels", "Every cage is shut but one."},
    {"Morgue", "Grey mould has spread from the drawers to the ceiling."},
}};

bool is_player(const RoomGraph& graph, ThingId creature) { return survival::vitals(graph, creature).player; }

void set_quarry(RoomGraph& graph, ThingId hunter, ThingId quarry) {
    survival::Vitals vitals = survival::vitals(graph, hunter);
    vitals.hunting = quarry;
    survival::set_vitals(graph, hunter, vitals);
}

void attack_player(RoomGraph& graph, RoomCall& call) {
    if (is_player(graph, call.who) && survival::engage(graph, call.self, call.who)) {
        graph.tell(call.who, graph.name(call.self) + " attacks you!");
    }
}

void sniff_if_quarry_is_gone(RoomGraph& graph, RoomCall& call) {
    const ThingId quarry = survival::vitals(graph, call.self).hunting;
    if (!graph.contains(quarry) || graph.location(quarry) == graph.location(call.self)) return;
    if (!graph.busy(call.self)) graph.enqueue(call.self, {"sniff"});
}

void follow_the_scent(RoomGraph& graph, RoomCall& call) {
    const ThingId quarry = survival::vitals(graph, call.who).hunting;
    if (graph.contains(quarry) && graph.location(quarry) == call.from) return;
    if (const ThingId exit = survival::which_way(graph, call.from, quarry)) {
        graph.invoke(exit, call.who);
    } else {
        set_quarry(graph, call.who, {});
    }
}

void define_clinic_hooks(RoomGraph& graph) {
    graph.on("ambusher", RoomHook::arrived, attack_player);
    graph.on("hunter", RoomHook::arrived, [](RoomGraph& rooms, RoomCall& call) {
        if (is_player(rooms, call.who)) set_quarry(rooms, call.self, call.who);
        attack_player(rooms, call);
    });
    graph.on("hunter", RoomHook::departed, sniff_if_quarry_is_gone);
    graph.on("hunter", RoomHook::idle, sniff_if_quarry_is_gone);
    graph.on("hunter", RoomHook::refused,
             [](RoomGraph& rooms, RoomCall& call) { set_quarry(rooms, call.self, {}); });
    graph.define_action(
        "sniff", {.start = [](RoomGraph& rooms, RoomCall& call) { call.delay = rooms.ticks_from_ms(2000); },
                  .finish = follow_the_scent});
}

}  // namespace

RuinedClinic ruined_clinic(std::uint64_t seed) {
    RuinedClinic clinic{RoomGraph({.seed = seed})};
    RoomGraph& graph = clinic.graph;
    survival::add_rules(graph);
    define_clinic_hooks(graph);

    std::array<ThingId, morgue + 1> room{};
    for (int number = street; number <= morgue; ++number) {
        const auto& [name, description] = clinic_texts[number - 1];
        room[number] = graph.add_room({.name = name, .description = description, .number = number});
    }
    const ThingId key = graph.add_item(
        {.name = "a brass key", .description = "Its tag says PHARMACY.", .place = room[boiler_room]});
    const auto join = [&](ClinicRoom from, const char* direction, ClinicRoom to) {
        graph.add_exit_pair({room[from], room[to], direction});
    };
    join(street, "north", lobby);
    join(lobby, "north", ward);
    join(lobby, "east", kennels);
    join(lobby, "west", boiler_room);
    join(ward, "east", stairwell);
    join(stairwell, "down", morgue);
    graph.add_exit_pair(
        {room[ward], room[pharmacy], "west", {}, "hatch steel door", {}, true, Door{DoorState::locked, key}});
    graph.add_exit_pair(
        {room[stairwell], room[roof], "up", {}, "trapdoor door", {}, true, Door{.closes_after = 30}});
    graph.add_exit({.from = room[roof],
                    .to = room[street],
                    .name = "chute",
                    .messages = {"", "{name} drops into the chute.", "{name} lands in a heap."}});

    survival::set_smoke(graph, room[boiler_room], 6);
    survival::set_biohazards(graph, room[morgue], {{"grey lung", 14}});
    survival::set_seats(graph, graph.add_item({.name = "a bench", .place = room[lobby]}), 2);
    survival::set_weight(graph, graph.add_item({.name = "an iron safe", .place = room[ward]}), 250);
    survival::set_weight(graph, graph.add_item({.name = "a case of medicine", .place = room[pharmacy]}), 20);

    clinic.player = graph.add_creature({.name = "You", .place = room[street], .listens = true});
    survival::set_vitals(graph, clinic.player, {.player = true, .reflexes = 14});
    clinic.companion =
        graph.add_creature({.name = "Mara", .description = "She goes where you go.", .place = room[street]});
    graph.join_party(clinic.companion, clinic.player);
    clinic.orderly = graph.add_creature(
        {.name = "A soot-black orderly", .place = room[boiler_room], .behaviour = "ambusher"});
    clinic.hound = graph.add_creature(
        {.name = "A lean hound", .keywords = "dog", .place = room[kennels], .behaviour = "hunter"});
    return clinic;
}

RoomGraph tour_ruined_clinic(RoomTicks ticks, std::uint64_t seed) {
    RuinedClinic clinic = ruined_clinic(seed);
    RoomGraph& graph = clinic.graph;
    const std::vector<ThingId> rooms = graph.things(ThingKind::room);
    for (std::size_t goal = 0; graph.now() < ticks; graph.tick()) {
        if (graph.busy(clinic.player)) continue;
        const ThingId here = graph.location(clinic.player);
        if (const ThingId key = graph.find(here, "key")) graph.move(key, clinic.player);
        if (here == rooms[goal]) goal = (goal + 1) % rooms.size();
        graph.go_to(clinic.player, rooms[goal]);
    }
    return std::move(clinic.graph);
}

}  // namespace footwork::scenes
