// Controllers, platforms, the camera and the clock.
#include "bindings/lua/characters.hpp"

namespace footwork::lua {

FOOTWORK_CLASS(TopDown, "TopDown");
FOOTWORK_CLASS(Stepping, "Stepping");
FOOTWORK_CLASS(Camera, "Camera");
FOOTWORK_CLASS(TickClock, "TickClock");

namespace {

// What the two controllers have in common.
template <class Controller>
void add_controller_methods(const Module::Methods<Controller>& method) {
    method.state();
    method("tick", "world input?", "Moves the body by one tick.", &Controller::tick);
    method("body", "", "The body that it moves.", &Controller::body);
    method("settings", "", "A copy of its settings.", &Controller::settings);
    method("set_settings", "settings", "Replaces all its settings, and keeps its state.",
           &Controller::set_settings);
    method("velocity", "", "Pixels a tick.", &Controller::velocity);
    method("set_velocity", "x y", "Sets its speed, in pixels a tick.", &Controller::set_velocity);
    method("knock_back", "x y ticks", "Sets its speed, and ignores the input for a while.",
           &Controller::knock_back);
    method("reset", "", "Forgets all motion, for a respawn.", &Controller::reset);
}

void add_controllers(Module& module) {
    module.function(
        "platformer", "body settings?", "Makes a side-view controller for a dense body.",
        [](BodyId body, const PlatformerSettings& settings) { return Platformer(body, settings); });
    module.function("platformer_rescaled", "settings tile_size ticks_per_second",
                    "The same feel for another tile size and tick rate than 32 and 40.",
                    &PlatformerSettings::rescaled);
    module.function("platformer_with_jump", "settings height ticks",
                    "Settings with which a held jump rises that many pixels in that many ticks.",
                    &PlatformerSettings::with_jump);
    const auto platformer = module.methods<Platformer>();
    add_controller_methods(platformer);
    platformer("contacts", "", "What touched each side after the last tick.", &Platformer::contacts);
    platformer("grounded", "", "Whether it stands on something.", &Platformer::grounded);
    platformer("pose", "", "What it is doing, to choose an animation by.", &Platformer::pose);
    platformer("facing", "", "East or west.", &Platformer::facing);
    platformer("ledge_ahead", "world distance", "Whether walking that many pixels would take it over a drop.",
               &Platformer::ledge_ahead);

    module.function("top_down", "body settings?", "Makes a controller for a body seen from above.",
                    [](BodyId body, const TopDownSettings& settings) { return TopDown(body, settings); });
    module.function("top_down_rescaled", "settings tile_size ticks_per_second",
                    "The same feel for another tile size and tick rate than 32 and 40.",
                    &TopDownSettings::rescaled);
    const auto top_down = module.methods<TopDown>();
    add_controller_methods(top_down);
    top_down("moving", "", "Whether it has any speed.", &TopDown::moving);
    top_down("drawn_at", "world", "Where to draw the box's corner; on the grid, between two tiles.",
             &TopDown::drawn_at);
}

void add_camera(Module& module) {
    module.function("camera", "body settings?", "Makes a camera that follows a body.",
                    [](BodyId body, const CameraSettings& settings) { return Camera(body, settings); });
    const auto camera = module.methods<Camera>();
    camera.state();
    camera("tick", "world", "Follows by one tick.",
           [](Camera& self, const World& world) { self.tick(world); });
    camera("snap", "world", "Goes straight to the body.", &Camera::snap);
    camera("set_body", "body", "Follows another body.", &Camera::set_body);
    camera("set_settings", "settings", "Replaces all its settings.", &Camera::set_settings);
    camera("view", "", "The part of the world that is shown.", &Camera::view);
    camera("level", "", "The level that is shown; -1 before the first tick.", &Camera::level);
    camera("between_ticks", "fraction",
           "A copy for drawing, part of the way from the tick before to this one.", &Camera::between_ticks);
    camera("to_screen", "x y", "A point of the world on a screen whose y is down.",
           [](const Camera& self, Vec2 point) { return self.to_screen(point); });
    camera("to_world", "x y", "A point of the screen in the world.",
           [](const Camera& self, Vec2 point) { return self.to_world(point); });
    camera("box_to_screen", "x y width height", "A box of the world, by its top left corner on the screen.",
           [](const Camera& self, Box box) { return self.to_screen(box); });
    camera("visible_cells", "world", "The columns and rows that the view reaches into.",
           &Camera::visible_cells);
    camera("visible", "world filter?", "What overlaps the view.",
           [](const Camera& self, const World& world, const Filter& filter) {
               std::vector<Thing> things;
               self.visible(world, things, filter);
               return things;
           });

    module.function(
        "tick_clock", "ticks_per_second? longest_frame?",
        "Makes a clock that turns frame times into ticks: 40 a second unless told.",
        [](std::optional<double> rate, std::optional<double> longest) {
            return longest ? TickClock(rate.value_or(40), *longest) : rate ? TickClock(*rate) : TickClock();
        });
    const auto clock = module.methods<TickClock>();
    clock.state();
    clock("advance", "seconds", "Adds a frame's time, and returns how many ticks to run.",
          &TickClock::advance);
    clock("fraction", "", "How far the time is into the next tick, from 0 to below 1.", &TickClock::fraction);
}

}  // namespace

void add_characters(Module& module) {
    add_controllers(module);
    add_camera(module);
    const auto world = module.methods<World>();
    world("contacts", "body", "What would refuse a body a step of one pixel each way.", contacts_of);
    world("push", "platform dx dy options?",
          "Slides a body that carries and pushes others. Returns the move, and those crushed.",
          [](World& self, BodyId platform, const Target& target, const PushOptions& options) {
              PushResult pushed = footwork::push(self, platform, target, options);
              return std::pair<MoveResult, Crushes>{pushed, pushed.crushes};
          });
    world("push_all", "moves options?", "Moves several platforms together.",
          [](World& self, const std::vector<PlatformMove>& moves, const PushOptions& options) {
              return footwork::push(self, moves, options);
          });

    module.function("stepping", "on?", "Makes a watcher of who steps on what.",
                    [](StepOn on) { return Stepping(on); });
    const auto stepping = module.methods<Stepping>();
    stepping.state();
    stepping(
        "watch_body", "body watched", "Starts or stops watching a body.",
        [](Stepping& self, BodyId body, bool watched) { watched ? self.watch(body) : self.unwatch(body); });
    stepping(
        "watch_tiles", "type watched", "Starts or stops watching the tiles of a type.",
        [](Stepping& self, TileType type, bool watched) { watched ? self.watch(type) : self.unwatch(type); });
    stepping("tick", "world", "Who stepped on, stayed on and stepped off since the last tick.",
             [](Stepping& self, const World& in) {
                 const auto events = self.tick(in);
                 return std::vector(events.begin(), events.end());
             });
}

}  // namespace footwork::lua
