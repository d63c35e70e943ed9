// A compass strip, drawn as a line of text while the viewer turns right.
#include <footwork/compass.hpp>
#include <iostream>
#include <string>

namespace fw = footwork;

int main() {
    fw::Compass compass;
    compass.add_provider("places", [](fw::Compass& to) {
        to.mark({.x = 20, .z = -100, .icon = 'v', .label = "Village"});
        to.mark({.x = 80, .z = 30, .icon = '!', .priority = fw::compass::Priority::tracked, .label = "Key"});
    });

    fw::compass::Strip strip({.width = 60});
    for (int turn = 0; turn < 5; ++turn) {
        compass.set_viewer({.yaw = -0.5 * turn});
        compass.gather();
        strip.layout(compass);

        std::string line(61, '-');
        for (const auto& tick : strip.ticks()) {
            if (tick.octant % 2 != 0) continue;
            line[static_cast<std::size_t>(tick.x)] = fw::compass::octant_name(tick.octant).front();
        }
        for (const auto& mark : strip.marks()) {
            line[static_cast<std::size_t>(mark.x)] = static_cast<char>(compass.at(mark.index).icon);
        }
        std::cout << line << '\n';
    }
}
