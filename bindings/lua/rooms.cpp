// The room graph and its survival rules.
#include "bindings/lua/rooms.hpp"

namespace footwork::lua {

/// A hook may change `to`, `delay` and `value` in its table, and refuses by returning false and a reason.
template <>
struct Convert<RoomHookFunction> {
    static void read(Call& call, int index, RoomHookFunction& hook, const Where& where) {
        hook = [function = read_function(call, index, where)](RoomGraph& graph, RoomCall& told) {
            Call& inner = Call::current();
            inner.protect([&] {
                lua::push(inner, told);
                const int table = inner.top();
                inner.push_kept(function);
                lua::push(inner, graph);
                inner.push_copy(table);
                inner.call(2, 2);
                const Where name{nullptr, "call"};
                const auto read_back = [&](const char* field, auto& value) {
                    inner.push_string(field);
                    inner.raw_get(table);
                    value = {};
                    if (inner.type(-1) != Type::nil) lua::read(inner, inner.top(), value, {&name, field});
                };
                read_back("to", told.to);
                read_back("delay", told.delay);
                read_back("value", told.value);
                if (inner.type(table + 1) == Type::boolean && !inner.boolean(table + 1))
                    told.refuse(inner.type(table + 2) == Type::string ? inner.string(table + 2) : "");
                return 0;
            });
        };
    }
    static std::string type(Annotations& annotations) {
        const bool input = std::exchange(annotations.input, false);
        const std::string told = type_of<RoomCall>(annotations);
        annotations.input = input;
        return annotations.alias("RoomHookFunction",
                                 "fun(rooms: footwork.Rooms, call: " + told + "): boolean?, string?");
    }
};

/// True; or false, the reason, and all that is known of the refusal.
template <>
struct Result<RoomResult> {
    static constexpr bool plain = false;
    static int push(Call& call, const RoomResult& result) {
        call.push_boolean(static_cast<bool>(result));
        if (result) return 1;
        call.push_string(result.reason);
        lua::push(call, result);
        return 3;
    }
    static void describe(Annotations& annotations) {
        annotations.result("boolean", "done");
        annotations.result("string?", "reason");
        annotations.result(type_of<RoomResult>(annotations) + "?", "refusal");
    }
};

namespace {

void add_room_things(const Module::Methods<RoomGraph>& method) {
    method("add_room", "def", "Adds a room.", &RoomGraph::add_room);
    method("add_creature", "def", "Adds a thing that can act.", &RoomGraph::add_creature);
    method("add_item", "def", "Adds an item.", &RoomGraph::add_item);
    method("add_exit", "def", "Adds a one-way exit.", &RoomGraph::add_exit);
    method("add_exit_pair", "def", "Adds an exit and its opposite, and returns the first.",
           &RoomGraph::add_exit_pair);
    method("remove", "thing", "Removes a thing and its exits; its contents drop.", &RoomGraph::remove);
    method("contains", "thing", "False once a thing has been removed.", &RoomGraph::contains);
    method("things", "kind", "Every thing of one kind.", &RoomGraph::things);
    method("kind", "thing", "What a thing is.", &RoomGraph::kind);
    method("name", "thing", "A thing's name.", &RoomGraph::name);
    method("description", "thing", "A thing's description.", &RoomGraph::description);
    method("number", "thing", "The game's own number for a thing.", &RoomGraph::number);
    method("set_name", "thing name", "Renames a thing.", &RoomGraph::set_name);
    method("set_description", "thing description", "Describes a thing anew.", &RoomGraph::set_description);
    method("location", "thing", "What directly holds a thing, or nil.", &RoomGraph::location);
    method("contents", "place", "What a place directly holds.", &RoomGraph::contents);
    method("holds", "holder thing", "Whether a thing is inside another, at any depth.", &RoomGraph::holds);
    method("find", "place words", "The first of a place's contents that has all the words, or nil.",
           &RoomGraph::find);
    method("move", "thing place?", "Moves any thing at once; with no place, to nowhere.", &RoomGraph::move);
    method("exits", "room", "A room's exits.", [](const RoomGraph& graph, ThingId room) {
        return std::vector(graph.exits(room).begin(), graph.exits(room).end());
    });
    method("visible_exits", "room", "The exits that are not behind a hidden, shut door.",
           &RoomGraph::visible_exits);
    method("find_exit", "room name", "The exit of that direction or name, or nil.", &RoomGraph::find_exit);
    method("direction", "exit", "The way that an exit leads.", &RoomGraph::direction);
    method("destination", "exit", "Where an exit leads, or nil.", &RoomGraph::destination);
    method("set_destination", "exit room?", "Leads an exit elsewhere.", &RoomGraph::set_destination);
    method("set_speed", "exit ticks", "How long an exit takes to walk.", &RoomGraph::set_speed);
    method("set_passable", "exit passable", "Whether an exit can be walked.", &RoomGraph::set_passable);
    method("other_side", "exit", "The exit that it is paired with, or nil.", &RoomGraph::other_side);
    method("link", "exit other", "Makes two exits one doorway.", &RoomGraph::link);
    method("door", "exit", "This side's door.", &RoomGraph::door);
    method("set_door", "exit door?", "Adds, changes or removes this side's door.", &RoomGraph::set_door);
    method("set_door_state", "exit state", "Changes both sides, with no actor or key.",
           &RoomGraph::set_door_state);
    method("has_key", "who exit", "Whether a creature holds this side's key.", &RoomGraph::has_key);
}

void add_room_actions(const Module::Methods<RoomGraph>& method) {
    method("invoke", "exit who", "Queues a move for a creature and its party.", &RoomGraph::invoke);
    method("go", "who exit_name", "Queues a move by an exit's name.", &RoomGraph::go);
    method("speedwalk", "who steps", "Walks steps such as 2s 3e.", &RoomGraph::speedwalk);
    method("go_to", "who room", "Walks the cheapest route.", &RoomGraph::go_to);
    method("route", "who? to from?", "The cheapest route, by default from where the creature is.",
           &RoomGraph::route);
    method("try_me", "exit who silent?", "Whether a creature could go through now.", &RoomGraph::try_me);
    method("pass_through", "exit who", "Takes any thing through an exit at once.", &RoomGraph::pass_through);
    method("join_party", "who member", "Puts a creature in another's party.", &RoomGraph::join_party);
    method("leave_party", "who", "Takes a creature out of its party.", &RoomGraph::leave_party);
    method("party", "who", "A creature, then the others of its party.", &RoomGraph::party);
    method("follow", "who leader?", "Follows a leader, or stops.", &RoomGraph::follow);
    method("enqueue", "who action", "Adds an action after a creature's others.", &RoomGraph::enqueue);
    method("enqueue_front", "who action", "Adds an action next after the running one.",
           &RoomGraph::enqueue_front);
    method("queue", "who", "The running action, then those that wait.", &RoomGraph::queue);
    method("busy", "who", "Whether a creature has an action.", &RoomGraph::busy);
    method("cancel", "who", "Aborts the running action.", &RoomGraph::cancel);
    method("clear_queue", "who", "Drops the actions that wait.", &RoomGraph::clear_queue);
    method("last_result", "who", "How a creature's last action ended.", &RoomGraph::last_result);
    method("tick", "ticks?", "Advances time, by 1 unless told.",
           [](RoomGraph& graph, std::optional<RoomTicks> ticks) { graph.tick(ticks.value_or(1)); });
    method("now", "", "The time in ticks.", &RoomGraph::now);
    method("set_listens", "thing listens", "Whether messages are delivered to a thing.",
           &RoomGraph::set_listens);
    method("tell", "listener text", "Runs the message hook for a thing that listens.", &RoomGraph::tell);
    method("announce", "room text except?", "Tells all that a room holds.", &RoomGraph::announce);
    method("on", "behaviour hook run", "Sets one hook of a named behaviour.", &RoomGraph::on);
    method("set_behaviour", "thing behaviour", "Gives a thing a behaviour.", &RoomGraph::set_behaviour);
    method("add_rule", "rule hook run", "Sets one hook of a rule, which runs for every thing.",
           &RoomGraph::add_rule);
    method("add_route_cost", "rule cost",
           "Gives a rule a say in routes: (rooms, who, exit, cost) to a cost, or nil to avoid the exit.",
           &RoomGraph::add_route_cost);
    method("remove_rule", "rule", "Removes a rule's hooks and route cost.", &RoomGraph::remove_rule);
    method("define_action", "name def", "Adds or replaces a kind of action.", &RoomGraph::define_action);
}

void add_survival(const Module::Methods<RoomGraph>& method) {
    method("add_survival_rules", "settings?",
           "Adds HellMOO's rules of movement, which the methods below need.", survival::add_rules);
    method("vitals", "creature", "What the rules know of a creature.", survival::vitals);
    method("set_vitals", "creature vitals", "Replaces all that the rules know of a creature.",
           survival::set_vitals);
    method("set_weight", "thing weight", "Sets a thing's own weight.", survival::set_weight);
    method("engage", "creature opponent", "Starts a fight.", survival::engage);
    method("disengage", "creature", "Takes a creature out of its fights.", survival::disengage);
    method("set_seats", "item seats", "Makes an item furniture.", survival::set_seats);
    method("sit", "creature furniture posture", "False if the furniture is elsewhere or full.",
           survival::sit);
    method("stand", "creature", "Gets a creature off its furniture.", survival::stand);
    method("set_smoke", "room density", "Fills a room with smoke; 0 is clear air.", survival::set_smoke);
    method("set_biohazards", "room biohazards", "The diseases that a room carries.",
           survival::set_biohazards);
    method("infections", "creature", "The diseases that a creature has caught.", survival::infections);
    method("tracks", "room", "A room's tracks, newest first.", survival::tracks);
}

}  // namespace

void add_rooms(Module& module) {
    module.function("rooms", "settings?", "Makes a graph of rooms, exits, creatures and items.",
                    [](const RoomSettings& settings) { return RoomGraph(settings); });
    const auto method = module.methods<RoomGraph>();
    method.state();
    add_room_things(method);
    add_room_actions(method);
    add_survival(method);
}

}  // namespace footwork::lua
