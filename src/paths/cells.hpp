// Between pixels and the cells of a walker's footprint.
#pragma once

#include <footwork/geometry/math.hpp>
#include <footwork/world/world.hpp>

namespace footwork::paths {

inline Point tile_size(const World& world) { return {world.tile_width(), world.tile_height()}; }
inline Point size_of(const Box& box) { return {box.width, box.height}; }
inline Point point_of(Cell cell) { return {cell.x, cell.y}; }
inline Point signs_of(Point offset) { return {sign(offset.x), sign(offset.y)}; }
inline Point cell_holding(Point pixel, Point tile) {
    return {floor_div(pixel.x, tile.x), floor_div(pixel.y, tile.y)};
}

/// The cells that a box of that size needs; one for a size of 0.
inline Point footprint_of(Point size, Point tile) {
    return {(size.x - 1) / tile.x + 1, (size.y - 1) / tile.y + 1};
}

/// The cells that a box reaches into.
inline Box cells_under(const Box& box, Point tile) {
    const Point first = cell_holding(box.corner(), tile);
    const Point last = cell_holding({box.right() - 1, box.top() - 1}, tile);
    return {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

/// Where a box stands on the grid: in the middle of its footprint.
struct Stance {
    Point size;  // pixels
    Point tile;
    Point footprint = footprint_of(size, tile);

    /// The footprint at a cell, in pixels.
    Box room(Point cell) const {
        return {cell.x * tile.x, cell.y * tile.y, footprint.x * tile.x, footprint.y * tile.y};
    }
    Point corner(Point cell) const {
        const Box space = room(cell);
        return {space.x + (space.width - size.x) / 2, space.y + (space.height - size.y) / 2};
    }
    /// The cell whose corner() is nearest.
    Point cell(Point at) const { return cell_holding(at - corner({}) + Point{tile.x / 2, tile.y / 2}, tile); }
    /// Whether the box lies within the cells that a step between two cells may use.
    bool between(Point at, Point from, Point to) const {
        return hull(room(from), room(to)).contains(Box{at.x, at.y, size.x, size.y});
    }
};

}  // namespace footwork::paths
