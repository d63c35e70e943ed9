// Which part of a scene is on the screen: following, panning and zooming.
#pragma once

#include <optional>

#include "apps/playground/painter.hpp"

namespace footwork::playground {

/// What a scene would like to have shown, in its own units.
struct Framing {
    Box bounds = {};
    Vec2 focus = {};
    Vec2 least = {};  ///< The size to keep in sight round the focus. Zero is all of `bounds`.
    Projection slant = {};
};

class View {
public:
    /// Once a frame. It eases toward the focus for that many seconds, unless it has been panned away.
    void follow(const Framing& framing, const Rect& screen, double seconds);
    /// Both are in pixels of the screen.
    void pan(Vec2 drag);
    void zoom_at(Vec2 spot, double factor);
    /// Undoes panning and zooming.
    void reset(bool whole);

    bool whole() const { return whole_; }
    const Rect& screen() const { return screen_; }
    Projection projection() const;
    double zoom() const { return zoom_; }

private:
    Projection slant_;
    Rect screen_;
    std::optional<Vec2> centre_;  // after the slant
    double zoom_ = 1;
    double magnified_ = 1;
    double least_magnified_ = 1;
    bool whole_ = false;
    bool panned_ = false;
};

}  // namespace footwork::playground
