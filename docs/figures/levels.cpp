// Draws docs/pictures/levels.png: what collides in the map that docs/levels.md loads.
#include <footwork/levels/load.hpp>

#include "apps/picture/layout_picture.hpp"

int main() {
    using namespace footwork;
    picture::draw_layout(lay_out_map(load_map("tests/levels/data/tiled/cave.tmx")), {0}, 3)
        .write_png("docs/pictures/levels.png");
}
