#include "scenes/tracing.hpp"

#include <algorithm>
#include <array>

#include "scenes/plan.hpp"

namespace footwork::scenes {
namespace {

// # wall   / \ ramps   - one-way   ~ trigger   M mover   B dense body   o body that can be crossed
constexpr std::array<std::string_view, 14> tracing_plan{
    R"(######################)",  //
    R"(#....................#)",  //
    R"(#...............o....#)",  //
    R"(#..----..............#)",  //
    R"(#..........#.........#)",  //
    R"(#..........#....B....#)",  //
    R"(#..........#.........#)",  //
    R"(#......o...#.........#)",  //
    R"(#..........#...~~~...#)",  //
    R"(#...~~.....#...~~~...#)",  //
    R"(#...~~...............#)",  //
    R"(#.M..................#)",  //
    R"(#............/##\....#)",  //
    R"(######################)",
};

constexpr int key_speed = 6;  // pixels a tick that the keys move the target

}  // namespace

Tracing::Tracing() {
    PlanCells cells =
        lay_out_plan(world, tracing_plan,
                     {{'#', {.dense = true}},
                      {'/', {.dense = true, .shape = Shape::ramp(32, 0, 32)}},
                      {'\\', {.dense = true, .shape = Shape::ramp(32, 32, 0)}},
                      {'-', {.dense = true, .sides = Sides::top, .shape = Shape::rectangle({0, 24, 32, 8})}},
                      {'~', {.trigger = true}}});
    const auto add = [&](Cell cell, int size, bool dense) {
        const Vec2 corner = world.cell_box(cell).corner().vec2();
        return world.add_body({.at = {corner, 0}, .width = size, .height = size, .dense = dense});
    };
    mover = add(cells['M'][0], 24, true);
    for (const Cell cell : cells['B']) add(cell, 48, true);
    for (const Cell cell : cells['o']) add(cell, 40, false);
    retrace();
}

void Tracing::retrace() { trace = world.trace(verb, mover, by(offset), options); }

Events Tracing::tick(const Controls& controls) {
    const Box box = world.box(mover);
    const Box level = world.level_box(0);
    const Vec2 pushed = box.centre() + offset.vec2() + Vec2(controls.x.value, controls.y.value) * key_speed;
    const Vec2 target = controls.pointer.value_or(pushed);
    const auto within = [](double pixels, int most) {
        return static_cast<int>(std::clamp<double>(pixels, 0, most));
    };
    offset = Point{within(target.x - box.width / 2.0, level.width - box.width),
                   within(target.y - box.height / 2.0, level.height - box.height)} -
             box.corner();

    Events events;
    retrace();
    if (controls.jump && !button_held) {
        events = world.finalize(trace).events;
        ++moves;
        offset = {};
        retrace();
    }
    button_held = controls.jump;
    ++ticks;
    return events;
}

Controls Tracing::script() const {
    constexpr std::array targets{Vec2(600, 390), Vec2(600, 60), Vec2(60, 200), Vec2(300, 60)};
    constexpr int drag_ticks = 40;
    constexpr int round_ticks = 70;
    const int phase = ticks % round_ticks;
    if (phase >= drag_ticks) return {{.jump = phase == round_ticks - 1}};
    const Vec2 from = world.coord(mover);
    const Vec2 goal = targets[ticks / round_ticks % targets.size()];
    return {{}, from + (goal - from) * (phase + 1.0) / drag_ticks};
}

std::vector<Point> Tracing::path() const {
    std::vector<Point> corners{trace.old_loc.corner()};
    for (const Event& event : trace.result.events) {
        if (event.kind == EventKind::bumped && !trace.result.jumped) corners.push_back(event.at);
    }
    corners.push_back(trace.loc.corner());
    return corners;
}

}  // namespace footwork::scenes
