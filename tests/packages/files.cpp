// Uses the libraries that read and write files: a map becomes a world, which is saved and restored.
#include <cstdio>
#include <footwork/levels.hpp>
#include <footwork/saves.hpp>
#include <fstream>

namespace fw = footwork;

int main() {
    std::ofstream("room.map") << "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n";
    const fw::World world = fw::build_world(fw::load_map("room.map")).world;
    fw::Save save;
    save.add("world", world);
    save.write("room.fwsave");

    fw::World restored;
    fw::Save::read("room.fwsave").restore({{"world", restored}});
    std::printf("%d by %d tiles, saved and restored\n", restored.columns(0), restored.rows(0));
    return restored.hash() == world.hash() && restored.tile_def(restored.tile({1, 1, 0})).dense ? 0 : 1;
}
