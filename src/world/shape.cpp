#include <footwork/world/shape.hpp>

#include <algorithm>
#include <cmath>

#include "world/checks.hpp"

namespace footwork {
namespace {

constexpr int shape_reach = 1 << 16;
// A polygon that comes this close to a pixel's border, as rotated ones do by rounding, is on it.
constexpr double on_border = 1e-7;

struct Run {
    int from;
    int to;
};

// Turns rows of runs, given from the south, into the one list of boxes that those pixels always give:
// a run that repeats the one below it makes that box taller.
class BoxStacker {
public:
    void add_rows(int y, int height, std::vector<Run>& runs) {
        std::ranges::sort(runs, {}, &Run::from);
        next_open_.clear();
        std::size_t below = 0;
        for (std::size_t i = 0; i < runs.size();) {
            Run run = runs[i];
            for (++i; i < runs.size() && runs[i].from <= run.to; ++i) run.to = std::max(run.to, runs[i].to);
            while (below < open_.size() && boxes_[open_[below]].x < run.from) ++below;
            Box* box = below < open_.size() ? &boxes_[open_[below]] : nullptr;
            if (box != nullptr && box->x == run.from && box->right() == run.to && box->top() == y) {
                box->height += height;
                next_open_.push_back(open_[below]);
            } else {
                next_open_.push_back(boxes_.size());
                boxes_.push_back({run.from, y, run.to - run.from, height});
            }
        }
        open_.swap(next_open_);
        runs.clear();
    }

    std::vector<Box> take() { return std::move(boxes_); }

private:
    std::vector<Box> boxes_;
    std::vector<std::size_t> open_;  // the boxes of the last row, from the west
    std::vector<std::size_t> next_open_;
};

struct PolygonEdge {
    Vec2 low;
    Vec2 high;

    double x_at(double y) const { return low.x + (y - low.y) * (high.x - low.x) / (high.y - low.y); }
};

// Adds the pixels that the polygon reaches between two heights, with no corner between them.
void add_slab(std::vector<PolygonEdge>& edges, double bottom, double top, std::vector<Run>& runs) {
    const double middle = (bottom + top) / 2;
    std::ranges::sort(edges, {}, [middle](const PolygonEdge& edge) { return edge.x_at(middle); });
    for (std::size_t i = 0; i + 1 < edges.size(); i += 2) {
        const PolygonEdge& left = edges[i];
        const PolygonEdge& right = edges[i + 1];
        const bool flat = std::abs(left.x_at(bottom) - right.x_at(bottom)) <= on_border &&
                          std::abs(left.x_at(top) - right.x_at(top)) <= on_border;
        const auto [west, east] =
            std::minmax({left.x_at(bottom), left.x_at(top), right.x_at(bottom), right.x_at(top)});
        const Run run{static_cast<int>(std::floor(west + on_border)),
                      static_cast<int>(std::ceil(east - on_border))};
        if (!flat && run.from < run.to) runs.push_back(run);
    }
}

}  // namespace

Shape Shape::rectangle(const Box& box) { return rectangles({&box, 1}); }

Shape Shape::rectangles(std::span<const Box> boxes) {
    std::vector<Box> waiting;
    std::vector<int> heights;
    for (const Box& box : boxes) {
        if (box.empty()) continue;
        detail::require_range(box.x, "a shape's x", -shape_reach, shape_reach);
        detail::require_range(box.y, "a shape's y", -shape_reach, shape_reach);
        detail::require_range(box.width, "a shape's width", 1, shape_reach - box.x);
        detail::require_range(box.height, "a shape's height", 1, shape_reach - box.y);
        waiting.push_back(box);
        heights.insert(heights.end(), {box.y, box.top()});
    }
    std::ranges::sort(waiting, std::greater{}, &Box::y);
    std::ranges::sort(heights);
    heights.erase(std::unique(heights.begin(), heights.end()), heights.end());

    BoxStacker stacker;
    std::vector<Box> active;
    std::vector<Run> runs;
    for (std::size_t i = 0; i + 1 < heights.size(); ++i) {
        const int y = heights[i];
        std::erase_if(active, [y](const Box& box) { return box.top() <= y; });
        for (; !waiting.empty() && waiting.back().y == y; waiting.pop_back())
            active.push_back(waiting.back());
        for (const Box& box : active) runs.push_back({box.x, box.right()});
        stacker.add_rows(y, heights[i + 1] - y, runs);
    }
    Shape shape;
    shape.whole_ = false;
    shape.boxes_ = stacker.take();
    return shape;
}

Shape Shape::ramp(int width, int left_height, int right_height) {
    detail::require_range(width, "width", 1, shape_reach);
    detail::require_range(left_height, "left_height", 0, shape_reach);
    detail::require_range(right_height, "right_height", 0, shape_reach);
    return polygon({{0, 0}, {width, 0}, {width, right_height}, {0, left_height}});
}

Shape Shape::polygon(std::span<const Vec2> points) {
    std::vector<PolygonEdge> waiting;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2 from = points[i];
        const Vec2 to = points[(i + 1) % points.size()];
        detail::require_range(from.x, "a polygon's x", -shape_reach, shape_reach);
        detail::require_range(from.y, "a polygon's y", -shape_reach, shape_reach);
        if (from.y != to.y) waiting.push_back(from.y < to.y ? PolygonEdge{from, to} : PolygonEdge{to, from});
    }
    std::ranges::sort(waiting, std::greater{}, [](const PolygonEdge& edge) { return edge.low.y; });

