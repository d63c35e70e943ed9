// The vault, with the compass strip, the radar and the guide.
#include <fmt/core.h>

#include <footwork/adapters.hpp>
#include <footwork/compass.hpp>

#include "apps/playground/settings_code.hpp"
#include "apps/playground/sliders.hpp"
#include "apps/playground/stage.hpp"
#include "scenes/vault.hpp"

namespace footwork::playground {
namespace {

using scenes::Prop;
using scenes::Vault;

Colour prop_colour(Prop prop) {
    switch (prop) {
        case Prop::hero: return palette::blue;
        case Prop::companion: return palette::sky;
        case Prop::drone: return palette::red;
        case Prop::bullet: return palette::ink;
        case Prop::plate:
        case Prop::gate: return palette::green;
        case Prop::teleporter:
        case Prop::gem: return palette::purple;
        default: return palette::orange;
    }
}

const char* objective_name(Prop objective) {
    switch (objective) {
        case Prop::key: return "key";
        case Prop::door: return "door";
        case Prop::plate: return "plate";
        case Prop::teleporter: return "teleporter";
        default: return "gem";
    }
}

void draw_key(const Painter& painter, Vec2 centre) {
    painter.ring(centre - Vec2(6, 0), 5, palette::orange, 3.5 * painter.zoom());
    for (const Rect part : {Rect{-1, -2, 14, 4}, Rect{4, -7, 3, 6}, Rect{10, -7, 3, 6}})
        painter.fill(Rect{centre.x + part.x, centre.y + part.y, part.width, part.height}, palette::orange);
}

class TopDownStage final : public StageOf<Vault> {
public:
    void tick(const Controls& controls) override {
        trail_.before_tick(scene_.world);
        trail_.after_tick(scene_.world, scene_.tick(controls, paths_));
    }
    Controls script() override { return scene_.script(paths_); }

    Framing framing(double fraction) const override {
        Box bounds = scene_.world.level_box(0);
        bounds.height += instruments_height;
        return {bounds, centre_of(hero(fraction))};
    }

    void draw(const Painter& painter, const Overlays& overlays, double fraction) override {
        const World& world = scene_.world;
        draw_grid(painter, world, 0);
        draw_tiles(painter, world, 0,
                   [&](const TileDef& def, const Box& cell) { return draw_tile(painter, def, cell); });
        if (overlays.routes) draw_routes(painter, fraction);
        for (const BodyId body : visible_bodies(painter, world, 0))
            draw_body(painter, body, trail_.body(world, body, fraction));
        draw_character(painter, hero(fraction), scene_.aim, palette::blue);
        const std::optional<Guide> next = guide(world, paths_, scene_.hero.body(), scene_.objective_point());
        if (next && !scene_.has_gem) {
            const Vec2 way = (next->at.vec2() - world.coord(scene_.hero.body()).vec2()).normalized();
            painter.arrowhead(centre_of(hero(fraction)) + way * 28, way * 13, palette::blue);
        }
        if (overlays.boxes) draw_boxes(painter, world, 0);
        if (overlays.contacts) draw_contacts(painter, hero(fraction), contacts_of(world, scene_.hero.body()));
        if (overlays.events) trail_.draw_events(painter);
        draw_instruments(painter.overlay());
    }

    std::string status() const override {
        if (scene_.has_gem) return "the gem is yours";
        return fmt::format("next: the {}; {} drones left", objective_name(scene_.objective()),
                           scene_.drones.size());
    }
    std::vector<KeyHelp> keys() const override { return {move_keys, {"shoot", "Space", "A"}}; }
    void edit_settings() override { edit_controller(scene_.hero); }
    std::string settings_code() const override { return code_of("TopDownSettings", scene_.hero.settings()); }

private:
    static constexpr int instruments_height = 96;

    void become(const Vault& scene) override {
        const TopDownSettings settings = scene_.hero.settings();
        scene_ = scene;
        scene_.hero.set_settings(settings);
    }

    Rect hero(double fraction) const {
        const BodyId body = scene_.hero.body();
        if (!scene_.hero.settings().grid) return trail_.body(scene_.world, body, fraction);
        return rect_of(scene_.world.box(body).at(scene_.hero.drawn_at(scene_.world)));
    }

    bool draw_tile(const Painter& painter, const TileDef& def, const Box& cell) const {
        const auto prop = static_cast<Prop>(def.user);
        const Colour colour = prop_colour(prop);
        if (prop == Prop::door || prop == Prop::gate) {
            painter.fill(cell, tint(colour, 0.45));
            painter.fill(cell.grown(-8, 0), colour);
        } else if (prop == Prop::plate) {
            painter.fill(cell.grown(-4, -4), colour, 4);
            if (scene_.gate_ticks == 0) painter.fill(cell.grown(-7, -7), tint(colour, 0.3), 2);
        } else if (prop == Prop::teleporter) {
            for (const int radius : {13, 7}) painter.ring(cell.centre(), radius, colour, 3 * painter.zoom());
        }
        return prop != Prop::wall;
    }

