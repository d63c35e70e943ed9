// From a route in cells to straight legs for a real box.
#include "paths/cache.hpp"
#include "paths/cells.hpp"
#include "paths/checks.hpp"
#include "paths/stride.hpp"

#include <cmath>

namespace footwork {
namespace paths {
namespace {

// The pixel columns [first, second) that a box may cover within the rows [bottom, top) as it sweeps.
std::pair<double, double> swept_columns(const Box& box, Point offset, int bottom, int top) {
    double from = 0;
    double to = 1;
    // A slanted sweep is a staircase, within a pixel of the line.
    const int stair = offset.x != 0 && offset.y != 0 ? 1 : 0;
    if (offset.y != 0) {
        from = std::clamp(static_cast<double>(bottom - box.top() - stair) / offset.y, 0.0, 1.0);
        to = std::clamp(static_cast<double>(top - box.y + stair) / offset.y, 0.0, 1.0);
    }
    return {box.x + std::max<double>(std::min(from * offset.x, to * offset.x) - stair, std::min(offset.x, 0)),
            box.right() +
                std::min<double>(std::max(from * offset.x, to * offset.x) + stair, std::max(offset.x, 0))};
}

class LegPlanner {
public:
    LegPlanner(const World& world, const WalkGrid& grid, const Box& box, std::span<const Box> avoid)
        : world_(world), grid_(grid), box_(box), stance_{size_of(box), tile_size(world)}, avoid_(avoid) {}

    bool clear(Point from, Point to) const {
        return clear_of_tiles(world_, box_.at(from), grid_.key().z, to, grid_.key().mask);
    }

    std::optional<Point> start_cell() const {
        return best_cell(box_.corner(),
                         [&](Point cell) { return clear(box_.corner(), stance_.corner(cell)); });
    }

    // The cell to make for, and where the box ends: at `wanted` if it fits there, else in the middle of the
    // cell, or nowhere if that is no place for it either.
    std::pair<Point, std::optional<Point>> goal_cell(Point wanted) const {
        if (const auto cell =
                best_cell(wanted, [&](Point one) { return clear(stance_.corner(one), wanted); })) {
            return {*cell, wanted};
        }
        const Point centre = wanted + Point{box_.width / 2, box_.height / 2};
        const auto holding = best_cell(
            wanted, [&](Point one) { return stance_.room(one).contains(centre); },
            std::max(stance_.footprint.x, stance_.footprint.y) / 2 + 1);
        if (holding) return {*holding, stance_.corner(*holding)};
        const Point cell = stance_.cell(wanted);
        const Point size = grid_.key().size;
        return {{std::clamp(cell.x, 0, size.x - 1), std::clamp(cell.y, 0, size.y - 1)}, std::nullopt};
    }

    // Whether the box is on its way from the goal's cell to the end already.
    bool on_last_leg(Point cell, Point end) const {
        return hull(box_.at(stance_.corner(cell)), box_.at(end)).contains(box_);
    }

    void lay_out(const Route& route, std::optional<Point> end, std::vector<Point>& points) const {
        const auto add = [&](Point point) {
            if (points.empty() || points.back() != point) points.push_back(point);
        };
        add(box_.corner());
        const Point first = point_of(route.corners.front());
        if (route.corners.size() == 1) {
            if (!end || !clear(box_.corner(), *end)) add(stance_.corner(first));
        } else if (box_.corner() != stance_.corner(first)) {
            // A box off the middle of its cell joins the route at the next cell, if it has set out already.
            const Point next = first + signs_of(point_of(route.corners[1]) - first);
            const bool set_out =
                stance_.between(box_.corner(), first, next) && clear(box_.corner(), stance_.corner(next));
            add(stance_.corner(set_out ? next : first));
        }
        for (std::size_t i = 1; i < route.corners.size(); ++i)
            add(stance_.corner(point_of(route.corners[i])));
        if (!end) return;
        // An end that lies on the last leg cuts it short.
        if (points.size() >= 2) {
            const Vec2 before = (*end - points[points.size() - 2]).vec2();
            const Vec2 after = (points.back() - *end).vec2();
            const bool on_leg = before.cross(after) == 0 && before.dot(after) > 0;
            if (on_leg && clear(points[points.size() - 2], *end)) points.pop_back();
        }
        add(*end);
    }

    // Drops each point that the box can sweep past, unless that takes it over dearer ground.
    void smooth(std::vector<Point>& points) const {
        std::size_t kept = 0;
        double cost = 0;  // of the way from points[kept] to points[i]
        for (std::size_t i = 1; i + 1 < points.size(); ++i) {
            if (cost == 0) cost = leg_cost(points[kept], points[i]);
            const double round = cost + leg_cost(points[i], points[i + 1]);
            cost = leg_cost(points[kept], points[i + 1]);
            if (cost <= round && shortcut(points[kept], points[i + 1])) continue;
            points[++kept] = points[i];
            cost = 0;
        }
        if (points.size() > 1) points[++kept] = points.back();
        points.resize(kept + 1);
    }

