// A small world for tests to set scenes in.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>

#include "tests/support/errors.hpp"
#include "tests/world/printing.hpp"

namespace footwork {

/// Level 0 is 40 by 30 tiles of 32 px.
struct Stage : testing::Test {
    World world;
    int z = world.add_level(40, 30);
    TileType wall = world.add_tile_type({.dense = true});
    TileType water = world.add_tile_type({.trigger = true});
    std::vector<std::string> heard;

    BodyId add(const Box& box, BodyDef def = {}) {
        def.at = {box.x, box.y, z};
        def.width = box.width;
        def.height = box.height;
        return world.add_body(def);
    }
    BodyId solid(const Box& box, BehaviourId behaviour = {}) {
        return add(box, {.dense = true, .behaviour = behaviour});
    }
    BodyId player(int x, int y, BehaviourId behaviour = {}) { return solid({x, y, 16, 16}, behaviour); }
    BehaviourId behave(Behaviour hooks) {
        return world.add_behaviour(std::to_string(++behaviours), std::move(hooks));
    }
    TellHook note(const std::string& what) {
        return [this, what](World&, const Encounter&) { heard.push_back(what); };
    }
    Point corner(BodyId body) const { return world.box(body).corner(); }

    int behaviours = 0;
};

/// "entered tile 1 0, crossed body 2".
template <class List>
std::string summary(const List& list) {
    std::ostringstream text;
    const char* separator = "";
    for (const auto& item : list) {
        text << std::exchange(separator, ", ");
        if constexpr (requires { item.kind == EventKind::bumped; }) {
            text << name_of(item.kind) << ' ' << item.other;
        } else {
            text << item;
        }
    }
    return text.str();
}

using Words = std::vector<std::string>;

}  // namespace footwork
