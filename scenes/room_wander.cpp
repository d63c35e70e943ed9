#include "scenes/room_wander.hpp"

#include <vector>

namespace footwork::scenes {
namespace {

struct WanderCount {
    std::int64_t moves = 0;

    static void fields(auto& self, auto& field) { field("moves", self.moves); }
};

void take_random_exit(RoomGraph& graph, ThingId who) {
    const std::span<const ThingId> exits = graph.exits(graph.location(who));
    if (!exits.empty()) graph.invoke(exits[graph.random().below(static_cast<int>(exits.size()))], who);
}

}  // namespace

RoomGraph room_wander(const WanderSettings& settings) {
    RoomGraph graph({.seed = settings.seed});
    if (settings.survival_rules) survival::add_rules(graph);
    graph.attach<WanderCount>("wander");
    graph.on("wanderer", RoomHook::idle,
             [](RoomGraph& rooms, RoomCall& call) { take_random_exit(rooms, call.who); });
    graph.add_rule("wander.count", RoomHook::after_move, [](RoomGraph& rooms, RoomCall& call) {
        if (rooms.location(call.who) == rooms.destination(call.exit)) ++rooms.attached<WanderCount>()->moves;
    });

    int width = 1;
    while (width * width < settings.rooms) ++width;
    std::vector<ThingId> rooms;
    for (int index = 0; index < settings.rooms; ++index) {
        rooms.push_back(graph.add_room({.name = "Room", .number = index}));
        const auto join = [&](int other, const char* direction) {
            graph.add_exit_pair({.from = rooms.back(),
                                 .to = rooms[other],
                                 .name = direction,
                                 .speed = graph.random().between(5, 15)});
        };
        if (index % width > 0) join(index - 1, "west");
        if (index >= width) join(index - width, "south");
    }
    const auto anywhere = [&] { return rooms[graph.random().below(settings.rooms)]; };
    for (int count = 0; count < settings.wanderers; ++count) {
        take_random_exit(
            graph, graph.add_creature({.name = "Wanderer", .place = anywhere(), .behaviour = "wanderer"}));
    }
    for (int count = 0; count < settings.idlers; ++count)
        graph.add_creature({.name = "Idler", .place = anywhere()});
    return graph;
}

std::int64_t moves_wandered(const RoomGraph& graph) { return graph.attached<WanderCount>()->moves; }

}  // namespace footwork::scenes
