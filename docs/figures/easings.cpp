// Draws Penner's thirty curves, and one of each other kind.
#include <footwork/tween.hpp>

#include "apps/picture/canvas.hpp"

namespace footwork::picture {
namespace {

constexpr int panel_width = 150;
constexpr int panel_height = 150;
constexpr int panels_across = 6;

void draw_easing(Canvas& canvas, int place, const std::string& name, const Ease& curve, Colour colour) {
    const int row = place / panels_across;
    const Rect unit{place % panels_across * panel_width + 20.0, row * panel_height + 50.0, 110, 70};
    canvas.outline(unit, palette::grid);
    std::vector<Spot> spots;
    for (int step = 0; step <= 440; ++step) {
        const double t = step / 440.0;
        spots.push_back({unit.x + t * unit.width, unit.y + (1 - curve(t)) * unit.height});
    }
    canvas.polyline(spots, colour, 2);
    canvas.text({unit.x + unit.width / 2, unit.y - 36}, name, {.scale = 1, .align = Align::centre});
}

void draw_easings() {
    Canvas canvas(panels_across * panel_width, 6 * panel_height);
    int place = 0;
    for (std::uint8_t id = 1; id < ease::Curve::count; ++id) {
        draw_easing(canvas, place++, ease::Curve{id}.name(), ease::Curve{id}, palette::series((id - 1) % 3));
    }
    const std::vector<std::pair<std::string, Ease>> others{
        {"linear", ease::linear},
        {"pow(2.5)", ease::pow(2.5)},
        {"out_pow(8)", ease::out_pow(8)},
        {"in_out(in_back, in_bounce)", ease::in_out(ease::in_back, ease::in_bounce)},
        {"cubic_bezier(.1,.9,.9,.1)", ease::cubic_bezier(0.1, 0.9, 0.9, 0.1)},
        {"steps(4)", ease::steps(4)}};
    for (const auto& [name, curve] : others) draw_easing(canvas, place++, name, curve, palette::solid);
    canvas.write_png("docs/pictures/easings.png");
}

}  // namespace
}  // namespace footwork::picture

int main() { footwork::picture::draw_easings(); }
