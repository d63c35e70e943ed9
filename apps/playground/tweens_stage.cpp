// A card for each easing, and a sequence that uses the chosen one.
#include <fmt/core.h>

#include "apps/playground/sliders.hpp"
#include "apps/playground/stage.hpp"
#include "scenes/easings.hpp"

namespace footwork::playground {
namespace {

using scenes::Easings;

class TweensStage final : public StageOf<Easings> {
public:
    void tick(const Controls& controls) override { scene_.tick(controls); }
    Controls script() override { return scene_.script(); }
    Framing framing(double /*fraction*/) const override { return {Easings::area.grown(8, 8)}; }

    void draw(const Painter& painter, const Overlays& overlays, double /*fraction*/) override {
        for (std::uint8_t id = 1; id < ease::Curve::count; ++id) draw_card(painter, {id});
        const auto& stops = Easings::stops;
        painter.text({8, 66}, "a sequence of legs", palette::muted, 0);
        painter.text({8, 44}, "and waits", palette::muted, 0);
        if (overlays.routes)
            painter.dotted(std::array{stops[0], stops[1], stops[2], stops[3], stops[0]},
                           tint(palette::muted, 0.5));
        for (const Vec2 stop : stops) painter.disc(stop, 5, palette::muted);
        draw_character(painter, rect_around(scene_.tweens.value<Vec2>(scene_.runner), {28, 28}), {},
                       palette::red);
    }

    std::string status() const override { return scene_.settings.curve.name(); }
    std::vector<KeyHelp> keys() const override { return {{"choose", "click", ""}, {"", "arrows", "stick"}}; }

    void edit_settings() override {
        scenes::EasingSettings settings = scene_.settings;
        slider("duration", settings.duration, 5, 200);
        tick_box("yoyo", settings.yoyo);
        if (settings == scene_.settings) return;
        scene_ = start_ = Easings(settings);
        remade_ = true;
    }
    bool refresh() override { return std::exchange(remade_, false); }

    std::string settings_code() const override {
        const auto& [curve, duration, yoyo] = scene_.settings;
        return fmt::format(
            "tweens.own(0.0, 1.0, {},\n    {{.ease = footwork::ease::{}, .repeat = footwork::forever, .yoyo "
            "= {}}});\n",
            duration, curve.name(), yoyo);
    }

private:
    void draw_card(const Painter& painter, ease::Curve curve) const {
        constexpr int samples = 64;
        const Rect card = rect_of(Easings::card(curve));
        const bool chosen = curve == scene_.settings.curve;
        const Colour colour = chosen ? palette::red : palette::blue;
        painter.fill(card, white, 5);
        painter.outline(card, chosen ? colour : palette::grid, chosen ? 2 : 1, 5);
        const Rect plot{card.x + 12, card.y + 18, card.width - 46, card.height - 54};
        const auto place = [&](double time, double share) {
            return Vec2(plot.x + plot.width * time, plot.y + plot.height * share);
        };
        std::vector<Vec2> points;
        for (int sample = 0; sample <= samples; ++sample)
            points.push_back(place(1.0 * sample / samples, curve(1.0 * sample / samples)));
        painter.polyline(points, tint(colour, 0.6));
        const double share = scene_.tweens.value(scene_.shares[curve.id]);
        painter.disc(place(scene_.tweens.value(scene_.shares[0]), share), 3.5, colour);
        painter.line(place(1.17, 0), place(1.17, 1), palette::grid, 2);
        painter.fill(rect_around(place(1.17, share), {12, 8}), colour, 2);
        if (painter.zoom() > 0.7)
            painter.text({plot.x, card.y + card.height - 13}, curve.name(), palette::ink, 0);
    }

    bool remade_ = false;
};

}  // namespace

std::unique_ptr<Stage> tweens_stage() { return std::make_unique<TweensStage>(); }

}  // namespace footwork::playground
