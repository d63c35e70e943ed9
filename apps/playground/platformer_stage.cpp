// The platformer's level and its enemy.
#include <fmt/core.h>

#include "apps/playground/settings_code.hpp"
#include "apps/playground/sliders.hpp"
#include "apps/playground/stage.hpp"
#include "scenes/chase.hpp"

namespace footwork::playground {
namespace {

using scenes::Piece;

// Four teeth along a strip, which point away from it by `length`.
void draw_teeth(const Painter& painter, Vec2 left, double width, double length) {
    const Vec2 tooth{width / 4, 0};
    for (int index = 0; index < 4; ++index) {
        const Vec2 base = left + tooth * index;
        painter.polygon({base, base + tooth / 2 + Vec2(0, length), base + tooth}, palette::red);
    }
}

class PlatformerStage final : public StageOf<scenes::Chase> {
public:
    void tick(const Controls& controls) override {
        trail_.before_tick(world());
        trail_.after_tick(world(), scene_.tick(controls, paths_));
    }
    Controls script() override { return {scenes::scripted_input(scene_.level.ticks)}; }

    Framing framing(double fraction) const override {
        return {world().level_box(0), centre_of(trail_.body(world(), hero().body(), fraction)), {720, 512}};
    }

    void draw(const Painter& painter, const Overlays& overlays, double fraction) override {
        draw_grid(painter, world(), 0);
        draw_tiles(painter, world(), 0,
                   [&](const TileDef& def, const Box& cell) { return draw_tile(painter, def, cell); });
        for (const BodyId body : visible_bodies(painter, world(), 0))
            draw_body(painter, body, trail_.body(world(), body, fraction));
        if (overlays.routes && scene_.rest_ticks == 0) draw_hunt(painter);
        draw_runner(painter, scene_.enemy, fraction,
                    scene_.rest_ticks > 0 ? tint(palette::red, 0.5) : palette::red);
        draw_runner(painter, hero(), fraction, palette::blue);
        if (overlays.boxes) draw_boxes(painter, world(), 0);
        if (overlays.contacts)
            draw_contacts(painter, trail_.body(world(), hero().body(), fraction), hero().contacts());
        if (overlays.events) trail_.draw_events(painter);
    }

    std::string status() const override {
        const Box box = world().box(hero().body());
        return fmt::format("hero at {}, {}   jumps {}   coins {}   caught {}", box.x, box.y, scene_.jumps,
                           scene_.level.coins, scene_.catches);
    }
    std::vector<KeyHelp> keys() const override {
        return {{"run, climb", "arrows", "stick"},
                {"jump", "Space", "A"},
                {"dash", "Shift", "X"},
                {"drop through", "down", "down"}};
    }
    void edit_settings() override { edit_controller(scene_.level.hero); }
    std::string settings_code() const override { return code_of("PlatformerSettings", hero().settings()); }

private:
    const World& world() const { return scene_.level.world; }
    const Platformer& hero() const { return scene_.level.hero; }

    void become(const scenes::Chase& scene) override {
        const PlatformerSettings settings = hero().settings();
        scene_ = scene;
        scene_.level.hero.set_settings(settings);
    }

    bool draw_tile(const Painter& painter, const TileDef& def, const Box& cell) const {
        const Box surface{cell.x, cell.top() - 12, cell.width, 12};
        switch (static_cast<Piece>(def.user)) {
            case Piece::ice:
                painter.fill(cell, palette::solid);
                painter.fill(surface, palette::sky);
                return true;
            case Piece::conveyor:
                painter.fill(cell, palette::solid);
                painter.fill(surface, palette::purple);
                painter.arrowhead(surface.centre() + Vec2(12 - scene_.level.ticks * 2 % 24, 0), {-8, 0},
                                  white);
                return true;
            case Piece::spikes: draw_teeth(painter, cell.corner().vec2(), cell.width, 14); return true;
            default: return false;
        }
    }

    void draw_body(const Painter& painter, BodyId body, const Rect& box) const {
        const Piece piece = scene_.level.piece(body);
        if (piece == Piece::crate) draw_crate(painter, box);
        if (piece == Piece::coin) painter.disc(centre_of(box), box.width / 2 + 1, palette::orange);
        if (piece == Piece::lift) painter.fill(box, palette::green, 2);
        if (piece == Piece::crusher) {
            constexpr double tooth = 10;
            painter.fill(Rect{box.x, box.y + tooth, box.width, box.height - tooth}, palette::muted);
            draw_teeth(painter, {box.x, box.y + tooth}, box.width, -tooth);
        }
    }

    void draw_hunt(const Painter& painter) const {
        std::vector<Point> corners;
        for (const RouteTick& ahead : scene_.hunt.ahead()) corners.push_back(ahead.at);
        draw_route(painter, rect_of(world().box(scene_.enemy.body())), corners, tint(palette::red, 0.55));
    }

    void draw_runner(const Painter& painter, const Platformer& runner, double fraction, Colour colour) const {
        const Vec2 gaze = runner.climbing() ? Vec2(0, 1) : offset_of(runner.facing()).vec2();
        draw_character(painter, trail_.body(world(), runner.body(), fraction), gaze, colour);
    }

    Pathfinder paths_;
};

}  // namespace

std::unique_ptr<Stage> platformer_stage() { return std::make_unique<PlatformerStage>(); }

}  // namespace footwork::playground