    void draw_body(const Painter& painter, BodyId body, const Rect& box) const {
        const Prop prop = scene_.prop(body);
        const Vec2 at = centre_of(box);
        const Colour colour = prop_colour(prop);
        if (prop == Prop::crate) draw_crate(painter, box);
        if (prop == Prop::key) draw_key(painter, at);
        if (prop == Prop::bullet) painter.disc(at, 3.5, colour);
        if (prop == Prop::gem)
            painter.polygon({at + Vec2(0, 13), at + Vec2(11, 0), at - Vec2(0, 13), at - Vec2(11, 0)}, colour);
        if (prop == Prop::companion || prop == Prop::drone)
            draw_character(painter, box, offset_of(scene_.world.facing(body)).vec2(), colour);
    }

    void draw_routes(const Painter& painter, double fraction) {
        for (const Follower& companion : scene_.companions)
            draw_route(painter, trail_.body(scene_.world, companion.body(), fraction), companion.ahead(),
                       palette::sky);
        if (scene_.has_gem) return;
        const Legs legs = paths_.legs(scene_.world, scene_.hero.body(), scene_.objective_point());
        if (legs) draw_route(painter, hero(fraction), std::span(legs.points).subspan(1), palette::blue);
    }

    // The strip turns with the hero. The radar has north up, as the level has.
    void draw_instruments(const Painter& screen) {
        const World& world = scene_.world;
        compass::Viewer viewer = compass::viewer_of(world, scene_.hero.body());
        viewer.yaw = compass::heading(scene_.aim.x, -scene_.aim.y);
        compass_.set_viewer(viewer);
        compass_.set_radar({0, 400}, 1);
        compass_.begin();
        const auto mark = [&](Vec2 at, Prop prop) {
            return compass::mark_at(at, {.colour = static_cast<int>(prop)});
        };
        if (!scene_.has_gem) {
            compass::Mark objective = mark(scene_.objective_point(), scene_.objective());
            objective.priority = compass::Priority::tracked;
            objective.label = objective_name(scene_.objective());
            compass_.mark(objective);
        }
        for (const scenes::Mover& drone : scene_.drones)
            compass_.mark(mark(world.coord(drone.body), Prop::drone));
        compass_.end();
        draw_strip(screen, {(screen.screen_size().x - strip_.def().width) / 2, 42});
        viewer.yaw = 0;
        compass_.set_viewer(viewer);
        draw_radar(screen, {screen.screen_size().x - 60, 48}, 42);
    }

    Colour mark_colour(std::size_t index) const {
        return prop_colour(static_cast<Prop>(compass_.at(index).colour));
    }

    void draw_strip(const Painter& screen, Vec2 left) {
        strip_.layout(compass_);
        const Rect plate{left.x - 16, left.y - 28, strip_.def().width + 32, 62};
        screen.fill(plate, white, 8);
        screen.outline(plate, palette::grid, 1, 8);
        screen.line(left, left + Vec2(strip_.def().width, 0), palette::grid, 2);
        for (const compass::StripTick& tick : strip_.ticks()) {
            const Colour colour = palette::muted.faded(tick.alpha);
            screen.line(left + Vec2(tick.x, -4), left + Vec2(tick.x, 4), colour);
            screen.text(left + Vec2(tick.x, -15), compass::octant_name(tick.octant), colour);
        }
        for (const compass::StripMark& mark : strip_.marks()) {
            screen.disc(left + Vec2(mark.x, 0), mark.labelled ? 7 : 4,
                        mark_colour(mark.index).faded(mark.alpha));
            if (mark.labelled) screen.text(left + Vec2(mark.label_x, 19), compass_.at(mark.index).label);
        }
    }

    void draw_radar(const Painter& screen, Vec2 centre, double radius) const {
        screen.disc(centre, radius, white);
        for (const double share : {1.0, 0.5}) screen.ring(centre, radius * share, palette::grid);
        screen.arrowhead(centre, Vec2(scene_.aim.x, -scene_.aim.y) * 10, palette::blue);
        for (std::size_t index = 0; index < compass_.count(); ++index) {
            if (compass_.radar_has(index))
                screen.disc(centre + compass_.radar_point(index) * radius, 3.5, mark_colour(index));
        }
    }

    Pathfinder paths_;
    Compass compass_;
    compass::Strip strip_{{.label_width = 76}};
};

}  // namespace

std::unique_ptr<Stage> top_down_stage() { return std::make_unique<TopDownStage>(); }

}  // namespace footwork::playground
