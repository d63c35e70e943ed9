// Draws shapes that are given in a scene's own coordinates.
#pragma once

#include <imgui.h>

#include <footwork/geometry.hpp>
#include <footwork/levels/map.hpp>
#include <span>
#include <string_view>

#include "apps/picture/palette.hpp"

namespace footwork::playground {

using picture::Colour;
namespace palette = picture::palette;

inline constexpr Colour white{255, 255, 255};

constexpr ImU32 packed(Colour colour) {
    return IM_COL32(colour.red, colour.green, colour.blue, colour.alpha);
}
/// That share of the way from the paper to a colour, and opaque.
Colour tint(Colour colour, double share);
Rect rect_of(const Box& box);
/// A box a little larger than a rectangle, cut to what the queries of a world take.
Box box_round(const Rect& rect);
Rect rect_around(Vec2 centre, Vec2 size);
Vec2 centre_of(const Rect& rect);

/// Takes a scene's points to the screen's, where y is down.
struct Projection {
    Vec2 origin = {};
    Vec2 x_axis = {1, 0};
    Vec2 y_axis = {0, -1};

    Vec2 to_screen(Vec2 point) const { return origin + x_axis * point.x + y_axis * point.y; }
    Vec2 to_scene(Vec2 spot) const;
    /// The smallest upright rectangle round a rectangle's corners, once they are taken across.
    Rect to_screen(const Rect& rect) const;
    Rect to_scene(const Rect& rect) const;
};

/// Radii are in the scene's units; thicknesses and text keep their size on the screen.
class Painter {
public:
    /// Draws into `screen`, a part of the window. `zoom` is screen pixels for each of the scene's.
    Painter(const Rect& screen, const Projection& projection, double zoom);

    /// A painter whose units are pixels from the top left of the same part of the window.
    Painter overlay() const;
    const Rect& screen() const { return screen_; }
    Vec2 screen_size() const { return {screen_.width, screen_.height}; }
    const Projection& projection() const { return projection_; }
    double zoom() const { return zoom_; }
    /// A box of the scene that holds all that can be seen.
    Box visible() const;

    void fill(const Rect& rect, Colour colour, double rounding = 0) const;
    void fill(const Box& box, Colour colour, double rounding = 0) const {
        fill(rect_of(box), colour, rounding);
    }
    void outline(const Rect& rect, Colour colour, double thickness = 1.5, double rounding = 0) const;
    /// The polygon must be convex.
    void polygon(std::initializer_list<Vec2> corners, Colour colour) const;
    void line(Vec2 from, Vec2 to, Colour colour, double thickness = 1.5) const;
    void polyline(std::span<const Vec2> points, Colour colour, double thickness = 1.5) const;
    void dotted(std::span<const Vec2> points, Colour colour) const;
    /// A triangle that points along `way`, whose length is its size.
    void arrowhead(Vec2 at, Vec2 way, Colour colour) const;
    void disc(Vec2 centre, double radius, Colour colour) const;
    void ring(Vec2 centre, double radius, Colour colour, double thickness = 1.5) const;
    /// Centred on `at` in height. `align` is the share of its width that lies to the left: 0.5 centres it.
    void text(Vec2 at, std::string_view words, Colour colour = palette::ink, double align = 0.5) const;
    /// Text on a white plate whose top left corner is `at`, wrapped to the width that is left.
    void notice(Vec2 at, std::string_view words, Colour colour) const;

private:
    ImVec2 spot(Vec2 point) const;
    bool upright() const { return projection_.x_axis.y == 0 && projection_.y_axis.x == 0; }
    void trace_outline(const Rect& rect, double rounding) const;

    ImDrawList* list_;
    Rect screen_;
    Projection projection_;
    double zoom_;
};

}  // namespace footwork::playground
