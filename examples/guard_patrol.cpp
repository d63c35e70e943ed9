// A guard walks round a wall to its post, and finds another way when a gate shuts in front of it.
#include <footwork/paths.hpp>

#include <cstdio>

namespace fw = footwork;

int main() {
    fw::World world;
    const int z = world.add_level(20, 12);
    const fw::TileType wall = world.add_tile_type({.dense = true});
    world.fill_tiles({10, 2, 1, 10}, z, wall);
    const fw::Cell gate{10, 8, z};
    world.set_tile(gate, {});

    const fw::BodyId guard = world.add_body({.at = {40, 300, z}, .width = 24, .height = 24, .dense = true});
    fw::Pathfinder paths;
    fw::Follower patrol = fw::walk_to(guard, fw::Cell{18, 10, z}, {.speed = 4});

    for (int tick = 1; tick <= 1000; ++tick) {
        if (tick == 40) world.set_tile(gate, wall);
        const fw::WalkResult result = patrol.tick(world, paths);
        if (result.replanned) std::printf("tick %d: a route of %zu legs\n", tick, patrol.ahead().size());
        if (result.arrived) {
            std::printf("tick %d: at the post\n", tick);
            return 0;
        }
    }
    return 1;
}
