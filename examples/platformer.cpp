// A complete platformer: a hero runs up a ramp, jumps a pit, rides a lift and takes the flag.
#include <cstdio>
#include <footwork/characters.hpp>

namespace fw = footwork;

int main() {
    fw::World world;
    world.add_level(12, 10, {.open = fw::Sides::bottom});
    const fw::TileType ground = world.add_tile_type({.dense = true});
    world.fill_tiles({0, 0, 5, 1}, 0, ground);
    world.fill_tiles({3, 1, 2, 1}, 0, ground);
    world.fill_tiles({7, 0, 5, 2}, 0, ground);
    world.set_tile({2, 1, 0}, world.add_tile_type({.dense = true, .shape = fw::Shape::ramp(32, 0, 32)}));
    const fw::BodyId lift = world.add_body({.at = {320, 64, 0}, .width = 64, .height = 4, .dense = true});
    const fw::BodyId flag = world.add_body({.at = {368, 240, 0}, .width = 16, .height = 32});
    fw::Platformer hero(world.add_body({.at = {8, 32, 0}, .width = 16, .height = 24, .dense = true}));

    for (int tick = 0; tick < 400; ++tick) {
        if (hero.contacts().floor.thing == lift) fw::push(world, lift, fw::by(0, 2));
        // A game reads its keys here. This player runs east, and holds jump from the edge of a pit.
        const bool jump = hero.ledge_ahead(world) || hero.pose() == fw::Pose::jumping;
        if (hero.tick(world, {.x = 1, .jump = jump}).landed) std::printf("tick %d: landed\n", tick);
        if (world.box(hero.body()).overlaps(world.box(flag))) {
            std::printf("tick %d: took the flag\n", tick);
            return 0;
        }
    }
    return 1;
}
