#include "scenes/room_walk.hpp"

#include <algorithm>
#include <charconv>
#include <footwork/geometry/error.hpp>
#include <utility>

#include "scenes/room_map.hpp"
#include "scenes/room_text.hpp"

namespace footwork::scenes {
namespace {

/// The output, kept in the graph so that hooks can add to it.
struct WalkTranscript {
    std::string text{};

    static void fields(auto& self, auto& field) { field("text", self.text); }
};

std::string& transcript_of(RoomGraph& graph) { return graph.attached<WalkTranscript>()->text; }

std::string_view without_blanks(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// A player's words in a reply: quoted, and cut short if long.
std::string echoed(std::string_view words) {
    return "\"" + std::string(words.substr(0, 40)) + (words.size() > 40 ? "...\"" : "\"");
}

}  // namespace

struct RoomWalk::Verb {
    std::string_view name;
    std::string_view short_name;
    void (RoomWalk::*run)(std::string_view, std::string_view);
    /// What must follow it; in brackets if it may be left out.
    std::string_view argument;
    std::string_view summary;
};

const std::vector<RoomWalk::Verb>& RoomWalk::verbs() {
    static const std::vector<Verb> all{
        {"go", "", &RoomWalk::walk, "WAY",
         "n, south, up, a named exit or a speedwalk (2s 3e); \"go\" is optional"},
        {"goto", "", &RoomWalk::go_to, "VNUM", "walk the cheapest route to the room with that number"},
        {"look", "l", &RoomWalk::look, "[THING]", "see the room, or something in it"},
        {"exits", "", &RoomWalk::list_exits, "", "list the exits and where they lead"},
        {"map", "m", &RoomWalk::map, "", "draw the rooms nearby"},
        {"open", "", &RoomWalk::work_door, "DOOR", "a door goes by its direction or its name"},
        {"close", "", &RoomWalk::work_door, "DOOR", "shut it"},
        {"lock", "", &RoomWalk::work_door, "DOOR", "with its key"},
        {"unlock", "", &RoomWalk::work_door, "DOOR", "walking into a door unlocks and opens it too"},
        {"get", "take", &RoomWalk::get, "THING", "take it, even from someone or something here"},
        {"drop", "", &RoomWalk::drop, "THING", "put it down"},
        {"inventory", "i", &RoomWalk::inventory, "", "list what you carry"},
        {"track", "", &RoomWalk::track, "[NAME]", "see who has been here, and which way they went"},
        {"sit", "", &RoomWalk::sit, "", "sit on the furniture"},
        {"stand", "", &RoomWalk::stand, "", "get up"},
        {"wait", "z", &RoomWalk::wait, "", "let five seconds pass"},
        {"status", "score", &RoomWalk::status, "", "thirst, stress, fights and infections"},
        {"help", "?", &RoomWalk::help, "", "show this list"},
        {"quit", "q", &RoomWalk::quit, "", "stop"},
    };
    return all;
}

RoomWalk::RoomWalk(RoomGraph graph, ThingId player) : graph_(std::move(graph)), player_(player) {
    if (!room()) fail(ErrorCode::invalid_argument, "the player must be in a room");
    if (!survival::has_rules(graph_)) survival::add_rules(graph_);
    survival::Vitals vitals = survival::vitals(graph_, player_);
    vitals.player = true;
    survival::set_vitals(graph_, player_, vitals);
    graph_.set_listens(player_, true);

    graph_.attach<WalkTranscript>("walk");
    graph_.add_rule("walk.transcript", RoomHook::message, [player](RoomGraph& rooms, RoomCall& call) {
        if (call.self == player) transcript_of(rooms) += printable(call.text) + "\n";
    });
    graph_.add_rule("survival.description", RoomHook::enterfunc, [player](RoomGraph& rooms, RoomCall& call) {
        if (call.who == player) transcript_of(rooms) += "\n" + describe_room(rooms, player);
    });
    graph_.define_action(
        "wait", {.start = [](RoomGraph& rooms, RoomCall& call) { call.delay = rooms.ticks_from_ms(5000); }});
    look({}, {});
}

bool RoomWalk::busy() const {
    return std::ranges::any_of(graph_.party(player_), [&](ThingId member) { return graph_.busy(member); });
}

std::string RoomWalk::take_output() { return std::exchange(transcript_of(graph_), {}); }

void RoomWalk::add_scenery(ThingId room, std::string_view keywords, std::string description) {
    scenery_.push_back({room, " " + lower_cased(keywords) + " ", std::move(description)});
}

void RoomWalk::say(std::string_view line) { transcript_of(graph_) += printable(line) + "\n"; }

// The graph tells the player of any other refusal.
void RoomWalk::report(const RoomResult& result) {
    if (result.refusal == RoomRefusal::queue_full) say(result.reason);
}

void RoomWalk::command(std::string_view line) {
    if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
    line = without_blanks(line);
    if (line.empty()) return;
    const std::string word = lower_cased(line.substr(0, line.find_first_of(" \t")));
    const std::string_view rest = without_blanks(line.substr(word.size()));
    for (const Verb& verb : verbs()) {
        if (word != verb.name && word != verb.short_name) continue;
        if (rest.empty() && !verb.argument.empty() && verb.argument.front() != '[') {
            return say("Use: " + std::string(verb.name) + " " + std::string(verb.argument));
        }
        return (this->*verb.run)(verb.name, rest);
    }
    walk({}, line);
}

void RoomWalk::walk(std::string_view verb, std::string_view rest) {
    if (parse_room_direction(rest) != RoomDirection::none || graph_.find_exit(room(), rest)) {
        return report(graph_.go(player_, rest));
    }
    try {
        parse_speedwalk(rest);
    } catch (const Error& error) {
        if (rest.front() >= '0' && rest.front() <= '9')
            return say("Cannot walk that: " + std::string(error.what()) + ".");
        if (!verb.empty()) return say("There is no such exit here.");
        const std::string start = lower_cased(rest.substr(0, 2));
        const auto like =
            std::ranges::find_if(verbs(), [&](const Verb& known) { return known.name.starts_with(start); });
        return say("Unknown command " + echoed(rest) + ". " +
                   (like == verbs().end() ? "" : "Did you mean " + echoed(like->name) + "? ") +
                   "Type \"help\" for the list.");
    }
    report(graph_.speedwalk(player_, rest));
}

ThingId RoomWalk::find_within_reach(std::string_view words) const {
    if (const ThingId thing = graph_.find(room(), words)) return thing;
    for (const ThingId holder : graph_.contents(room())) {
        if (const ThingId thing = holder == player_ ? ThingId{} : graph_.find(holder, words)) return thing;
    }
    return {};
}

void RoomWalk::look(std::string_view /*verb*/, std::string_view rest) {
    if (rest.starts_with("at ")) rest = without_blanks(rest.substr(3));
    std::string& text = transcript_of(graph_);
    if (rest.empty()) {
        text += describe_room(graph_, player_);
        return;
    }
    for (const Scenery& scenery : scenery_) {
        if (scenery.room != room() ||
            scenery.keywords.find(" " + lower_cased(rest) + " ") == std::string::npos)
            continue;
        text += printable_lines(scenery.description);
        return;
    }
    for (const ThingId thing :
         {graph_.find_exit(room(), rest), graph_.find(player_, rest), find_within_reach(rest)}) {
        if (!thing) continue;
        text += describe_thing(graph_, thing);
        return;
    }
    say("You see no " + echoed(rest) + " here.");
}

void RoomWalk::list_exits(std::string_view /*verb*/, std::string_view /*rest*/) {
    transcript_of(graph_) += describe_exits(graph_, room());
}

void RoomWalk::map(std::string_view /*verb*/, std::string_view /*rest*/) {
    transcript_of(graph_) += draw_room_map(graph_, room());
}

void RoomWalk::track(std::string_view /*verb*/, std::string_view rest) {
    transcript_of(graph_) += describe_tracks(graph_, player_, rest);
}

void RoomWalk::work_door(std::string_view verb, std::string_view rest) {
    // "open door north" names it twice, and the direction decides.
    const std::string_view last_word = rest.substr(rest.find_last_of(" \t") + 1);
    ThingId exit =
        graph_.find_exit(room(), parse_room_direction(last_word) != RoomDirection::none ? last_word : rest);
    for (const ThingId other : graph_.visible_exits(room())) {
        if (!exit && graph_.door(other) && lower_cased(rest) == "door") exit = other;
    }
    if (!exit) return say("You see no " + echoed(rest) + " to " + std::string(verb) + ".");
    report(graph_.enqueue(player_, {std::string(verb), exit}));
}

void RoomWalk::get(std::string_view /*verb*/, std::string_view rest) {
    std::vector<ThingId> things;
    if (const std::size_t from = lower_cased(rest).find(" from "); from != std::string::npos) {
        if (const ThingId holder = find_within_reach(rest.substr(from + 6)))
            things = {graph_.find(holder, rest.substr(0, from))};
    } else {
        things = lower_cased(rest) == "all" ? graph_.contents(room()) : std::vector{find_within_reach(rest)};
    }
    std::erase_if(things, [&](ThingId thing) { return !thing || graph_.kind(thing) != ThingKind::item; });
    if (things.empty()) say("You see no " + echoed(rest) + " to take.");
    for (const ThingId thing : things) {
        const RoomResult result = graph_.move(thing, player_);
        say(result ? "You take " + graph_.name(thing) + "." : result.reason);
    }
}

void RoomWalk::drop(std::string_view /*verb*/, std::string_view rest) {
    std::vector<ThingId> things =
        lower_cased(rest) == "all" ? graph_.contents(player_) : std::vector{graph_.find(player_, rest)};
    std::erase(things, ThingId{});
    if (things.empty()) say("You have no " + echoed(rest) + " to drop.");
    for (const ThingId thing : things) {
        const RoomResult result = graph_.move(thing, room());
        say(result ? "You drop " + graph_.name(thing) + "." : result.reason);
    }
}

void RoomWalk::inventory(std::string_view /*verb*/, std::string_view /*rest*/) {
    const std::vector<ThingId> held = graph_.contents(player_);
    say("You carry " + (held.empty() ? "nothing" : listed_names(graph_, held)) + ".");
}

void RoomWalk::go_to(std::string_view /*verb*/, std::string_view rest) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), number);
    if (error != std::errc{} || end != rest.data() + rest.size())
        return say("Use: goto VNUM, where VNUM is a room's number");
    const ThingId goal = room_numbered(graph_, number);
    if (!goal) return say("There is no room " + std::to_string(number) + ".");
    if (goal == room() && !graph_.busy(player_)) return say("You are there already.");
    report(graph_.go_to(player_, goal));
}

