#include "paths/checks.hpp"
#include "paths/stride.hpp"

#include <footwork/paths/platformer.hpp>

#include <algorithm>
#include <cmath>

namespace footwork {

PlatformerFollower::PlatformerFollower(const Goal& goal, const PlatformerRouteOptions& options, int patience)
    : goal_(goal), options_(options), patience_(patience) {
    paths::require_size(options.within, "within", 0);
    paths::require_size(options.budget, "budget", 0);
    paths::require_size(patience, "patience", 1);
}

void PlatformerFollower::set_goal(const Goal& goal) {
    if (goal == goal_) return;
    goal_ = goal;
    status_ = WalkStatus::walking;
}

bool PlatformerFollower::outdated(const World& world, const Coord& goal) const {
    if (goal.z != planned_goal_.z) return true;
    // A search that finds nothing is the dearest kind.
    const bool fruitless = route_.status != RouteStatus::found && route_.ticks.empty();
    if (age_ < (fruitless ? 5 : 1) * patience_) return false;
    if (astray_ || world.tile_stamp(goal.z) != stamp_) return true;
    if (!ahead().empty()) return euclidean_distance(goal, planned_goal_) >= world.tile_width();
    return goal != planned_goal_ || route_.status != RouteStatus::found;
}

PlatformerInput PlatformerFollower::input(const World& world, Pathfinder& paths,
                                          const Platformer& controller) {
    const BodyId body = controller.body();
    const Coord goal = goal_.point(world);
    const int z = world.alive(body) ? world.place(body).z : -1;
    if (z < 0 || goal.z != z) {
        status_ = z < 0 || goal.z < 0 ? WalkStatus::lost : WalkStatus::no_path;
        planned_goal_.z = -1;
        return {};
    }
    const Box box = world.box(body);
    age_ = std::min(age_ + 1, 5 * patience_);
    astray_ = planned_goal_.z == z && (astray_ || box.corner() != expected_);
    const bool supported = controller.grounded() || controller.climbing();
    if (goal_.body() && supported && paths::gap_to(world, box, goal_) <= options_.within) {
        status_ = WalkStatus::arrived;
        astray_ = true;
        next_ = static_cast<std::uint32_t>(route_.ticks.size());
        return {};
    }
    if (outdated(world, goal)) {
        // What threw it off its route may be a crate or another character, so this time they count.
        PlatformerRouteOptions options = options_;
        options.pushables = options.pushables || astray_;
        route_ = find_route(world, paths, controller, goal_, options);
        next_ = 0;
        age_ = 0;
        astray_ = false;
        expected_ = box.corner();
        planned_goal_ = goal;
        stamp_ = world.tile_stamp(z);
    }
    if (!ahead().empty()) {
        status_ = WalkStatus::walking;
        expected_ = ahead().front().at;
        return route_.ticks[next_++].input;
    }
    if (route_.status != RouteStatus::found) {
        // A partial route may lead on, until a search from its end finds nothing.
        status_ = route_.ticks.empty() ? WalkStatus::no_path : WalkStatus::walking;
    } else {
        status_ =
            astray_ || goal_.body() || goal != planned_goal_ ? WalkStatus::walking : WalkStatus::arrived;
    }
    return {};
}

void PlatformerFollower::write_state(StateWriter& field) const { fields(*this, field); }

void PlatformerFollower::read_state(StateReader& field) {
    PlatformerFollower read;
    fields(read, field);
    const auto sane = [](const RouteTick& tick) {
        return std::abs(tick.input.x) <= 1 && std::abs(tick.input.y) <= 1;
    };
    const std::vector<RouteTick>& ticks = read.route_.ticks;
    StateReader::require(read.patience_ >= 1 && read.patience_ <= world_limits::body_size &&
                             read.options_.within >= 0 && read.options_.budget >= 0 &&
                             read.options_.within <= world_limits::body_size,
                         "a platformer follower's settings");
    StateReader::require(read.age_ >= 0 && read.age_ <= 5 * read.patience_ && read.next_ <= ticks.size() &&
                             std::all_of(ticks.begin(), ticks.end(), sane),
                         "a platformer follower's route");
    *this = std::move(read);
}

}  // namespace footwork
