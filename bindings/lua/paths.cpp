// Routes, flow fields and followers.
#include "bindings/common/paths.hpp"

#include "bindings/lua/characters.hpp"

namespace footwork::lua {

FOOTWORK_CLASS(Pathfinder, "Pathfinder");
FOOTWORK_CLASS(FlowField, "FlowField");
FOOTWORK_CLASS(Follower, "Follower");
FOOTWORK_CLASS(PlatformerFollower, "PlatformerFollower");

/// A body, a tile, or a point {x, y, z}.
template <>
struct Convert<Goal> {
    static void read(Call& call, int index, Goal& goal, const Where& where) {
        bool is_point = call.type(index) == Type::table;
        if (is_point) {
            for (call.push_nil(); call.next(index); call.pop())
                is_point = is_point && !(call.type(-2) == Type::string && call.string(-2) == "kind");
        }
        if (is_point) {
            Coord point;
            lua::read(call, index, point, where);
            goal = point;
            return;
        }
        Thing thing;
        lua::read(call, index, thing, where);
        if (!thing.body() && !thing.cell()) call.refuse(where, "must be a body, a tile or a point");
        goal = thing.body() ? Goal(*thing.body()) : Goal(*thing.cell());
    }
    static std::string type(Annotations& annotations) {
        return annotations.alias("Goal", type_of<Thing>(annotations) + "|" + type_of<Coord>(annotations));
    }
};

void add_paths(Module& module) {
    module.function("pathfinder", "",
                    "Makes a finder of routes. It is a cache: keep one, for any number of worlds.",
                    [] { return Pathfinder(); });
    const auto paths = module.methods<Pathfinder>();
    paths("find", "world column row z to_column to_row to_z options?",
          "The cheapest route between two cells.",
          [](Pathfinder& self, const World& world, Cell from, Cell goal, const PathOptions& options) {
              return self.find(world, from, goal, options);
          });
    paths("reachable", "world column row z to_column to_row to_z options?", "Whether there is a route.",
          &Pathfinder::reachable);
    paths("legs", "world body goal options?", "Straight legs, in pixels, from a body to a goal.",
          [](Pathfinder& self, const World& world, BodyId body, const Goal& goal,
             const PathOptions& options) { return self.legs(world, body, goal, options); });
    paths("flow", "world column row z field options?",
          "Fills a field with the way to a cell, unless it holds that already.", &Pathfinder::flow);

    module.function("flow_field", "", "Makes an empty flow field.", [] { return FlowField(); });
    const auto field = module.methods<FlowField>();
    field("direction", "column row z",
          "The next step from a cell; the centre at the goal and where there is no path.",
          &FlowField::direction);
    field("cost", "column row z", "The cost of the route from a cell.", &FlowField::cost);
    field("waypoint", "x y width height z", "Where the corner of a box should head next.",
          [](const FlowField& self, Box box, int z) { return self.waypoint(box, z); });

    const auto world = module.methods<World>();
    world("step_towards", "body goal speed?", "One move straight at a goal.", step_towards);
    world("step_to", "paths body goal within? speed?", "One move along the shortest route.", step_to);
    world("step_away", "body threat within? speed?", "One move away.", step_away);
    world("step_rand", "body speed?", "One move in a random direction.", step_rand);
    world("step_along", "body field speed?", "One move along a flow field.", step_along);

    module.function("walk_to", "body goal def?", "Makes a follower of the shortest route.", walk_to);
    module.function("walk_towards", "body goal def?", "Makes a follower that heads straight for a goal.",
                    walk_towards);
    module.function("walk_away", "body threat def?", "Makes a follower that flees.", walk_away);
    module.function("walk_rand", "body def?", "Makes a follower that wanders.", walk_rand);
    const auto follower = module.methods<Follower>();
    follower.state();
    follower("tick", "world paths", "Walks for one tick.", &Follower::tick);
    follower("status", "", "Where it has got to.", &Follower::status);
    follower("set_goal", "goal", "Heads for somewhere else.", &Follower::set_goal);
    follower("ahead", "", "The corners that the body has still to reach.",
             [](const Follower& self) { return std::vector(self.ahead().begin(), self.ahead().end()); });

    module.function("platformer_follower", "goal options?",
                    "Makes a player of a platformer, which walks, jumps and climbs to a goal.",
                    [](const Goal& goal, const PlatformerRouteOptions& options) {
                        return PlatformerFollower(goal, options);
                    });
    const auto player = module.methods<PlatformerFollower>();
    player.state();
    player("input", "world paths platformer", "This tick's input, for the platformer's own tick.",
           &PlatformerFollower::input);
    player("status", "", "Where it has got to.", &PlatformerFollower::status);
    player("set_goal", "goal", "Heads for somewhere else.", &PlatformerFollower::set_goal);
}

}  // namespace footwork::lua
