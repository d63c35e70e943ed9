// Moves through the room pipeline, the cost of idle actors, and reading MUD areas.
#include <footwork/levels/mud.hpp>
#include <string>

#include "bench/harness.hpp"
#include "scenes/room_wander.hpp"

namespace footwork::bench {
namespace {

/// Ticks a wandering crowd until `moves` more moves are done. A tick that overshoots counts towards the next
/// call.
Contender wandering(std::string name, RoomGraph& graph, std::int64_t moves, double target = 0) {
    return {std::move(name), static_cast<double>(moves),
            [&graph, moves, goal = scenes::moves_wandered(graph)]() mutable {
                for (goal += moves; scenes::moves_wandered(graph) < goal;) graph.tick();
            },
            target};
}

// A move here is all of it: choosing an exit, invoke, the queue, the timer, every hook and the idle call.
const Workload room_moves("rooms", [](Run& run) {
    for (const bool survival_rules : {false, true}) {
        RoomGraph graph = scenes::room_wander({.survival_rules = survival_rules});
        graph.tick(run.quick() ? 15
                               : 150);  // until arrivals are spread out, and in a full run tracks are full
        run.compare(wandering("footwork", graph, run.quick() ? 20'000 : 100'000), {slides(25)},
                    {survival_rules ? "rooms, survival rules" : "rooms"});
        run.check(graph.size() == 199'434, "every room, exit and wanderer is still there");
    }
});

const Workload idle_actors("rooms idle", [](Run& run) {
    const int idlers = run.quick() ? 100'000 : 1'000'000;
    RoomGraph alone = scenes::room_wander({.rooms = 2000, .wanderers = 1000});
    RoomGraph crowded = scenes::room_wander({.rooms = 2000, .wanderers = 1000, .idlers = idlers});
    run.note("a tick of 1,000 wanderers among " + std::to_string(idlers) + " idle actors");
    run.compare({"footwork", 200, [&] { crowded.tick(200); }},
                {{"no idle actors", 200, [&] { alone.tick(200); }, 1 / 1.25}});
});

/// Rooms of about the length of stock ROM's, each with two exits. The text suits .are and .wld alike.
std::string rooms_text(int rooms) {
    const std::string line =
        "A narrow lane winds between the leaning houses, and the gutter runs with rain.\n";
    std::string text;
    for (int vnum = 1; vnum <= rooms; ++vnum) {
        text += "#" + std::to_string(vnum) + "\nA Narrow Lane~\n";
        text.append(line).append(line).append(line).append("~\n0 12 1\n");
        text += "D0\nThe lane goes on.\n~\n~\n0 -1 " + std::to_string(vnum + 1) + "\n";
        text += "D2\n~\ngate~\n1 -1 " + std::to_string(vnum - 1) + "\nS\n";
    }
    return text;
}

void time_reading(Run& run, const std::string& name, const std::string& path, const std::string& bytes) {
    std::size_t rooms = 0;
    const double nanoseconds = run.compare({"footwork", static_cast<double>(bytes.size()),
                                            [&] { rooms = parse_mud_area(path, bytes).rooms.size(); }},
                                           {}, {name});
    run.check(rooms > 0, "the area has rooms");
    run.limit("ns a byte (10 is 100 MB/s)", nanoseconds, 10);
}

const Workload mud_reading("load mud", [](Run& run) {
    const std::string rooms = rooms_text(run.quick() ? 4000 : 40'000);
    time_reading(run, "load mud .are", "lanes.are", "#ROOMS\n" + rooms + "#0\n#$\n");
    time_reading(run, "load mud .wld", "lanes.wld", rooms + "$\n");
    const std::string midgaard = run.corpus("are/rom24-quickmud/midgaard.are");
    if (!midgaard.empty())
        time_reading(run, "load mud midgaard", midgaard, disk_files().read(midgaard).value_or(""));
});

}  // namespace
}  // namespace footwork::bench
