// Keeping a game's hooks, and running them.
#include <algorithm>

#include "rooms/pipeline.hpp"

namespace footwork {
namespace {

constexpr std::array<std::string_view, room_hook_count> room_hook_names{
    "invoke",         "forbid",      "start_move", "try_me",         "allows",     "acceptable",
    "action_started", "finish_move", "dest_for",   "accept",         "exitfunc",   "enterfunc",
    "departed",       "enter_room",  "arrived",    "announce_leave", "after_move", "action_finished",
    "action_aborted", "refused",     "idle",       "message",        "removed"};

bool is_broadcast(RoomHook hook) {
    return hook == RoomHook::forbid || hook == RoomHook::action_started || hook == RoomHook::departed ||
           hook == RoomHook::arrived || hook == RoomHook::action_finished || hook == RoomHook::action_aborted;
}

/// The entry with that name, added if it is new.
template <class T>
T& entry_named(std::vector<detail::Named<T>>& list, std::string_view name) {
    if (name.empty()) fail(ErrorCode::invalid_argument, "a rule, a behaviour or an action needs a name");
    const std::size_t index = detail::index_named(list, name);
    if (index > UINT16_MAX) fail(ErrorCode::limit, "a room graph takes 65535 names of each kind at most");
    if (index == list.size()) list.push_back({std::string(name)});
    return list[index].value;
}

template <class List>
std::uint16_t known_index(const List& list, std::string_view name, const char* what) {
    const std::size_t index = detail::index_named(list, name);
    if (index == list.size()) {
        fail(ErrorCode::not_found, std::string("no ") + what + " is named \"" + printable(name) + "\"");
    }
    return static_cast<std::uint16_t>(index);
}

/// Checks a change to the hooks, and gives the hook's index.
std::size_t hook_to_set(const detail::RoomStore& store, RoomHook hook, const RoomHookFunction& function) {
    store.require_outside_hooks("change its hooks");
    if (room_hook_name(hook).empty()) fail(ErrorCode::invalid_argument, "hook is not a RoomHook");
    if (!function) fail(ErrorCode::invalid_argument, "the hook's function is empty");
    return static_cast<std::size_t>(hook);
}

}  // namespace

std::string_view room_hook_name(RoomHook hook) {
    const auto index = static_cast<std::size_t>(hook);
    return index < room_hook_count ? room_hook_names[index] : std::string_view();
}

std::optional<RoomHook> parse_room_hook(std::string_view name) {
    const auto index = std::ranges::find(room_hook_names, name) - room_hook_names.begin();
    if (static_cast<std::size_t>(index) == room_hook_count) return std::nullopt;
    return static_cast<RoomHook>(index);
}

namespace detail {

HookBook::HookBook() : behaviours(1) {
    for (const char* name : {"move", "open", "close", "lock", "unlock", "go_to", "speedwalk"}) {
        actions.push_back({name});
    }
}

std::uint16_t HookBook::behaviour_named(std::string_view name) const {
    return known_index(behaviours, name, "behaviour");
}

std::uint16_t HookBook::action_named(std::string_view name) const {
    return known_index(actions, name, "action");
}

void RoomStore::require_outside_hooks(std::string_view what) const {
    if (hook_depth > 0)
        fail(ErrorCode::wrong_time, "a room graph cannot " + std::string(what) + " inside a hook");
}

// This and the next two return whether the hooks after them should run.
bool RoomPipeline::run_named(const std::string& name, const RoomHookFunction& function, RoomCall& call,
                             RoomRefusal kind, Verdict& result) {
    const ThingId who = call.who;
    const ThingId self = call.self;
    run_hook(function, call);
    if (!store_.contains(who)) {
        result = room_refusal(RoomRefusal::gone, who);
    } else if (call.refused && kind != RoomRefusal::none) {
        result = room_refusal(kind, self);
        result->rule = name;
        if (!call.reason.empty()) result->reason = call.reason;
    }
    call.refused = false;
    return static_cast<bool>(result);
}

bool RoomPipeline::run_behaviour(RoomCall& call, RoomRefusal kind, Verdict& result) {
    if (!store_.contains(call.self)) return true;
    const std::uint16_t index = store_.nodes[call.self.index].behaviour;
    if (index == 0) return true;
    const auto& behaviour = store_.book.behaviours[index];
    const RoomHookFunction& function = behaviour.value.hooks.at(static_cast<std::size_t>(call.hook));
    return !function || run_named(behaviour.name, function, call, kind, result);
}

bool RoomPipeline::run_rules(RoomCall& call, RoomRefusal kind, Verdict& result) {
    return std::ranges::all_of(
        store_.book.rules.at(static_cast<std::size_t>(call.hook)),
        [&](const auto& rule) { return run_named(rule.name, rule.value, call, kind, result); });
}

Verdict RoomPipeline::ask(RoomCall& call, RoomRefusal kind) {
    if (!store_.contains(call.who)) return room_refusal(RoomRefusal::gone, call.who);
    Verdict result;
    if (run_behaviour(call, kind, result)) run_rules(call, kind, result);
    return result;
}

Verdict RoomPipeline::broadcast(RoomCall call, RoomRefusal kind) {
    if (!store_.contains(call.who)) return room_refusal(RoomRefusal::gone, call.who);
    const ThingId room = call.self;
    Verdict result;
    if (!run_behaviour(call, kind, result)) return result;
    if (store_.contains(room)) {
        SmallVector<ThingId, 16> watchers;
        if (store_.nodes[room.index].watched) watchers.append(store_.details[room.index].watchers);
        for (const ThingId exit : store_.exits[room.index]) {
            if (store_.watches(exit.index)) watchers.push_back(exit);
        }
        for (const ThingId watcher : watchers) {
            call.self = watcher;
            if (store_.is_in(watcher, room) && !run_behaviour(call, kind, result)) return result;
        }
    }
    call.self = room;
    run_rules(call, kind, result);
    return result;
}

}  // namespace detail

void RoomGraph::on(std::string_view behaviour, RoomHook hook, RoomHookFunction function) {
    const std::size_t index = hook_to_set(*store_, hook, function);
    detail::Behaviour& entry = entry_named(store_->book.behaviours, behaviour);
    entry.hooks[index] = std::move(function);
    store_->book.in_use |= 1U << index;
    if (!is_broadcast(hook) || entry.hears_broadcasts) return;
    entry.hears_broadcasts = true;
    for (detail::ThingSlot slot = 0; slot < store_->nodes.size(); ++slot) store_->list_watchers(slot);
}

std::string_view RoomGraph::behaviour(ThingId thing) const {
    return store_->book.behaviours[store_->nodes[store_->checked(thing, "thing")].behaviour].name;
}

void RoomGraph::set_behaviour(ThingId thing, std::string_view behaviour) {
    detail::ThingNode& node = store_->nodes[store_->checked(thing, "thing")];
    const bool watched = store_->watches(thing.index);
    node.behaviour = store_->book.behaviour_named(behaviour);
    if (store_->watches(thing.index) != watched) store_->list_watchers(node.place);
}

void RoomGraph::add_rule(std::string_view rule, RoomHook hook, RoomHookFunction function) {
    const std::size_t index = hook_to_set(*store_, hook, function);
    entry_named(store_->book.rules[index], rule) = std::move(function);
    store_->book.in_use |= 1U << index;
}

void RoomGraph::add_route_cost(std::string_view rule, RouteCostFunction function) {
    store_->require_outside_hooks("change its hooks");
    if (!function) fail(ErrorCode::invalid_argument, "the route cost's function is empty");
    entry_named(store_->book.route_costs, rule) = std::move(function);
}

void RoomGraph::remove_rule(std::string_view rule) {
    store_->require_outside_hooks("change its hooks");
    const auto named = [&](const auto& entry) { return entry.name == rule; };
    std::size_t removed = std::erase_if(store_->book.route_costs, named);
    for (auto& rules : store_->book.rules) removed += std::erase_if(rules, named);
    if (removed == 0) fail(ErrorCode::not_found, "no rule is named \"" + printable(rule) + "\"");
}

void RoomGraph::define_action(std::string_view name, RoomActionDef def) {
    store_->require_outside_hooks("change its hooks");
    if (detail::index_named(store_->book.actions, name) < detail::built_in_actions) {
        fail(ErrorCode::invalid_argument, "the action \"" + printable(name) + "\" is built in");
    }
    entry_named(store_->book.actions, name) = std::move(def);
}

}  // namespace footwork
