// A picture of what collides on one level of a World, to draw movers, routes or trails over.
#pragma once

#include <footwork/world.hpp>

#include "apps/picture/canvas.hpp"

namespace footwork::picture {

/// Solid tiles are slate, one-way ones show their blocking sides, ladders are orange and triggers sky blue.
class WorldPicture {
public:
    /// Draws the tiles, scaled so that the longer side is at most `longest_side` pixels.
    WorldPicture(const World& world, int z, int longest_side = 1600);

    /// From world pixels, y north, to the image.
    Spot spot(Vec2 point) const;
    Rect rect(const Box& box) const;
    /// Image pixels for one of the world's.
    double scale() const { return scale_; }

    /// Draws the bodies on the level: dense ones filled with `colour`, and the others as see-through boxes.
    void draw_bodies(const World& world, Colour colour = palette::blue);

    Canvas& canvas() { return canvas_; }

private:
    void draw_tile(const Box& cell, const TileDef& def);
    /// With whole image pixels, so that neighbours meet with no seam.
    Rect snapped(const Box& box) const;

    int z_;
    Box level_;
    double scale_;
    Canvas canvas_;
};

}  // namespace footwork::picture
