// The benchmark's crowd, with the time of a move.
#include <fmt/core.h>

#include "apps/playground/sliders.hpp"
#include "apps/playground/stage.hpp"
#include "apps/playground/stopwatch.hpp"
#include "scenes/crowd.hpp"

namespace footwork::playground {
namespace {

// The first mover is the player's, so that the view has someone to follow.
class CrowdStage final : public StageOf<scenes::Crowd> {
public:
    CrowdStage() : StageOf(scenes::Crowd(first_def)) {}

    void tick(const Controls& controls) override {
        steer(controls);
        // It moves first, so its trace has the events that the tick will.
        const Trace trace = scene_.world.trace(Verb::slide, leader(), by(scene_.movers.front().velocity));
        moving_.time([&] { scene_.tick(); });
        trail_.after_tick(scene_.world, trace.result.events);
    }
    Controls script() override { return {}; }
    bool refresh() override { return std::exchange(remade_, false); }

    Framing framing(double /*fraction*/) const override {
        return {scene_.world.level_box(0), scene_.world.coord(leader()), {2400, 1500}};
    }

    void draw(const Painter& painter, const Overlays& overlays, double /*fraction*/) override {
        const World& world = scene_.world;
        draw_tiles(painter, world, 0);
        const std::vector<BodyId> seen = visible_bodies(painter, world, 0);
        shown_ = 0;
        for (const BodyId body : seen) {
            if (!world.dense(body)) painter.fill(world.box(body), tint(palette::orange, 0.3));
        }
        const double least = 1 / painter.zoom();
        const bool close = painter.zoom() > 0.7;
        for (const BodyId body : seen) {
            if (!world.dense(body)) continue;
            ++shown_;
            const Rect box = rect_of(world.box(body));
            painter.fill(Rect{box.x, box.y, std::max(box.width, least), std::max(box.height, least)},
                         body == leader() ? palette::red : palette::blue);
            if ((close || body == leader()) && overlays.contacts)
                draw_contacts(painter, box, contacts_of(world, body));
        }
        painter.ring(world.coord(leader()), def_.max_size + 8 * least, palette::red, 2);
        if (overlays.boxes) draw_boxes(painter, world, 0);
        if (overlays.events) trail_.draw_events(painter);
        if (overlays.routes) {
            const Box box = world.box(leader());
            const Hit next = world.cast(box, 0, scene_.movers.front().velocity * 80, {.except = leader()});
            draw_route(painter, rect_of(box), {&next.at, 1}, palette::red);
        }
    }

    std::string status() const override {
        const auto movers = static_cast<double>(scene_.movers.size());
        return fmt::format("{} movers, {} in view, {:.0f} ns a move, {:.1f} ms a tick", scene_.movers.size(),
                           shown_, moving_.mean_seconds() / movers * 1e9, moving_.mean_seconds() * 1e3);
    }
    std::vector<KeyHelp> keys() const override { return {{"steer the red", "arrows", "stick"}}; }

    void edit_settings() override {
        const auto apply_once_let_go = [&] {
            if (!ImGui::IsItemDeactivatedAfterEdit()) return;
            def_.min_size = def_.max_size;
            scene_ = start_ = scenes::Crowd(def_);
            moving_ = {};
            remade_ = true;
        };
        slider("movers", def_.movers, 1000, 250'000);
        apply_once_let_go();
        slider("size", def_.max_size, 4, 24);
        apply_once_let_go();
        slider("max speed", def_.max_speed, 1, 32);
        apply_once_let_go();
    }

    std::string settings_code() const override {
        return fmt::format(
            "const footwork::scenes::CrowdDef settings{{.movers = {0}, .min_size = {1}, .max_size = {1}, "
            ".max_speed = {2}}};\n",
            def_.movers, def_.max_size, def_.max_speed);
    }

private:
    static constexpr scenes::CrowdDef first_def{.movers = 100'000};

    BodyId leader() const { return scene_.movers.front().body; }
    void steer(const Controls& controls) {
        if (controls.heading() != Dir::centre)
            scene_.movers.front().velocity = offset_of(controls.heading()) * def_.max_speed;
    }

    scenes::CrowdDef def_ = first_def;
    Stopwatch moving_;
    int shown_ = 0;
    bool remade_ = false;
};

}  // namespace

std::unique_ptr<Stage> crowd_stage() { return std::make_unique<CrowdStage>(); }

}  // namespace footwork::playground
