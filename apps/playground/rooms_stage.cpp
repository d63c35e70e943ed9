// A room graph as a map: the ruined clinic, or a MUD area of the user's.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <footwork/levels/mud.hpp>

#include "apps/playground/file_watch.hpp"
#include "apps/playground/sliders.hpp"
#include "apps/playground/stage.hpp"
#include "scenes/room_tour.hpp"

namespace footwork::playground {
namespace {

using scenes::RoomTour;

// It starts in the room of that number if there is one, and else in the first.
RoomTour tour_of_area(const std::string& path, const Files& files, std::int64_t start = -1) {
    const MudArea area = load_mud_area(path, files);
    if (area.rooms.empty()) fail(ErrorCode::bad_file, path + " has no rooms");
    RoomGraph graph;
    const auto rooms = build_rooms(graph, {&area, 1});
    const ThingId known = scenes::room_numbered(graph, start);
    const ThingId player =
        graph.add_creature({.name = "You", .place = known ? known : rooms.at(area.rooms.front().vnum)});
    return RoomTour({std::move(graph), player});
}

// As much as fits a width on the screen, with control codes made harmless.
std::string shortened(const std::string& name, double pixels) {
    std::string text = printable(name.substr(0, 80));
    if (ImGui::CalcTextSize(text.c_str()).x <= pixels) return text;
    while (!text.empty() && ImGui::CalcTextSize((text + "...").c_str()).x > pixels) text.pop_back();
    return text + "...";
}

class RoomsStage final : public StageOf<RoomTour> {
public:
    RoomsStage() = default;
    RoomsStage(std::string path, std::unique_ptr<FileWatch> watch)
        : StageOf(tour_of_area(path, watch->files())), path_(std::move(path)), watch_(std::move(watch)) {}

    void tick(const Controls& controls) override { scene_.tick(controls); }
    Controls script() override { return scene_.script(); }

    bool refresh() override {
        return watch_->reload([&] {
            start_ = tour_of_area(path_, watch_->files(), graph().number(scene_.room()));
            restart();
        });
    }

    Framing framing(double /*fraction*/) const override {
        Box bounds = box(scene_.room());
        for (const auto& [room, place] : scene_.chart()) bounds = hull(bounds, place);
        bounds = bounds.grown(30, 30);
        bounds.y -= log_height;
        bounds.height += log_height;
        return {bounds, box(scene_.room()).centre(), {900, 690}};
    }

    void draw(const Painter& painter, const Overlays& overlays, double /*fraction*/) override {
        const Box seen = painter.visible();
        for (const auto& [room, place] : scene_.chart()) {
            for (const ThingId exit : graph().exits(room)) draw_exit(painter, place, exit);
        }
        if (overlays.routes && scene_.goal) draw_way(painter);
        for (const auto& [room, place] : scene_.chart()) {
            if (place.overlaps(seen)) draw_room(painter, room);
        }
        if (overlays.events) {
            const double height = static_cast<double>(scene_.log.size()) * ImGui::GetTextLineHeight() + 28;
            painter.overlay().notice({12, painter.screen_size().y - height},
                                     fmt::format("{}", fmt::join(scene_.log, "\n")), palette::muted);
        }
        watch_->draw_error(painter);
    }

    std::string status() const override {
        return fmt::format("{} rooms; in {}", scene_.chart().size(), printable(graph().name(scene_.room())));
    }
    std::vector<KeyHelp> keys() const override {
        return {{"go to a room", "click", ""}, {"take an exit", "arrows", "stick"}};
    }

    void edit_settings() override {
        if (slider("exit speed", exit_ticks_, 1, 40)) apply_speed();
    }
    std::string settings_code() const override {
        return fmt::format(
            "for (const footwork::ThingId exit : graph.things(footwork::ThingKind::exit))\n"
            "    graph.set_speed(exit, {});\n",
            exit_ticks_);
    }

private:
    static constexpr int log_height = 80;

    const RoomGraph& graph() const { return scene_.walk.graph(); }
    const Box& box(ThingId room) const { return scene_.chart().at(room); }

