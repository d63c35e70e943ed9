// A lift that a tween moves through the world, with a crate on it.
#include <footwork/adapters.hpp>
#include <iostream>

namespace fw = footwork;

int main() {
    fw::World world;
    const int z = world.add_level(10, 10);
    const fw::BodyId lift = world.add_body({.at = {0, 32, z}, .width = 64, .height = 8, .dense = true});
    const fw::BodyId crate =
        world.add_body({.at = {8, 40, z}, .width = 16, .height = 16, .dense = true, .pushable = true});

    fw::BodyTweens movers;
    movers.start(world, lift, {100, 200}, 40, {.ease = fw::ease::in_out_sine, .yoyo = true});
    while (movers.size() > 0) {
        movers.advance(world, 10);
        std::cout << "the crate is at " << world.box(crate).x << ", " << world.box(crate).y << '\n';
    }
}