void RoomWalk::sit(std::string_view /*verb*/, std::string_view /*rest*/) {
    for (const ThingId seat : survival::furniture(graph_, room())) {
        if (survival::sit(graph_, player_, seat)) return say("You sit on " + graph_.name(seat) + ".");
    }
    say("There is nowhere to sit.");
}

void RoomWalk::stand(std::string_view /*verb*/, std::string_view /*rest*/) {
    survival::stand(graph_, player_);
    say("You are on your feet.");
}

void RoomWalk::wait(std::string_view /*verb*/, std::string_view /*rest*/) {
    say("You wait.");
    report(graph_.enqueue(player_, {"wait"}));
}

void RoomWalk::status(std::string_view /*verb*/, std::string_view /*rest*/) {
    const survival::Vitals vitals = survival::vitals(graph_, player_);
    say("Thirst " + std::to_string(vitals.thirst) + ", stress " + std::to_string(vitals.stress) + ", load " +
        std::to_string(survival::load(graph_, player_)) + " of " + std::to_string(vitals.max_load) + ".");
    const std::vector<ThingId> opponents = survival::opponents(graph_, player_);
    if (!opponents.empty()) say("You are fighting: " + listed_names(graph_, opponents) + ".");
    for (const std::string& infection : survival::infections(graph_, player_))
        say("You have " + infection + ".");
}

void RoomWalk::help(std::string_view /*verb*/, std::string_view /*rest*/) {
    for (const Verb& verb : verbs()) {
        std::string usage = "  " + std::string(verb.name) + " " + std::string(verb.argument);
        usage.resize(17, ' ');
        say(usage + std::string(verb.summary));
    }
}

void RoomWalk::quit(std::string_view /*verb*/, std::string_view /*rest*/) { has_quit_ = true; }

ThingId room_numbered(const RoomGraph& graph, std::int64_t number) {
    const std::vector<ThingId> rooms = graph.things(ThingKind::room);
    const auto found =
        std::ranges::find_if(rooms, [&](ThingId room) { return graph.number(room) == number; });
    return found == rooms.end() ? ThingId{} : *found;
}

}  // namespace footwork::scenes