    void become(const RoomTour& scene) override {
        scene_ = scene;
        apply_speed();
    }
    void apply_speed() {
        for (const ThingId exit : graph().things(ThingKind::exit))
            scene_.walk.graph().set_speed(exit, exit_ticks_);
    }

    // Stairs and other ways off the compass are thin. A way to a far room is only an arrow toward it.
    void draw_exit(const Painter& painter, const Box& from, ThingId exit) const {
        const ThingId to = graph().destination(exit);
        if (!to || !hull(from, box(to)).overlaps(painter.visible())) return;
        const RoomDirection direction = graph().direction(exit);
        const bool level = direction != RoomDirection::up && direction != RoomDirection::down &&
                           direction != RoomDirection::none;
        const Vec2 whole_way = box(to).centre() - from.centre();
        const bool far = bounds_dist(from, box(to)) > from.width;
        const Vec2 way = far ? whole_way.normalized() * 100 : whole_way;
        const Vec2 middle = from.centre() + way * (far ? 0.8 : 0.5);
        const Colour colour = tint(palette::muted, 0.45);
        painter.line(from.centre(), from.centre() + way, colour, (level && !far ? 8 : 2) * painter.zoom());
        if (far || !graph().other_side(exit))
            painter.arrowhead(far ? from.centre() + way : middle, way.normalized() * (far ? 14 : 26), colour);
        if (const std::optional<Door> door = graph().door(exit)) {
            constexpr std::array by_state{palette::green, palette::orange, palette::red};
            const Vec2 across = Vec2(-way.y, way.x).normalized() * 14;
            painter.line(middle - across, middle + across, by_state[static_cast<int>(door->state)],
                         7 * painter.zoom());
        }
    }

    void draw_way(const Painter& painter) const {
        const std::optional<RoomRoute> route = graph().route(scene_.walk.player(), scene_.goal);
        if (!route) return;
        Vec2 from = box(scene_.room()).centre();
        for (const ThingId exit : route->exits) {
            const Vec2 to = box(graph().destination(exit)).centre();
            painter.line(std::exchange(from, to), to, palette::blue, 4 * painter.zoom());
        }
    }

    void draw_room(const Painter& painter, ThingId room) const {
        const Rect place = rect_of(box(room));
        const bool here = room == scene_.room();
        painter.fill(place, survival::smoke(graph(), room) > 0 ? palette::grid : white, 8);
        painter.outline(place, here || room == scene_.goal ? palette::blue : palette::muted, here ? 3 : 1.5,
                        8);
        if (painter.zoom() > 0.5)
            painter.text(centre_of(place) + Vec2(0, 22),
                         shortened(graph().name(room), (place.width - 12) * painter.zoom()));
        constexpr std::size_t most_shown = 5;
        std::vector<ThingId> things = graph().contents(room);
        if (things.size() > most_shown) things.erase(things.begin(), things.end() - most_shown);
        const std::vector<ThingId> party = graph().party(scene_.walk.player());
        Vec2 at = centre_of(place) - Vec2(14 * (static_cast<double>(things.size()) - 1), 14);
        for (const ThingId thing : things) {
            const bool friendly = std::ranges::count(party, thing) > 0;
            if (graph().kind(thing) == ThingKind::creature) {
                const Colour colour = thing == party.front() ? palette::blue
                                      : friendly             ? palette::green
                                                             : palette::red;
                draw_character(painter, rect_around(at, {22, 26}), {}, colour);
            } else {
                painter.disc(at, 6, palette::orange);
            }
            at.x += 28;
        }
    }

    std::string path_;
    std::unique_ptr<FileWatch> watch_ = std::make_unique<FileWatch>();
    int exit_ticks_ = graph().settings().ticks_per_second;
};

}  // namespace

std::unique_ptr<Stage> rooms_stage() { return std::make_unique<RoomsStage>(); }

std::unique_ptr<Stage> area_stage(const std::string& path) {
    return std::make_unique<RoomsStage>(path, std::make_unique<FileWatch>());
}

}  // namespace footwork::playground
