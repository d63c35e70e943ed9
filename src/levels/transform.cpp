#include "levels/transform.hpp"

#include <footwork/geometry/math.hpp>

#include <algorithm>

namespace footwork::levels {
namespace {

/// Draws a tile into the box of `size` whose south-west corner is `corner`, as Tiled does.
Transform fit_tile(const Tileset& tileset, const TileRef& tile, const Box& source, Vec2 corner, Vec2 size) {
    const Vec2 image{std::max(source.width, 1), std::max(source.height, 1)};
    Vec2 scale = size / image;
    if (tileset.keeps_aspect) scale.x = scale.y = std::min(scale.x, scale.y);
    Transform transform = Transform{}.moved(image * -0.5).scaled(scale);
    if (tile.flip_diagonal) {
        // The image's y runs down, so swapping its axes mirrors in the falling diagonal.
        transform = transform.then({{0, -1}, {-1, 0}});
        size = {size.y, size.x};
    }
    return transform.scaled({tile.flip_x ? -1 : 1, tile.flip_y ? -1 : 1})
        .moved(corner + size * 0.5 + tileset.offset * scale);
}

}  // namespace

Vec2 Transform::operator()(Vec2 point) const { return x_axis * point.x + y_axis * point.y + origin; }

Transform Transform::then(const Transform& next) const {
    const Transform linear{next.x_axis, next.y_axis};
    return {linear(x_axis), linear(y_axis), next(origin)};
}

Transform Transform::turned(double degrees) const {
    if (degrees == 0) return *this;
    const double cos = math::cos_degrees(degrees);
    const double sin = math::sin_degrees(degrees);
    return then({{cos, sin}, {-sin, cos}});
}

Transform to_diamond(Point diamond) {
    const double across = 0.5 * diamond.x / diamond.y;
    return {{across, -0.5}, {across, 0.5}};
}

Transform grid_to_screen(const MapLevel& level) {
    if (level.orientation != Orientation::isometric) return {};
    return to_diamond({level.diamond_width, level.cell_height});
}

Transform screen_to_grid(const MapLevel& level) {
    if (level.orientation != Orientation::isometric) return {};
    const double along = static_cast<double>(level.cell_height) / level.diamond_width;
    return {{along, along}, {-1, 1}};
}

TilePicture picture_in_cell(const Map& map, const MapLevel& level, const TileRef& tile, Vec2 corner) {
    const Tileset& tileset = map.tilesets[tile.tileset];
    const Box source = tileset.source_of(tile.id);
    const bool is_isometric = level.orientation == Orientation::isometric;
    const Vec2 cell{is_isometric ? level.diamond_width : level.cell_width, level.cell_height};
    const Vec2 size = tileset.drawn_at_cell_size ? cell : Vec2{source.width, source.height};
    return {source, corner, fit_tile(tileset, tile, source, {0, is_isometric ? cell.y * -0.5 : 0}, size)};
}

TilePicture picture_of_object(const Map& map, const MapObject& object) {
    const TileRef tile = object.tile.value_or(TileRef{});
    const Tileset& tileset = map.tilesets[tile.tileset];
    const Box source = tileset.source_of(tile.id);
    const Rect& bounds = object.bounds;
    return {source, object.position,
            fit_tile(tileset, tile, source, Vec2{bounds.x, bounds.y} - object.position,
                     {bounds.width, bounds.height})};
}

void move_object(MapObject& object, Vec2 by) {
    object.position += by;
    object.bounds.x += by.x;
    object.bounds.y += by.y;
}

}  // namespace footwork::levels
