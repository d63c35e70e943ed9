// A small world for the character tests: 32 px tiles, 40 by 20 of them.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <footwork/characters.hpp>
#include <ostream>
#include <vector>

namespace footwork {

inline void PrintTo(Point point, std::ostream* out) {  // NOLINT(readability-identifier-naming)
    *out << "(" << point.x << ", " << point.y << ")";
}

struct Stage {
    explicit Stage(bool with_floor = true, Sides open = Sides::none) {
        world.add_level(40, 20, {.open = open});
        if (with_floor) world.fill_tiles({0, 0, 40, 1}, 0, solid);
    }

    void put(int column, int row, TileType type) { world.set_tile({column, row, 0}, type); }
    void fill(const Box& cells, TileType type) { world.fill_tiles(cells, 0, type); }
    TileType ramp(int left, int right, Sides sides = Sides::all) {
        return world.add_tile_type({.dense = true, .sides = sides, .shape = Shape::ramp(32, left, right)});
    }

    BodyId add(const Box& box, BodyDef def) {
        def.at = {box.x, box.y, 0};
        def.width = box.width;
        def.height = box.height;
        return world.add_body(def);
    }
    BodyId block(const Box& box, Sides sides = Sides::all) {
        return add(box, {.dense = true, .sides = sides});
    }
    // Dense, pushable and 16 by 16.
    BodyId pawn(int x, int y) { return add({x, y, 16, 16}, {.dense = true, .pushable = true}); }
    Point at(BodyId body) const { return world.box(body).corner(); }

    // Runs some ticks with one input, and returns the last result.
    template <class Controller, class Input = PlatformerInput>
    auto run(Controller& controller, int ticks, const Input& input = {}) {
        for (int tick = 1; tick < ticks; ++tick) controller.tick(world, input);
        return controller.tick(world, input);
    }

    // The greatest y that the body has within some ticks.
    int peak(Platformer& hero, int ticks, const PlatformerInput& input) {
        int highest = at(hero.body()).y;
        for (int tick = 0; tick < ticks; ++tick) {
            hero.tick(world, input);
            highest = std::max(highest, at(hero.body()).y);
        }
        return highest;
    }

    World world;
    TileType solid = world.add_tile_type({.dense = true});
    TileType one_way = world.add_tile_type({.dense = true, .sides = Sides::top});
    TileType ladder = world.add_tile_type({.ladder = true});
};

// Settings that reach a speed at once.
inline PlatformerSettings brisk(double speed) {
    return {.move_speed = speed, .acceleration = speed, .deceleration = speed};
}

inline int count_of(const Events& events, EventKind kind) {
    return static_cast<int>(std::ranges::count(events, kind, &Event::kind));
}

inline auto fails_naming(const char* text) { return testing::ThrowsMessage<Error>(testing::HasSubstr(text)); }

}  // namespace footwork