    bool shortcut(Point from, Point to) const {
        const Box box = box_.at(from);
        const Box swept = hull(box, box.at(to));
        for (const Box& other : avoid_) {
            if (other.empty() || !swept.overlaps(other)) continue;
            const auto [left, right] = swept_columns(box, to - from, other.y, other.top());
            if (left < other.right() && other.x < right) return false;
        }
        return clear(from, to);
    }

private:
    // The open cell nearest to a corner, within `radius` cells, that passes a test.
    template <class Test>
    std::optional<Point> best_cell(Point corner, Test test, int radius = 1) const {
        const Point middle = stance_.cell(corner);
        const auto usable = [&](Point cell) {
            return grid_.contains(cell) && grid_.open(cell) && test(cell);
        };
        if (usable(middle)) return middle;
        const Box cells = intersection(Box{middle.x, middle.y, 1, 1}.grown(radius, radius),
                                       {0, 0, grid_.key().size.x, grid_.key().size.y});
        std::optional<Point> best;
        for (int y = cells.y; y < cells.top(); ++y) {
            for (int x = cells.x; x < cells.right(); ++x) {
                if (best &&
                    Nearness(stance_.corner(*best), corner) < Nearness(stance_.corner({x, y}), corner))
                    continue;
                if (usable({x, y})) best = {x, y};
            }
        }
        return best;
    }

    // A leg's length by the cost of the cells that it passes, sampled four times a tile; 0 if costs are even.
    double leg_cost(Point from, Point to) const {
        if (grid_.even_costs()) return 0;
        const Point offset = to - from;
        const int samples =
            4 * (std::max(std::abs(offset.x) / stance_.tile.x, std::abs(offset.y) / stance_.tile.y) + 1);
        double sum = 0;
        for (int i = 0; i < samples; ++i) {
            const Vec2 along = offset.vec2() * ((i + 0.5) / samples);
            const Point cell =
                stance_.cell(from + Point{static_cast<int>(along.x), static_cast<int>(along.y)});
            sum += grid_.contains(cell) && grid_.open(cell) ? grid_.cost(cell) : grid_.most_cost();
        }
        return sum / samples * offset.vec2().magnitude();
    }

    const World& world_;
    const WalkGrid& grid_;
    Box box_;
    Stance stance_;
    std::span<const Box> avoid_;
};

}  // namespace
}  // namespace paths

Legs Pathfinder::legs(const World& world, BodyId body, const Goal& goal, const PathOptions& options) {
    PathOptions own = options;
    own.mask = world.body_def(body).mask;
    Legs out;
    const int z = world.place(body).z;
    if (z >= 0) legs(world, world.box(body), z, goal, out, own);
    return out;
}

void Pathfinder::legs(const World& world, const Box& box, int z, const Goal& goal, Legs& out,
                      const PathOptions& options, std::span<const Box> avoid) {
    paths::require_box(box, "box", 1);
    for (const Box& other : avoid) paths::require_box(other, "avoid", 0);
    const Coord point = goal.point(world);
    PathOptions sized = options;
    sized.width = box.width;
    sized.height = box.height;
    paths::WalkGrid& grid = cache().grid(world, z, sized);
    out.status = RouteStatus::no_path;
    out.length = 0;
    out.points.clear();
    if (point.z != z) return;

    const paths::LegPlanner planner(world, grid, box, avoid);
    const bool smooth = options.smooth && options.diagonals;
    const Point wanted = paths::corner_for(box, point);
    const std::optional<Point> start = planner.start_cell();
    if (!start) {
        out.status = RouteStatus::start_blocked;
        return;
    }
    const auto [cell, end] = planner.goal_cell(wanted);
    if (!end && !options.nearest) {
        out.status = RouteStatus::goal_blocked;
        return;
    }
    if (end && ((smooth && grid.even_costs()) || planner.on_last_leg(cell, *end)) &&
        planner.shortcut(box.corner(), *end)) {
        out.status = RouteStatus::found;
        out.points.push_back(box.corner());
        if (*end != box.corner()) out.points.push_back(*end);
    } else {
        Route& route = cache_->route;
        cache_->search(grid, paths::tile_size(world), *start, cell, route, options, avoid);
        out.status = route && !end ? RouteStatus::partial : route.status;
        if (!route) return;
        planner.lay_out(route, out.status == RouteStatus::found ? end : std::nullopt, out.points);
        if (smooth) planner.smooth(out.points);
    }
    for (std::size_t i = 1; i < out.points.size(); ++i) {
        out.length += (out.points[i] - out.points[i - 1]).vec2().magnitude();
    }
}

}  // namespace footwork
