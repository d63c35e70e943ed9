// The steps of a move through an exit, for docs/rooms.md.
#include <footwork/rooms/hooks.hpp>
#include <string>
#include <vector>

#include "apps/picture/canvas.hpp"

namespace {

using namespace footwork;
using namespace footwork::picture;

struct Step {
    std::string title;
    std::string note;
    Colour colour;
};

Step asks(RoomHook hook, std::string note) {
    return {std::string(room_hook_name(hook)), std::move(note), palette::red};
}
Step tells(RoomHook hook, std::string note) {
    return {std::string(room_hook_name(hook)), std::move(note), palette::blue};
}
Step does(std::string title, std::string note) { return {std::move(title), std::move(note), palette::muted}; }

constexpr double box_width = 330;
constexpr double box_height = 54;
constexpr double row_pitch = 74;
constexpr double column_gap = 50;
constexpr double top = 64;

/// Draws a column of steps, and an arrow from its foot to the head of the next column, if there is one.
void draw_stage(Canvas& canvas, int column, const std::string& heading, const std::vector<Step>& steps,
                bool is_last) {
    const double left = 20 + column * (box_width + column_gap);
    const double middle = left + box_width / 2;
    canvas.text({middle, 32}, heading, {.scale = 3, .align = Align::centre});
    double y = top - row_pitch;
    for (const Step& step : steps) {
        y += row_pitch;
        if (y > top) canvas.arrow({middle, y - row_pitch + box_height}, {middle, y}, palette::ink);
        canvas.fill({left, y, box_width, box_height}, step.colour.faded(0.12));
        canvas.outline({left, y, box_width, box_height}, step.colour, 2);
        canvas.text({middle, y + 17}, step.title, {.align = Align::centre});
        canvas.text({middle, y + 39}, step.note, {palette::solid, 2, Align::centre});
    }
    if (is_last) return;
    const double lane = left + box_width + column_gap / 2;
    const std::vector<Spot> path{
        {left + box_width, y + box_height / 2}, {lane, y + box_height / 2}, {lane, top + box_height / 2}};
    canvas.polyline(path, palette::ink);
    canvas.arrow(path.back(), {lane + column_gap / 2, path.back().y}, palette::ink);
}

}  // namespace

int main() {
    using enum RoomHook;
    Canvas canvas(1130, 770);
    draw_stage(canvas, 0, "Start",
               {asks(invoke, "then Move joins the queue"), asks(forbid, "anything in the room"),
                does("find the exit", "a shut door is opened first"),
                asks(start_move, "weight, delay, smoke"), asks(try_me, "the actor is at the exit"),
                asks(allows, "leads somewhere, is open"), asks(acceptable, "the destination"),
                tells(action_started, "the room"), does("wait", "the delay, in ticks")},
               false);
    draw_stage(
        canvas, 1, "Finish",
        {does("find the exit", "again"), asks(finish_move, "breaking away"), asks(allows, "again"),
         asks(acceptable, "again"), asks(dest_for, "may pick another room"),
         asks(accept, "any move starts here"), does("relocate", "unless it makes a loop"),
         tells(exitfunc, "seat, cover, fight, tracks"), tells(enterfunc, "description, tracks, disease")},
        false);
    draw_stage(canvas, 2, "Arrive",
               {tells(departed, "the old room"), tells(enter_room, "hunting"),
                tells(arrived, "the new room; teleports end"), tells(announce_leave, "smoke"),
                tells(message, "oleave_msg, arrive_msg"), does("last use", "of both sides"),
                tells(after_move, "thirst, stress"), does("followers", "queue the same exit"),
                tells(action_finished, "the room")},
               true);
    double x = 210;
    for (const auto& [colour, meaning] :
         {std::pair(palette::red, "a hook that may refuse"), std::pair(palette::blue, "a hook that is told"),
          std::pair(palette::muted, "the pipeline")}) {
        canvas.fill({x, 734, 16, 16}, colour);
        canvas.text({x + 24, 742}, meaning);
        x += text_width(meaning) + 70;
    }
    canvas.write_png("docs/pictures/rooms_pipeline.png");
}
