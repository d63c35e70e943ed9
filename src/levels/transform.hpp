#pragma once

#include <footwork/levels/map.hpp>

namespace footwork::levels {

/// An affine map of the plane, given by where it takes the two axes and the origin.
struct Transform {
    Vec2 x_axis{1, 0};
    Vec2 y_axis{0, 1};
    Vec2 origin{};

    Vec2 operator()(Vec2 point) const;
    /// This, and then `next`.
    Transform then(const Transform& next) const;
    Transform moved(Vec2 by) const { return then({.origin = by}); }
    Transform scaled(Vec2 by) const { return then({{by.x, 0}, {0, by.y}}); }
    /// Counter-clockwise around the origin.
    Transform turned(double degrees) const;
};

/// From a square cell of side `diamond.y` to an isometric diamond, both y up. The south-west corner becomes
/// the left one.
Transform to_diamond(Point diamond);

/// Between offsets on a level's grid and on the screen, both y up. Only isometric maps tell them apart.
Transform grid_to_screen(const MapLevel& level);
Transform screen_to_grid(const MapLevel& level);

/// A tile's image as drawn: from pixels of the image, y up from its south-west corner, to screen offsets
/// from `position`, before any rotation.
struct TilePicture {
    Box source{};
    Vec2 position{};
    Transform transform{};
};
/// For a tile in the cell whose south-west corner is `corner`, and for a tile object.
TilePicture picture_in_cell(const Map& map, const MapLevel& level, const TileRef& tile, Vec2 corner);
TilePicture picture_of_object(const Map& map, const MapObject& object);

void move_object(MapObject& object, Vec2 by);

}  // namespace footwork::levels
