// A spatial hash: who is near whom.
#include <footwork/spatial.hpp>
#include <iostream>

namespace fw = footwork;

int main() {
    fw::SpatialHash nearby(30);  // the cell size: about the usual radius
    nearby.store(7, {12.5, -40});
    nearby.store(8, {30, -25});
    nearby.store(9, {500, 500});

    nearby.within({0, 0}, 50, [](auto id) { std::cout << id << " is within 50 of the origin\n"; });
    nearby.pairs(25,
                 [](auto first, auto second) { std::cout << first << " and " << second << " are close\n"; });

    nearby.store(9, {1, 1});  // storing again moves it
    if (const auto nearest = nearby.nearest({0, 0})) {
        std::cout << nearest->id << " is now the nearest, " << nearest->distance << " away\n";
    }
}
