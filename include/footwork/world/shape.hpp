#pragma once

#include <footwork/geometry/box.hpp>
#include <footwork/geometry/state.hpp>

#include <span>
#include <vector>

namespace footwork {

/// The pixels of a tile that count, measured from the cell's south-west corner. The default is the whole
/// cell. Pixels outside the cell are cut off when the shape is given to a world. Every maker fails on NaN
/// and on a coordinate further than 65,536 from the corner.
class Shape {
public:
    Shape() = default;

    /// The pixels of one box, or of several, which may overlap. An empty box adds none.
    static Shape rectangle(const Box& box);
    static Shape rectangles(std::span<const Box> boxes);
    /// A floor whose surface runs from `left_height` at x = 0 to `right_height` at x = width. Each pixel
    /// column is as high as the line's higher end over it, rounded up.
    static Shape ramp(int width, int left_height, int right_height);
    /// Every pixel that the inside of a polygon reaches into, so a triangle gives the same as a ramp. It
    /// may be concave and wound either way; where it crosses itself, the even-odd rule holds.
    static Shape polygon(std::span<const Vec2> points);
    static Shape polygon(std::initializer_list<Vec2> points) {
        return polygon({points.begin(), points.size()});
    }

    /// True for the default, which fills a cell of any size.
    bool whole() const { return whole_; }
    /// True when no pixel counts.
    bool empty() const { return !whole_ && boxes_.empty(); }
    /// The pixels as boxes that do not overlap, from the south and then the west; none when whole().
    std::span<const Box> boxes() const { return boxes_; }
    /// Whether the box covers a pixel of it; always, when whole().
    bool overlaps(const Box& box) const;
    /// The part inside a cell of that size: whole() if that is all of the cell.
    Shape clipped(int width, int height) const;

    /// The pixels of either.
    friend Shape operator|(const Shape& a, const Shape& b);
    /// Shapes with the same pixels are equal.
    friend bool operator==(const Shape&, const Shape&) = default;

    void write_state(StateWriter& field) const;
    void read_state(StateReader& field);

private:
    bool whole_ = true;
    std::vector<Box> boxes_;
};

}  // namespace footwork
