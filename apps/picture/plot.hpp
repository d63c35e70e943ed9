// Line plots and bar charts.
#pragma once

#include <string>
#include <vector>

#include "apps/picture/canvas.hpp"

namespace footwork::picture {

struct Series {
    /// Shown in the legend, unless empty.
    std::string name{};
    /// In the data's own units, y up.
    std::vector<Spot> points{};
};

struct Plot {
    std::string title{};
    std::string x_label{};
    std::string y_label{};
    std::vector<Series> series{};
    /// 1 suits a plot under about 400 pixels wide.
    int text_scale = 2;
};

/// Draws the plot, with axes that fit the data, into `area`.
void draw_plot(Canvas& canvas, Rect area, const Plot& plot);

struct Bar {
    std::string name{};
    double value = 0;
    /// Written at the end of the bar.
    std::string label{};
    Colour colour = palette::blue;
};

/// Draws horizontal bars from zero, one under another, into `area`.
void draw_bars(Canvas& canvas, Rect area, const std::vector<Bar>& bars);

}  // namespace footwork::picture
