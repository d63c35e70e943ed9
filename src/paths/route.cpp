#include "paths/cells.hpp"
#include "paths/checks.hpp"

#include <footwork/paths/route.hpp>

#include <cmath>

namespace footwork {

const char* name_of(RouteStatus status) {
    switch (status) {
        case RouteStatus::no_path: return "no_path";
        case RouteStatus::found: return "found";
        case RouteStatus::partial: return "partial";
        case RouteStatus::start_blocked: return "start_blocked";
        case RouteStatus::goal_blocked: return "goal_blocked";
    }
    fail(ErrorCode::invalid_argument, "status is not a RouteStatus");
}

void Route::cells(std::vector<Cell>& out) const {
    out.clear();
    for (const Cell corner : corners) {
        if (out.empty()) out.push_back(corner);
        for (Point at = paths::point_of(out.back()); at != paths::point_of(corner);) {
            at += paths::signs_of(paths::point_of(corner) - at);
            out.push_back({at.x, at.y, corner.z});
        }
    }
}

Coord Goal::point(const World& world) const {
    if (body_) return world.alive(body_) ? world.coord(body_) : Coord{0, 0, -1};
    for (const double part : {point_.x, point_.y}) {
        require_finite(part, "goal");
        if (std::abs(part) > world_limits::coordinate)
            fail(ErrorCode::limit, "goal is too far off the level");
    }
    if (is_cell_) {
        const Cell cell{static_cast<int>(point_.x), static_cast<int>(point_.y), point_.z};
        paths::require_cell(world, cell, "goal");
        return {world.cell_box(cell).centre(), cell.z};
    }
    if (point_.z < -1 || point_.z >= world.level_count()) {
        fail(ErrorCode::out_of_range,
             "goal is on level " + std::to_string(point_.z) + ", which does not exist");
    }
    return point_;
}

}  // namespace footwork
