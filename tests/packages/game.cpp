// The main job in small: a thousand movers slide in a walled room, and none may end inside another.
#include <cstdio>
#include <footwork/world.hpp>
#include <vector>

namespace fw = footwork;

int main() {
    fw::World world;
    const int z = world.add_level(50, 20);
    std::vector<fw::BodyId> movers(1000);
    for (int i = 0; i < 1000; ++i) {
        movers[i] =
            world.add_body({.at = {i % 50 * 32, i / 50 * 32, z}, .width = 16, .height = 16, .dense = true});
    }
    std::size_t bumps = 0;
    for (int tick = 0; tick < 20; ++tick) {
        for (int i = 0; i < 1000; ++i) bumps += world.slide(movers[i], fw::at_angle(i, 3.5)).events.size();
    }
    for (const fw::BodyId mover : movers) {
        if (!world.free_spot(world.box(mover), z, 0, {.except = mover})) return 1;
    }
    std::printf("%zu bumps, hash %llx\n", bumps, static_cast<unsigned long long>(world.hash()));
    return bumps > 0 ? 0 : 1;
}
