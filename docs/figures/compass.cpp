// Draws one compass frame as a strip and as a radar.
#include <cmath>
#include <footwork/compass.hpp>

#include "apps/picture/canvas.hpp"

namespace footwork::picture {
namespace {

Colour colour_of(const compass::Mark& mark) {
    return palette::series(static_cast<std::size_t>(mark.priority));
}

void draw_strip(Canvas& canvas, const Compass& hud, Spot left) {
    compass::Strip strip(
        {.width = 620, .fade = 0.3, .label_gap = 12, .measure = [](const compass::Mark& mark) {
             return text_width(mark.label);
         }});
    strip.layout(hud);
    canvas.fill({left.x, left.y - 14, strip.def().width, 28}, palette::grid);
    for (const compass::StripTick& tick : strip.ticks()) {
        const Colour colour = palette::ink.faded(tick.alpha);
        canvas.line({left.x + tick.x, left.y - 20}, {left.x + tick.x, left.y - 10}, colour);
        canvas.text({left.x + tick.x, left.y - 34}, std::string(compass::octant_name(tick.octant)),
                    {colour, 2, Align::centre});
    }
    for (const compass::StripMark& placed : strip.marks()) {
        const compass::Mark& mark = hud.at(placed.index);
        const Colour colour = colour_of(mark).faded(placed.alpha);
        const Spot label{left.x + placed.label_x, left.y + 44};
        canvas.disc({left.x + placed.x, left.y}, 7, colour);
        canvas.line({left.x + placed.x, left.y + 8}, {label.x, label.y - 12}, colour, 1);
        canvas.text(label, mark.label, {colour, 2, Align::centre});
        if (mark.priority != compass::Priority::tracked) continue;
        canvas.text({label.x, label.y + 22}, std::to_string(std::lround(placed.distance)) + " m",
                    {colour, 2, Align::centre});
    }
}

void draw_radar(Canvas& canvas, const Compass& hud, Spot centre, double radius) {
    canvas.disc(centre, radius, palette::grid);
    canvas.ring(centre, radius, palette::muted);
    canvas.arrow({centre.x, centre.y + 8}, {centre.x, centre.y - 12}, palette::ink);
    for (std::size_t i = 0; i < hud.count(); ++i) {
        if (!hud.radar_has(i)) continue;
        canvas.disc({centre.x + hud.radar_x(i) * radius, centre.y + hud.radar_y(i) * radius}, 5,
                    colour_of(hud.at(i)));
    }
}

void draw_compass() {
    Compass hud;
    hud.set_viewer({.yaw = -0.3});
    hud.set_radar({150}, 1);
    hud.add_provider("places", [](Compass& to) {
        to.mark({.x = 0, .z = -100, .label = "Village"});
        to.mark({.x = 16, .z = -130, .label = "Mill"});
        to.mark({.x = 18, .z = -60, .priority = compass::Priority::note, .label = "Camp"});
        to.mark({.x = -200, .z = -105, .label = "Peak"});
        to.mark({.x = -50, .z = 60, .label = "Harbour"});
        to.mark({.x = 70, .z = 70, .priority = compass::Priority::tracked, .label = "Key"});
    });
    hud.gather();
    Canvas canvas(900, 200);
    draw_strip(canvas, hud, {30, 85});
    draw_radar(canvas, hud, {790, 100}, 85);
    canvas.write_png("docs/pictures/compass.png");
}

}  // namespace
}  // namespace footwork::picture

int main() { footwork::picture::draw_compass(); }
