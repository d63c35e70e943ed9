// A rule of the game's own on a graph of rooms: a toll. It refuses those who cannot pay, charges those who
// cross, and keeps routes away from the bridge for anyone with an empty purse.
#include <cstdio>
#include <footwork/rooms.hpp>

namespace fw = footwork;

namespace {

// The rule's data is attached to the graph, so it is copied, hashed and saved with it.
struct Toll {
    fw::ThingId bridge{};
    int takings = 0;

    static void fields(auto& self, auto& field) {
        field("bridge", self.bridge);
        field("takings", self.takings);
    }
};

bool is_barred(const fw::RoomGraph& graph, fw::ThingId who, fw::ThingId exit) {
    return exit == graph.attached<Toll>()->bridge && !(who && graph.find(who, "coin"));
}

void add_toll(fw::RoomGraph& rooms, fw::ThingId bridge) {
    rooms.attach("toll", Toll{bridge});
    rooms.add_rule("toll", fw::RoomHook::allows, [](fw::RoomGraph& graph, fw::RoomCall& call) {
        if (is_barred(graph, call.who, call.exit)) call.refuse("The keeper wants a coin.");
    });
    // Charged after the move, so a crossing that something else refuses is free.
    rooms.add_rule("toll", fw::RoomHook::after_move, [](fw::RoomGraph& graph, fw::RoomCall& call) {
        if (call.exit != graph.attached<Toll>()->bridge) return;
        graph.remove(graph.find(call.who, "coin"));
        ++graph.attached<Toll>()->takings;
        graph.tell(call.who, "You pay the keeper.");
    });
    rooms.add_route_cost(
        "toll", [](const fw::RoomGraph& graph, fw::ThingId who, fw::ThingId exit, fw::RoomTicks cost) {
            return is_barred(graph, who, exit) ? std::nullopt : std::optional(cost);
        });
}

}  // namespace

int main() {
    fw::RoomGraph graph;
    const fw::ThingId village = graph.add_room({.name = "Village"});
    const fw::ThingId ford = graph.add_room({.name = "Ford"});
    const fw::ThingId market = graph.add_room({.name = "Market"});
    add_toll(graph, graph.add_exit_pair({.from = village, .to = market, .name = "east"}));
    graph.add_exit_pair({.from = village, .to = ford, .name = "southeast", .speed = 40});
    graph.add_exit_pair({.from = ford, .to = market, .name = "northeast", .speed = 40});

    graph.add_rule("print", fw::RoomHook::message, [](fw::RoomGraph& rooms, fw::RoomCall& call) {
        std::printf("%3d  to %s: %s\n", static_cast<int>(rooms.now()), rooms.name(call.self).c_str(),
                    std::string(call.text).c_str());
    });
    const fw::ThingId merchant =
        graph.add_creature({.name = "the merchant", .place = village, .listens = true});
    const fw::ThingId beggar = graph.add_creature({.name = "the beggar", .place = village, .listens = true});
    graph.add_item({.name = "a coin", .place = merchant});

    const fw::RoomResult tried = graph.go(beggar, "e");
    graph.go_to(merchant, market);  // over the bridge
    graph.go_to(beggar, market);    // by the ford
    while (graph.busy(merchant) || graph.busy(beggar)) graph.tick();

    const bool as_planned =
        tried.rule == "toll" && graph.contents(market).size() == 2 && graph.attached<Toll>()->takings == 1;
    return as_planned ? 0 : 1;
}
