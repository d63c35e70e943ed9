#include "scenes/room_tour.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <sstream>

#include "scenes/ruined_clinic.hpp"

namespace footwork::scenes {
namespace {

constexpr Point chart_pitch{210, 140};
constexpr Point chart_room{150, 84};
constexpr std::size_t log_lines = 4;

// By RoomDirection. Stairs go north-east and south-east, to be told from the ways on one floor.
constexpr std::array<Point, 11> chart_steps{
    {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {1, 1}, {1, -1}, {-1, -1}, {1, 0}}};

RoomWalk walk_in_clinic() {
    RuinedClinic clinic = ruined_clinic();
    return {std::move(clinic.graph), clinic.player};
}

}  // namespace

RoomChart chart_rooms(const RoomGraph& graph, ThingId first) {
    RoomChart chart;
    std::set<std::pair<int, int>> taken;
    std::vector<std::pair<ThingId, Point>> queue;
    int east = 0;  // past every room so far
    const auto place = [&](ThingId room, Point from, Point step) {
        if (!room || chart.contains(room)) return;
        Point spot = from + step;
        while (!taken.emplace(spot.x, spot.y).second) spot += step;
        chart[room] = {spot.x * chart_pitch.x, spot.y * chart_pitch.y, chart_room.x, chart_room.y};
        queue.emplace_back(room, spot);
        east = std::max(east, spot.x + 1);
    };
    std::vector<ThingId> seeds = graph.things(ThingKind::room);
    seeds.insert(seeds.begin(), first);
    std::size_t next = 0;
    for (const ThingId seed : seeds) {
        for (place(seed, {east, 0}, {1, 0}); next < queue.size(); ++next) {
            const auto [room, spot] = queue[next];
            for (const ThingId exit : graph.exits(room))
                place(graph.destination(exit), spot, chart_steps[static_cast<int>(graph.direction(exit))]);
        }
    }
    return chart;
}

RoomTour::RoomTour() : RoomTour(walk_in_clinic()) {}

RoomTour::RoomTour(RoomWalk start)
    : walk(std::move(start)), chart_(std::make_shared<RoomChart>(chart_rooms(walk.graph(), room()))) {
    listen();
}

void RoomTour::tick(const Controls& controls) {
    if (controls.pointer && !held_.pointer) go_to(*controls.pointer);
    if (controls.heading() != held_.heading()) go(controls.heading());
    held_ = controls;
    constexpr int ticks_per_second = 40;
    RoomGraph& graph = walk.graph();
    ++ticks_;
    graph.tick(RoomTicks{ticks_} * graph.settings().ticks_per_second / ticks_per_second - graph.now());
    const ThingId key = graph.find(room(), "key");
    if (key && graph.kind(key) == ThingKind::item) walk.command("get key");
    if (!walk.busy()) goal = {};
    listen();
}

void RoomTour::go_to(Vec2 point) {
    for (const auto& [place, box] : chart()) {
        if (!box.contains(Point{static_cast<int>(point.x), static_cast<int>(point.y)})) continue;
        walk.graph().clear_queue(walk.player());
        walk.graph().cancel(walk.player());
        walk.graph().go_to(walk.player(), place);
        goal = place;
        ++trips_;
    }
}

void RoomTour::go(Dir heading) {
    if (heading == Dir::centre || (x_of(heading) != 0 && y_of(heading) != 0)) return;
    const char* stairs = heading == Dir::north ? "up" : "down";
    const RoomGraph& graph = walk.graph();
    const bool by_stairs =
        y_of(heading) != 0 && !graph.find_exit(room(), name_of(heading)) && graph.find_exit(room(), stairs);
    walk.command(by_stairs ? stairs : name_of(heading));
}

void RoomTour::listen() {
    std::istringstream lines(walk.take_output());
    for (std::string line; std::getline(lines, line);) {
        if (!line.empty()) log.push_back(line);
    }
    if (log.size() > log_lines) log.erase(log.begin(), log.end() - log_lines);
}

Controls RoomTour::script() const {
    if (walk.busy() || held_.pointer) return {};
    // Every third room from the third, which in the clinic is the key's and then the lock's.
    const std::size_t turn = 2 + 3 * static_cast<std::size_t>(trips_);
    const auto place = static_cast<std::ptrdiff_t>((turn + turn / chart().size()) % chart().size());
    return {{}, std::next(chart().begin(), place)->second.centre()};
}

}  // namespace footwork::scenes
