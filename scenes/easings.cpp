#include "scenes/easings.hpp"

#include <cstdint>
#include <vector>

namespace footwork::scenes {

Box Easings::card(ease::Curve curve) {
    constexpr Point size{area.width / columns, 104};
    const int place = curve.id - 1;
    return Box{place % columns * size.x, area.height - (place / columns + 1) * size.y, size.x, size.y}.grown(
        -5, -5);
}

Easings::Easings(const EasingSettings& chosen) : settings(chosen) {
    for (std::uint8_t id = 0; id < ease::Curve::count; ++id) {
        shares[id] = tweens.own(0.0, 1.0, settings.duration,
                                {.ease = ease::Curve{id}, .repeat = forever, .yoyo = settings.yoyo});
    }
    std::vector<Tween> legs;
    for (std::size_t leg = 0; leg < stops.size(); ++leg) {
        const double ticks_on_leg = settings.duration / (leg % 2 == 0 ? 1.0 : 2.0);
        legs.push_back(Tween::to(stops[(leg + 1) % stops.size()], ticks_on_leg, {.ease = settings.curve}));
        legs.push_back(Tween::wait(settings.duration / 5.0));
    }
    runner = tweens.own(stops[0], Tween::sequence(std::move(legs), {.repeat = forever}));
}

void Easings::tick(const Controls& controls) {
    EasingSettings chosen = settings;
    const Dir heading = controls.heading();
    if (heading != held) {
        const int place = chosen.curve.id - 1 + x_of(heading) - columns * y_of(heading);
        chosen.curve.id = static_cast<std::uint8_t>(1 + floor_mod(place, columns * rows));
    }
    for (std::uint8_t id = 1; controls.pointer && id < ease::Curve::count; ++id) {
        if (card({id}).contains(
                Point{static_cast<int>(controls.pointer->x), static_cast<int>(controls.pointer->y)}))
            chosen.curve = {id};
    }
    if (chosen != settings) *this = Easings(chosen);
    held = heading;
    tweens.advance();
    ++ticks;
}

Controls Easings::script() const { return {{.x = ticks >= 4 * settings.duration ? 1 : 0}}; }

}  // namespace footwork::scenes
