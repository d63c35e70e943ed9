// A move that is dragged out, and shown before it is made.
#include <fmt/core.h>

#include <array>

#include "apps/playground/sliders.hpp"
#include "apps/playground/stage.hpp"
#include "scenes/tracing.hpp"

namespace footwork::playground {
namespace {

constexpr std::array verb_names{"step", "slide", "relocate", "move"};
constexpr std::array on_block_names{"stop", "slide", "bounce"};

std::string describe(Thing thing) {
    if (const auto cell = thing.cell()) return fmt::format("tile {}, {}", cell->x, cell->y);
    if (const auto body = thing.body()) return fmt::format("body {}", body->index);
    return thing.is_edge() ? "the edge" : "nothing";
}

class TraceStage final : public StageOf<scenes::Tracing> {
public:
    void tick(const Controls& controls) override { trail_.after_tick(scene_.world, scene_.tick(controls)); }
    Controls script() override { return scene_.script(); }
    Framing framing(double /*fraction*/) const override { return {scene_.world.level_box(0)}; }

    void draw(const Painter& painter, const Overlays& overlays, double /*fraction*/) override {
        const World& world = scene_.world;
        const Trace& trace = scene_.trace;
        draw_grid(painter, world, 0);
        draw_tiles(painter, world, 0);
        for (const BodyId body : visible_bodies(painter, world, 0)) {
            if (body != scene_.mover)
                painter.fill(world.box(body), world.dense(body) ? palette::muted : tint(palette::orange, 0.4),
                             3);
        }
        if (const auto cell = trace.collider.cell())
            painter.outline(rect_of(world.cell_box(*cell)), palette::red, 3);
        if (const auto body = trace.collider.body())
            painter.outline(rect_of(world.box(*body)), palette::red, 3);

        const Box mover = world.box(scene_.mover);
        const Box target = mover.at(trace.new_loc.corner());
        const Rect end = rect_of(mover.at(trace.loc.corner()));
        painter.dotted(std::array{mover.centre(), target.centre()}, palette::muted);
        painter.outline(rect_of(target), palette::muted, 1.5, 4);
        std::vector<Vec2> path;
        for (const Point corner : scene_.path()) path.push_back(mover.at(corner).centre());
        for (std::size_t leg = 1; overlays.routes && leg < path.size(); ++leg)
            painter.line(path[leg - 1], path[leg], palette::blue, 2.5);
        draw_character(painter, end, {}, tint(palette::blue, 0.45));
        draw_character(painter, rect_of(mover), scene_.offset.vec2().normalized(), palette::blue);
        if (overlays.boxes) draw_boxes(painter, world, 0);
        if (overlays.contacts) draw_contacts(painter, rect_of(mover), contacts_of(world, scene_.mover));
        if (!overlays.events) return;
        trail_.draw_events(painter);
        int number = 0;
        for (const Event& event : trace.result.events) {
            painter.disc(place_of(event, mover), 9 / painter.zoom(), colour_of(event.kind));
            painter.text(place_of(event, mover), std::to_string(++number), white);
        }
    }

    std::string status() const override {
        const MoveResult& result = scene_.trace.result;
        return fmt::format("would move {}, {} of {}, {}; collider: {}", result.moved.x, result.moved.y,
                           scene_.offset.x, scene_.offset.y, describe(result.collider));
    }
    std::vector<KeyHelp> keys() const override {
        return {{"aim", "drag", ""}, {"", "arrows", "stick"}, {"finalize", "Space", "A"}};
    }

    void edit_settings() override {
        int verb = static_cast<int>(scene_.verb);
        int on_block = static_cast<int>(scene_.options.on_block);
        choice("verb", verb, verb_names);
        choice("on block", on_block, on_block_names);
        scene_.verb = static_cast<Verb>(verb);
        scene_.options.on_block = static_cast<OnBlock>(on_block);
        slider("dx", scene_.offset.x, -640, 640);
        slider("dy", scene_.offset.y, -400, 400);
        scene_.retrace();
        ImGui::Spacing();
        ImGui::TextDisabled("Events");
        int number = 0;
        for (const Event& event : scene_.trace.result.events) {
            ImGui::TextColored(ImColor(packed(colour_of(event.kind))), "%d %s", ++number,
                               name_of(event.kind));
            ImGui::SameLine(120);
            ImGui::TextUnformatted(describe(event.other).c_str());
        }
    }

    std::string settings_code() const override {
        return fmt::format(
            "footwork::Trace trace = world.trace(footwork::Verb::{}, body, footwork::by({}, {}),\n"
            "    {{.on_block = footwork::OnBlock::{}}});\nworld.finalize(trace);\n",
            verb_names[static_cast<int>(scene_.verb)], scene_.offset.x, scene_.offset.y,
            on_block_names[static_cast<int>(scene_.options.on_block)]);
    }

private:
    void become(const scenes::Tracing& scene) override {
        const auto settings = std::pair(scene_.verb, scene_.options);
        scene_ = scene;
        std::tie(scene_.verb, scene_.options) = settings;
        scene_.retrace();
    }
};

}  // namespace

std::unique_ptr<Stage> trace_stage() { return std::make_unique<TraceStage>(); }

}  // namespace footwork::playground
