#pragma once

#include <footwork/paths.hpp>

#include <gtest/gtest.h>

#include <string>

namespace footwork {

/// A level drawn in text, north at the top: # wall, = one-way, H ladder, ~ mud, / a ramp, i ice, > a gate
/// that lets nobody go west, S the start and G the goal.
struct Sketch {
    World world;
    TileType wall = world.add_tile_type({.dense = true});
    TileType ledge = world.add_tile_type({.dense = true, .sides = Sides::top});
    TileType ladder = world.add_tile_type({.ladder = true});
    TileType mud = world.add_tile_type({.cost = 5});
    TileType ramp = world.add_tile_type({.dense = true, .shape = Shape::ramp(32, 0, 32)});
    TileType ice = world.add_tile_type({.dense = true, .surface = 1});
    TileType gate = world.add_tile_type({.dense = true, .sides = Sides::right});
    Cell start, goal;

    Sketch(int columns, int height) { world.add_level(columns, height); }
    explicit Sketch(const std::vector<std::string>& rows, Sides open = Sides::none) {
        const int height = static_cast<int>(rows.size());
        world.add_level(static_cast<int>(rows[0].size()), height, {.open = open});
        const std::vector types{wall, ledge, ladder, mud, ramp, ice, gate};
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < world.columns(0); ++x) {
                const char mark = rows[height - 1 - y][x];
                const std::size_t type = std::string("#=H~/i>").find(mark);
                if (type != std::string::npos) world.set_tile({x, y, 0}, types[type]);
                if (mark == 'S') start = {x, y, 0};
                if (mark == 'G') goal = {x, y, 0};
            }
        }
    }

    BodyId add(Cell cell, int width = 16, int height = 16) {
        return world.add_body(
            {.at = {cell.x * 32, cell.y * 32, 0}, .width = width, .height = height, .dense = true});
    }
    Cell any_cell(Random& random) const {
        return {random.below(world.columns(0)), random.below(world.rows(0)), 0};
    }
    void scatter(Random& random, TileType type, double share) {
        for (int left = static_cast<int>(share * world.columns(0) * world.rows(0)); left > 0; --left) {
            world.set_tile(any_cell(random), type);
        }
    }
};

template <class Call>
void expect_refusal(ErrorCode code, const std::string& words, Call call) {
    try {
        call();
        ADD_FAILURE() << "no error about " << words;
    } catch (const Error& error) {
        EXPECT_EQ(error.code(), code) << error.what();
        EXPECT_NE(std::string(error.what()).find(words), std::string::npos) << error.what();
    }
}

}  // namespace footwork
