// Tweens: one that writes to a variable, and one that owns its value and so rolls back.
#include <footwork/tween.hpp>
#include <iostream>

namespace fw = footwork;

int main() {
    fw::Tweens tweens;
    double x = 0;
    tweens.start(&x, 64.0, 100, {.ease = fw::ease::pow(2), .on_end = [] { std::cout << "arrived\n"; }});
    while (!tweens.empty()) {
        tweens.advance(25);
        std::cout << "x = " << x << '\n';
    }

    const fw::Tween corner = fw::Tween::sequence({fw::Tween::to({0, 100}, 10), fw::Tween::to({0, 0}, 10)});
    const fw::TweenId patrol = tweens.own(fw::Vec2{50, 100}, corner);
    const fw::Tweens snapshot = tweens;
    tweens.advance(15);
    std::cout << "after 15 ticks, y = " << tweens.value<fw::Vec2>(patrol).y << '\n';
    tweens = snapshot;
    std::cout << "rolled back, y = " << tweens.value<fw::Vec2>(patrol).y << '\n';
}
