// An image to draw on, with smooth edges.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "apps/picture/palette.hpp"

namespace footwork::picture {

/// A place in the image, in pixels from its top left corner: y points down.
struct Spot {
    double x = 0;
    double y = 0;
};

/// `x` and `y` are the top left corner.
struct Rect {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
};

enum class Align { left, centre, right };

struct TextStyle {
    Colour colour = palette::ink;
    /// Capitals are 7 * scale pixels high.
    int scale = 2;
    Align align = Align::left;
};

/// Whatever falls outside the image is cut off.
class Canvas {
public:
    static constexpr int max_side = 16'384;

    /// Throws unless both sides are from 1 to `max_side`.
    Canvas(int width, int height, Colour background = palette::paper);

    int width() const { return width_; }
    int height() const { return height_; }
    Colour pixel(int x, int y) const;
    /// Red, green and blue for each pixel, row by row from the top.
    const std::vector<std::uint8_t>& rgb() const { return rgb_; }

    void fill(Rect rect, Colour colour);
    /// The line lies inside the rectangle.
    void outline(Rect rect, Colour colour, double thickness = 1);
    void line(Spot from, Spot to, Colour colour, double thickness = 1.5);
    void polyline(std::span<const Spot> spots, Colour colour, double thickness = 1.5);
    void arrow(Spot from, Spot to, Colour colour, double thickness = 1.5);
    void disc(Spot centre, double radius, Colour colour);
    void ring(Spot centre, double radius, Colour colour, double thickness = 1.5);
    /// One line of ASCII (any other character shows as "?"), with its vertical middle at `at.y`.
    void text(Spot at, const std::string& words, const TextStyle& style = {});
    /// Copies another image, with its top left corner at (x, y).
    void paste(const Canvas& other, int x, int y);

    /// Throws, naming the file and the cause, if it cannot be written.
    void write_png(const std::string& path) const;

private:
    template <class Coverage>
    void shade(Rect bounds, Colour colour, Coverage coverage);

    int width_;
    int height_;
    std::vector<std::uint8_t> rgb_;
};

/// The width in pixels that `Canvas::text` gives `words`.
double text_width(const std::string& words, int scale = 2);

}  // namespace footwork::picture