    BoxStacker stacker;
    std::vector<PolygonEdge> active;
    std::vector<Run> runs;
    // Each slab ends at the next corner or pixel row, whichever comes first.
    for (double y = waiting.empty() ? 0 : waiting.back().low.y; !waiting.empty() || !active.empty();) {
        for (; !waiting.empty() && waiting.back().low.y <= y; waiting.pop_back())
            active.push_back(waiting.back());
        const double row = std::floor(y);
        double top = waiting.empty() ? row + 1 : std::min(row + 1, waiting.back().low.y);
        for (const PolygonEdge& edge : active) top = std::min(top, edge.high.y);
        if (top - y > on_border) add_slab(active, y, top, runs);
        y = top;
        std::erase_if(active, [y](const PolygonEdge& edge) { return edge.high.y <= y; });
        if (y == row + 1 || (waiting.empty() && active.empty()))
            stacker.add_rows(static_cast<int>(row), 1, runs);
    }
    Shape shape;
    shape.whole_ = false;
    shape.boxes_ = stacker.take();
    return shape;
}

bool Shape::overlaps(const Box& box) const {
    for (const Box& part : boxes_) {
        if (part.y >= box.top()) break;
        if (part.overlaps(box)) return true;
    }
    return whole_;
}

Shape Shape::clipped(int width, int height) const {
    if (whole_) return {};
    const Box cell{0, 0, width, height};
    std::vector<Box> inside;
    inside.reserve(boxes_.size());
    for (const Box& part : boxes_) inside.push_back(intersection(part, cell));
    Shape shape = rectangles(inside);
    return shape.boxes_.size() == 1 && shape.boxes_[0] == cell ? Shape{} : shape;
}

Shape operator|(const Shape& a, const Shape& b) {
    if (a.whole_ || b.whole_) return {};
    std::vector<Box> both = a.boxes_;
    both.insert(both.end(), b.boxes_.begin(), b.boxes_.end());
    return Shape::rectangles(both);
}

void Shape::write_state(StateWriter& field) const {
    field("whole", whole_);
    field("boxes", boxes_);
}

void Shape::read_state(StateReader& field) {
    const bool whole = field.get<bool>("whole");
    const auto boxes = field.get<std::vector<Box>>("boxes");
    *this = whole ? Shape{} : rectangles(boxes);
}

}  // namespace footwork
