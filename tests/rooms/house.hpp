// What the rooms tests share.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <footwork/geometry/error.hpp>
#include <footwork/rooms.hpp>
#include <optional>
#include <string>
#include <vector>

#include "tests/support/errors.hpp"

namespace footwork {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// Three rooms in a row from south to north, a second apart, with Ann in the first.
class House : public testing::Test {
protected:
    House() {
        graph.add_rule("test.heard", RoomHook::message, [this](RoomGraph& rooms, RoomCall& call) {
            heard.push_back(rooms.name(call.self) + ": " + std::string(call.text));
        });
    }

    ThingId creature(const std::string& name, ThingId place, bool listens = false) {
        return graph.add_creature({.name = name, .place = place, .listens = listens});
    }
    ThingId item(const std::string& name, ThingId place) {
        return graph.add_item({.name = name, .place = place});
    }

    /// Gives one thing a behaviour named after it, with this hook.
    void hook(ThingId thing, RoomHook when, RoomHookFunction function) {
        const std::string name = graph.name(thing);
        graph.on(name, when, std::move(function));
        graph.set_behaviour(thing, name);
    }

    /// Ticks until `who` is idle, and gives how its last action ended.
    RoomResult finish(ThingId who) {
        for (int tick = 0; tick < 100'000 && graph.busy(who); ++tick) graph.tick();
        EXPECT_FALSE(graph.busy(who));
        return graph.last_result(who);
    }

    std::vector<std::string> queued(ThingId who) const {
        std::vector<std::string> names;
        for (const RoomAction& action : graph.queue(who)) {
            names.push_back(action.name + (action.text.empty() ? "" : " " + action.text));
        }
        return names;
    }

    RoomGraph graph;
    std::vector<std::string> heard;
    ThingId hall = graph.add_room({.name = "Hall", .description = "Coats."});
    ThingId study = graph.add_room({.name = "Study", .description = "Books."});
    ThingId attic = graph.add_room({.name = "Attic"});
    ThingId to_study = graph.add_exit_pair({hall, study, "n"});
    ThingId to_attic = graph.add_exit_pair({study, attic, "n"});
    ThingId to_hall = graph.other_side(to_study);
    ThingId ann = creature("Ann", hall);
};

inline void refuse_with_no(RoomGraph& /*graph*/, RoomCall& call) { call.refuse("No."); }

inline void expect_refusal(const RoomResult& result, RoomRefusal refusal, ThingId by,
                           const std::string& rule = "") {
    EXPECT_EQ(refusal_name(result.refusal), refusal_name(refusal));
    EXPECT_EQ(result.by, by) << refusal_name(refusal);
    EXPECT_EQ(result.rule, rule);
    EXPECT_FALSE(result.reason.empty());
}

/// The Error that `action` throws, if it throws one.
template <class Action>
std::optional<Error> error_from(Action action) {
    try {
        action();
    } catch (const Error& error) {
        return error;
    }
    return std::nullopt;
}

}  // namespace footwork
