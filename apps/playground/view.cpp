#include "apps/playground/view.hpp"

#include <algorithm>
#include <cmath>

namespace footwork::playground {

void View::follow(const Framing& framing, const Rect& screen, double seconds) {
    constexpr double seconds_to_halve = 0.14;
    slant_ = framing.slant;
    screen_ = screen;
    const Rect bounds = slant_.to_screen(rect_of(framing.bounds));
    const auto fitting = [&](Vec2 size) { return std::min(screen.width / size.x, screen.height / size.y); };
    const double all = fitting({bounds.width, bounds.height});
    const double usual = whole_ || framing.least == Vec2{} ? all : std::max(all, fitting(framing.least));
    least_magnified_ = all / usual / 2;
    zoom_ = usual * magnified_;
    if (panned_ && centre_) return;

    const auto within = [&](double focus, double low, double length, double shown) {
        const double half = shown / zoom_ / 2;
        return length <= 2 * half + 1 ? low + length / 2 : std::clamp(focus, low + half, low + length - half);
    };
    const Vec2 focus = slant_.to_screen(framing.focus);
    const Vec2 wanted{within(focus.x, bounds.x, bounds.width, screen.width),
                      within(focus.y, bounds.y, bounds.height, screen.height)};
    centre_ = wanted + (centre_.value_or(wanted) - wanted) * std::exp2(-seconds / seconds_to_halve);
}

void View::pan(Vec2 drag) {
    if (!centre_) return;
    *centre_ -= drag / zoom_;
    panned_ = true;
}

void View::zoom_at(Vec2 spot, double factor) {
    constexpr double most_magnified = 64;
    if (!centre_) return;
    const double change = std::clamp(magnified_ * factor, least_magnified_, most_magnified) / magnified_;
    *centre_ += (spot - centre_of(screen_)) / zoom_ * (1 - 1 / change);
    magnified_ *= change;
    zoom_ *= change;
}

void View::reset(bool whole) {
    *this = {};
    whole_ = whole;
}

Projection View::projection() const {
    const Vec2 origin = centre_of(screen_) - centre_.value_or(Vec2{}) * zoom_;
    return {{std::round(origin.x), std::round(origin.y)}, slant_.x_axis * zoom_, slant_.y_axis * zoom_};
}

}  // namespace footwork::playground
