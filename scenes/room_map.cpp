#include "scenes/room_map.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <vector>

namespace footwork::scenes {
namespace {

constexpr int map_reach_across = 3;
constexpr int map_reach_down = 2;

/// A step on the page, where rows run south, and the line that shows it.
struct MapStep {
    int across;
    int down;
    char line;
};

/// By RoomDirection.
constexpr std::array<MapStep, 11> map_steps{{{0, -1, '|'},
                                             {1, 0, '-'},
                                             {0, 1, '|'},
                                             {-1, 0, '-'},
                                             {0, 0, '^'},
                                             {0, 0, 'v'},
                                             {-1, -1, '\\'},
                                             {1, -1, '/'},
                                             {1, 1, '\\'},
                                             {-1, 1, '/'},
                                             {0, 0, ' '}}};

struct MappedRoom {
    ThingId room;
    int across;
    int down;
};

MapStep map_step(const RoomGraph& graph, ThingId exit) {
    return map_steps[static_cast<std::size_t>(graph.direction(exit))];
}

ThingId mapped_at(const std::vector<MappedRoom>& map, int across, int down) {
    const auto found = std::ranges::find_if(
        map, [&](const MappedRoom& at) { return at.across == across && at.down == down; });
    return found == map.end() ? ThingId{} : found->room;
}

/// Breadth first, so where an area does not fit a grid, the nearer room gets the place.
std::vector<MappedRoom> lay_out_rooms(const RoomGraph& graph, ThingId centre) {
    std::vector<MappedRoom> map{{centre, 0, 0}};
    for (std::size_t next = 0; next < map.size(); ++next) {
        const MappedRoom from = map[next];
        for (const ThingId exit : graph.visible_exits(from.room)) {
            const MapStep step = map_step(graph, exit);
            const MappedRoom to{graph.destination(exit), from.across + step.across, from.down + step.down};
            const bool fits = std::abs(to.across) <= map_reach_across && std::abs(to.down) <= map_reach_down;
            if (!to.room || !fits || mapped_at(map, to.across, to.down)) continue;
            if (std::ranges::count(map, to.room, &MappedRoom::room) == 0) map.push_back(to);
        }
    }
    return map;
}

char exit_mark(const RoomGraph& graph, const std::vector<MappedRoom>& map, const MappedRoom& from,
               ThingId exit) {
    const MapStep step = map_step(graph, exit);
    if (step.across == 0 && step.down == 0) return step.line;
    const ThingId beside = mapped_at(map, from.across + step.across, from.down + step.down);
    if (beside && beside != graph.destination(exit)) return '~';
    const DoorState door = graph.door(exit).value_or(Door{DoorState::open}).state;
    return door == DoorState::locked ? '#' : door == DoorState::closed ? '+' : step.line;
}

/// Joins the rows that have any marks, without the blank margins.
std::string cropped_page(const std::vector<std::string>& rows) {
    std::size_t margin = std::string::npos;
    for (const std::string& row : rows) margin = std::min(margin, row.find_first_not_of(' '));
    std::string page;
    for (const std::string& row : rows) {
        const std::size_t last = row.find_last_not_of(' ');
        if (last != std::string::npos) page += "  " + row.substr(margin, last + 1 - margin) + "\n";
    }
    return page;
}

}  // namespace

std::string draw_room_map(const RoomGraph& graph, ThingId centre) {
    const std::vector<MappedRoom> map = lay_out_rooms(graph, centre);
    const auto label = [&](ThingId room) {
        return graph.number(room) < 0 ? " " : std::to_string(graph.number(room));
    };
    std::size_t digits = 1;
    for (const MappedRoom& at : map) digits = std::max(digits, label(at.room).size());
    const int width = static_cast<int>(digits) + 2;

    std::vector<std::string> rows(4 * map_reach_down + 3,
                                  std::string((2 * map_reach_across + 1) * (width + 1) + 1, ' '));
    for (const MappedRoom& at : map) {
        const int row = 2 * (at.down + map_reach_down) + 1;
        const int left = (at.across + map_reach_across) * (width + 1) + 1;
        const std::string number = std::string(digits - label(at.room).size(), ' ') + label(at.room);
        rows[row].replace(left, width, at.room == centre ? "*" + number + "*" : "[" + number + "]");
        for (const ThingId exit : graph.visible_exits(at.room)) {
            const RoomDirection direction = graph.direction(exit);
            if (direction == RoomDirection::none || !graph.destination(exit)) continue;
            const MapStep step = map_step(graph, exit);
            const int column = step.across < 0 ? left - 1 : step.across > 0 ? left + width : left + width / 2;
            char& mark = direction == RoomDirection::up     ? rows[row - 1][left]
                         : direction == RoomDirection::down ? rows[row + 1][left + width - 1]
                                                            : rows[row + step.down][column];
            // The two rooms of a gap may disagree, and a plain line is the weakest claim.
            if (mark == ' ' || mark == step.line) mark = exit_mark(graph, map, at, exit);
        }
    }
    return cropped_page(rows) + "* you   + closed   # locked   ^ up   v down   ~ leads elsewhere\n";
}

}  // namespace footwork::scenes
