#include "scenes/room_text.hpp"

#include <algorithm>
#include <footwork/geometry/error.hpp>

namespace footwork::scenes {
namespace {

std::string numbered_name(const RoomGraph& graph, ThingId room) {
    const std::int64_t number = graph.number(room);
    return printable(graph.name(room)) + (number < 0 ? "" : "  [" + std::to_string(number) + "]");
}

std::string exit_with_door(const RoomGraph& graph, ThingId exit) {
    const DoorState door = graph.door(exit).value_or(Door{DoorState::open}).state;
    return printable(graph.name(exit)) + (door == DoorState::locked   ? " (locked)"
                                          : door == DoorState::closed ? " (closed)"
                                                                      : "");
}

std::string exit_line(const RoomGraph& graph, ThingId exit) {
    const ThingId there = graph.destination(exit);
    return "  " + exit_with_door(graph, exit) + ": " +
           (there ? numbered_name(graph, there) : "leads nowhere") + "\n";
}

std::string seconds_ago(const RoomGraph& graph, RoomTicks tick) {
    return std::to_string((graph.now() - tick) / graph.settings().ticks_per_second) + " s ago";
}

}  // namespace

std::string lower_cased(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

std::string printable_lines(std::string_view text) {
    std::string lines;
    while (!text.empty()) {
        std::string line(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        std::ranges::replace(line, '\t', ' ');
        lines += printable(line) + "\n";
    }
    return lines;
}

std::string listed_names(const RoomGraph& graph, const std::vector<ThingId>& things) {
    std::string list;
    for (const ThingId thing : things) list += (list.empty() ? "" : ", ") + printable(graph.name(thing));
    return list;
}

std::string describe_room(const RoomGraph& graph, ThingId viewer) {
    const ThingId room = graph.location(viewer);
    std::string text = numbered_name(graph, room) + "\n" + printable_lines(graph.description(room));
    if (const int smoke = survival::smoke(graph, room); smoke > 0) {
        text += "Smoke fills the air (density " + std::to_string(smoke) + ").\n";
    }
    std::string exits;
    for (const ThingId exit : graph.visible_exits(room))
        exits += (exits.empty() ? "" : ", ") + exit_with_door(graph, exit);
    text += "Exits: " + (exits.empty() ? "none" : exits) + ".\n";
    std::vector<ThingId> others = graph.contents(room);
    std::erase(others, viewer);
    if (!others.empty()) text += "Here: " + listed_names(graph, others) + ".\n";
    return text;
}

std::string describe_thing(const RoomGraph& graph, ThingId thing) {
    std::string text = printable_lines(graph.description(thing));
    if (graph.kind(thing) == ThingKind::exit) return text + exit_line(graph, thing);
    if (text.empty()) text = "You see " + printable(graph.name(thing)) + ".\n";
    const std::vector<ThingId> held = graph.contents(thing);
    return held.empty() ? text : text + "Holds: " + listed_names(graph, held) + ".\n";
}

std::string describe_exits(const RoomGraph& graph, ThingId room) {
    std::string text;
    for (const ThingId exit : graph.visible_exits(room)) text += exit_line(graph, exit);
    return text.empty() ? "There are no exits.\n" : text;
}

std::string describe_tracks(const RoomGraph& graph, ThingId viewer, std::string_view words) {
    std::string text;
    for (const survival::Track& track : survival::tracks(graph, graph.location(viewer))) {
        const std::string name = graph.contains(track.who) ? graph.name(track.who) : "Something";
        if (lower_cased(name).find(lower_cased(words)) == std::string::npos) continue;
        text += "  " + printable(name) + ": came " + seconds_ago(graph, track.time_in);
        if (track.time_out < 0) {
            text += ", still here\n";
        } else {
            const std::string way =
                graph.contains(track.exit) ? "left " + printable(graph.name(track.exit)) : "vanished";
            text += ", " + way + " " + seconds_ago(graph, track.time_out) + "\n";
        }
    }
    return text.empty() ? "You find no such tracks.\n" : text;
}

}  // namespace footwork::scenes
