// Reading and changing what the survival rules know.
#include <algorithm>

#include "rooms/survival_data.hpp"

namespace footwork::survival {
namespace {

Thing checked_creature(const RoomGraph& graph, Thing creature) {
    if (graph.kind(creature) != ThingKind::creature)
        fail(ErrorCode::invalid_argument, "the thing is not a creature");
    return creature;
}

Thing checked_room(const RoomGraph& graph, Thing room) {
    if (graph.kind(room) == ThingKind::exit) fail(ErrorCode::invalid_argument, "an exit is not a place");
    return room;
}

Thing checked_thing(const RoomGraph& graph, Thing thing) {
    graph.kind(thing);  // throws if it was removed
    return thing;
}

std::int32_t checked_amount(std::int32_t value, std::string_view name) {
    require_no_fault(is_amount(value) ? "" : name);
    return value;
}

template <class Test>
std::vector<Thing> contents_that(const RoomGraph& graph, Thing room, Test test) {
    std::vector<Thing> found = graph.contents(room);
    std::erase_if(found, [&](Thing thing) { return !test(thing); });
    return found;
}

}  // namespace

void require_no_fault(std::string_view fault) {
    if (!fault.empty()) fail(ErrorCode::invalid_argument, std::string(fault) + " is out of range");
}

bool has_rules(const RoomGraph& graph) { return graph.attached<Data>() != nullptr; }
Settings settings(const RoomGraph& graph) { return data_of(graph).settings; }

bool check(RoomGraph& graph, std::int32_t skill, std::int32_t modifier) {
    const Settings& rules = data_of(graph).settings;
    std::int64_t total = std::int64_t{skill} + modifier;
    for (int die = 0; die < rules.dice; ++die) total -= graph.random().between(1, rules.dice_sides);
    return total > 0;
}

Vitals vitals(const RoomGraph& graph, Thing creature) {
    return data_of(graph).conditions.get(checked_creature(graph, creature)).vitals;
}

void set_vitals(RoomGraph& graph, Thing creature, const Vitals& vitals) {
    require_no_fault(fault_in(vitals));
    data_of(graph).conditions.edit(checked_creature(graph, creature)).vitals = vitals;
}

std::int32_t weight(const RoomGraph& graph, Thing thing) {
    return data_of(graph).bulks.get(checked_thing(graph, thing)).weight;
}

void set_weight(RoomGraph& graph, Thing thing, std::int32_t weight) {
    data_of(graph).bulks.edit(checked_thing(graph, thing)).weight = checked_amount(weight, "weight");
}

std::int64_t load(const RoomGraph& graph, Thing thing) {
    const Data& data = data_of(graph);
    std::int64_t total = 0;
    std::vector<Thing> held = graph.contents(thing);
    while (!held.empty()) {
        const Thing next = held.back();
        held.pop_back();
        total += data.bulks.get(next).weight;
        for (const Thing inner : graph.contents(next)) held.push_back(inner);
    }
    return total;
}

bool engage(RoomGraph& graph, Thing creature, Thing opponent) {
    Data& data = data_of(graph);
    const Thing room = graph.location(checked_creature(graph, creature));
    if (graph.location(checked_creature(graph, opponent)) != room || !room || creature == opponent)
        return false;
    if (std::ranges::count(data.troubles.get(creature).opponents, opponent) > 0) return false;
    for (const auto& [one, other] : {std::pair(creature, opponent), std::pair(opponent, creature)}) {
        data.troubles.edit(one).opponents.push_back(other);
        data.conditions.edit(one).fights = true;
    }
    return true;
}

void disengage(RoomGraph& graph, Thing creature) {
    Data& data = data_of(graph);
    if (!data.conditions.get(checked_creature(graph, creature)).fights) return;
    for (const Thing opponent : opponents(graph, creature)) {
        std::vector<Thing>& theirs = data.troubles.edit(opponent).opponents;
        std::erase(theirs, creature);
        data.conditions.edit(opponent).fights = !theirs.empty();
    }
    data.troubles.edit(creature).opponents.clear();
    data.conditions.edit(creature).fights = false;
}

std::vector<Thing> opponents(const RoomGraph& graph, Thing creature) {
    const Data& data = data_of(graph);
    if (!data.conditions.get(checked_creature(graph, creature)).fights) return {};
    std::vector<Thing> found = data.troubles.get(creature).opponents;
    std::erase_if(found, [&](Thing opponent) { return !graph.contains(opponent); });
    return found;
}

void set_seats(RoomGraph& graph, Thing item, std::int32_t seats) {
    if (graph.kind(item) != ThingKind::item)
        fail(ErrorCode::invalid_argument, "only an item can be furniture");
    data_of(graph).bulks.edit(item).seats = checked_amount(seats, "seats");
    const std::vector<Thing> seated = occupants(graph, item);
    for (auto index = static_cast<std::size_t>(seats); index < seated.size(); ++index)
        stand(graph, seated[index]);
}

std::vector<Thing> furniture(const RoomGraph& graph, Thing room) {
    const Data& data = data_of(graph);
    return contents_that(graph, room, [&](Thing thing) { return data.bulks.get(thing).seats > 0; });
}

std::vector<Thing> occupants(const RoomGraph& graph, Thing furniture) {
    const Data& data = data_of(graph);
    const Thing room = graph.location(furniture);
    if (!room) return {};
    return contents_that(graph, room,
                         [&](Thing thing) { return data.conditions.get(thing).seat == furniture; });
}

bool sit(RoomGraph& graph, Thing creature, Thing furniture, Posture posture) {
    Data& data = data_of(graph);
    require_no_fault(fault_in(Vitals{.posture = posture}));
    const Thing room = graph.location(checked_creature(graph, creature));
    if (graph.location(furniture) != room || !room) return false;
    const bool is_full = std::ssize(occupants(graph, furniture)) >= data.bulks.get(furniture).seats;
    if (is_full && data.conditions.get(creature).seat != furniture) return false;
    Condition& condition = data.conditions.edit(creature);
    condition.seat = furniture;
    condition.vitals.posture = posture;
    return true;
}

void stand(RoomGraph& graph, Thing creature) {
    Condition& condition = data_of(graph).conditions.edit(checked_creature(graph, creature));
    condition.seat = {};
    condition.vitals.posture = Posture::standing;
}

void set_in_cover(RoomGraph& graph, Thing creature, bool in_cover) {
    data_of(graph).conditions.edit(checked_creature(graph, creature)).in_cover = in_cover;
}

std::vector<Thing> covering(const RoomGraph& graph, Thing room) {
    const Data& data = data_of(graph);
    return contents_that(graph, room, [&](Thing thing) { return data.conditions.get(thing).in_cover; });
}

std::int32_t smoke(const RoomGraph& graph, Thing room) {
    return data_of(graph).surroundings.get(checked_room(graph, room)).smoke;
}

void set_smoke(RoomGraph& graph, Thing room, std::int32_t density) {
    data_of(graph).surroundings.edit(checked_room(graph, room)).smoke = checked_amount(density, "density");
}

std::vector<Biohazard> biohazards(const RoomGraph& graph, Thing room) {
    return data_of(graph).surroundings.get(checked_room(graph, room)).biohazards;
}

void set_biohazards(RoomGraph& graph, Thing room, std::vector<Biohazard> biohazards) {
    for (const Biohazard& biohazard : biohazards) checked_amount(biohazard.potency, "potency");
    data_of(graph).surroundings.edit(checked_room(graph, room)).biohazards = std::move(biohazards);
}

std::vector<std::string> infections(const RoomGraph& graph, Thing creature) {
    return data_of(graph).troubles.get(checked_creature(graph, creature)).infections;
}

void cure(RoomGraph& graph, Thing creature) {
    data_of(graph).troubles.edit(checked_creature(graph, creature)).infections.clear();
}

std::vector<Track> newest_first(const Surroundings& room) {
    std::vector<Track> ordered = room.tracks;
    std::ranges::rotate(ordered, ordered.begin() + room.oldest_track);
    std::ranges::reverse(ordered);
    return ordered;
}

std::vector<Track> tracks(const RoomGraph& graph, Thing room) {
    return newest_first(data_of(graph).surroundings.get(checked_room(graph, room)));
}

Thing which_way(const RoomGraph& graph, Thing room, Thing quarry) {
    for (const Track& track : tracks(graph, room)) {
        if (track.who == quarry) return graph.contains(track.exit) ? track.exit : Thing{};
    }
    return {};
}

}  // namespace footwork::survival
