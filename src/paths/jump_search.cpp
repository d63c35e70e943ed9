// Harabor and Grastien's jump point search, with their scans over rows of bits and without the nodes on
// diagonals. Of all the equal routes it follows only the one that turns as late as it can, so a scan runs
// on until a wall beside it ends.
#include "paths/search.hpp"

namespace footwork::paths {
namespace {

// Visits wait in a ring of buckets by their estimate, unsorted within one. So a cell may be reached again
// by a shorter way, and the search ends only when no bucket could hold a shorter route.
constexpr int bucket_shift = 19;  // about a twelfth of a step
constexpr std::uint32_t bucket_count = 1U << 14U;
// A scan or a diagonal run that goes this far rests as a visit, so a vast level costs only what is crossed.
constexpr int longest_scan = 9 * BitPlane::reach;
constexpr std::uint64_t longest_detour = 4 * straight_step;
static_assert((2 * longest_scan * straight_step + longest_detour + 2 * diagonal_step) >> bucket_shift <
              bucket_count - 1);

// How many cells along a line the next turning point or `goal_gap` lies; 0 if a wall comes first.
template <int Step>
int scan(const BitPlane& plane, int at, int line, unsigned goal_gap) {
    const auto onward = [](std::uint64_t bits) { return Step > 0 ? bits << 1U : bits >> 1U; };
    constexpr std::uint64_t ahead = ((std::uint64_t{1} << BitPlane::reach) - 1) << (Step > 0 ? 1 : 7);
    for (int gone = 0; gone < longest_scan; gone += BitPlane::reach, at += Step * BitPlane::reach) {
        const std::uint64_t open = plane.window<Step>(at, line);
        const std::uint64_t left = plane.window<Step>(at, line + 1);
        const std::uint64_t right = plane.window<Step>(at, line - 1);
        const std::uint64_t stops = (~open | (left & ~onward(left)) | (right & ~onward(right))) & ahead;
        if (stops == 0) continue;
        const int gap = Step > 0 ? std::countr_zero(stops) : std::countl_zero(stops);
        if (goal_gap <= static_cast<unsigned>(gone + gap)) [[unlikely]] {
            return static_cast<int>(goal_gap);
        }
        return (gone + gap) * static_cast<int>(open >> (Step > 0 ? gap : 63 - gap) & 1U);
    }
    return static_cast<int>(std::min<unsigned>(goal_gap, longest_scan));
}

template <bool Diagonals>
class JumpSearch {
public:
    JumpSearch(const WalkGrid& grid, SearchSpace& space, Point goal)
        : grid_(grid), space_(space), goal_(goal) {}

    std::optional<std::uint32_t> run(Point start) {
        space_.best.begin(grid_.key().size);
        space_.visits.clear();
        space_.buckets.resize(bucket_count);
        bucket_ = remaining(start) >> bucket_shift;
        offer(start, {}, 0);
        while (waiting_ > 0 && next_bucket() << bucket_shift < shortest_) {
            const Visit visit = pop();
            if (visit.key != space_.best[visit.cell()]) continue;
            estimate_ = visit.key + remaining(visit.cell());
            if (estimate_ < shortest_) expand(visit);
        }
        return found_;
    }

private:
    std::uint64_t remaining(Point cell) const { return open_distance(goal_ - cell, Diagonals); }

    std::uint64_t next_bucket() {
        for (;; bucket_ = (bucket_ | 63U) + 1) {
            const std::uint64_t filled = filled_[bucket_ % bucket_count / 64] >> bucket_ % 64;
            if (filled != 0) return bucket_ += std::countr_zero(filled);
        }
    }

    Visit pop() {
        const std::size_t slot = bucket_ % bucket_count;
        current_ = space_.buckets[slot];
        const Visit visit = space_.visits[current_];
        space_.buckets[slot] = visit.next;
        filled_[slot / 64] ^= static_cast<std::uint64_t>(visit.next == 0) << slot % 64;
        --waiting_;
        return visit;
    }

    void offer(Point cell, Point step, std::uint64_t length) {
        std::uint64_t& best = space_.best[cell];
        if (length >= best) return;
        best = length;
        const auto index = static_cast<std::uint32_t>(space_.visits.size());
        const std::uint64_t rest = remaining(cell);
        const std::size_t slot = ((length + rest) >> bucket_shift) % bucket_count;
        const auto filled = static_cast<std::uint32_t>(filled_[slot / 64] >> slot % 64 & 1U);
        space_.visits.push_back({length, current_, space_.buckets[slot] * filled,
                                 static_cast<std::int16_t>(cell.x), static_cast<std::int16_t>(cell.y),
                                 static_cast<std::int8_t>(step.x), static_cast<std::int8_t>(step.y)});
        space_.buckets[slot] = index;
        filled_[slot / 64] |= std::uint64_t{1} << slot % 64;
        ++waiting_;
        if (rest == 0) [[unlikely]] {
            shortest_ = length;
            found_ = index;
        }
    }

    template <int Dx, int Dy>
    void go_straight(Point from, std::uint64_t length) {
        constexpr int step = Dx + Dy;
        const Point gap = goal_ - from;
        const bool in_line = (Dx != 0 ? gap.y : gap.x) == 0;
        const unsigned goal_gap = in_line ? static_cast<unsigned>((gap.x + gap.y) * step) : ~0U;
        const int cells = Dx != 0 ? scan<step>(grid_.by_row(), from.x, from.y, goal_gap)
                                  : scan<step>(grid_.by_column(), from.y, from.x, goal_gap);
        if (cells != 0) offer(from + Point{Dx, Dy} * cells, {Dx, Dy}, length + cells * straight_step);
    }

    // The two scans that branch off each cell of a run.
    template <int Dx, int Dy>
    void branch(Point cell, std::uint64_t length) {
        if constexpr (Diagonals) {
            go_straight<Dx, 0>(cell, length);
            go_straight<0, Dy>(cell, length);
        } else {
            go_straight<1, 0>(cell, length);
            go_straight<-1, 0>(cell, length);
        }
    }

    // Runs diagonally; with four directions, north or south.
    template <int Dx, int Dy>
    void go_branching(Point cell, std::uint64_t length) {
        constexpr Point step{Dx, Dy};
        while (grid_.open(cell + step) &&
               (!Diagonals || (grid_.open({cell.x + Dx, cell.y}) && grid_.open({cell.x, cell.y + Dy})))) {
            cell += step;
            length += Diagonals ? diagonal_step : straight_step;
            if (cell == goal_ || length + remaining(cell) > estimate_ + longest_detour) {
                return offer(cell, step, length);
            }
            branch<Dx, Dy>(cell, length);
        }
    }

    template <int Dx, int Dy>
    void after_run(Point cell, std::uint64_t length) {
        branch<Dx, Dy>(cell, length);
        go_branching<Dx, Dy>(cell, length);
    }

    // Turns to a side where a wall has just ended.
    template <int Dx, int Dy, int Side>
    void turn(Point cell, std::uint64_t length) {
        constexpr Point side{Dx == 0 ? Side : 0, Dy == 0 ? Side : 0};
        if (!grid_.open(cell + side) || grid_.open(cell + side - Point{Dx, Dy})) return;
        if constexpr (Diagonals) {
            go_straight<side.x, side.y>(cell, length);
            go_branching<Dx + side.x, Dy + side.y>(cell, length);
        } else {
            go_branching<side.x, side.y>(cell, length);
        }
    }

    template <int Dx, int Dy>
    void go_on(Point cell, std::uint64_t length) {
        if constexpr (Diagonals ? Dx != 0 && Dy != 0 : Dy != 0) {
            after_run<Dx, Dy>(cell, length);
        } else {
            go_straight<Dx, Dy>(cell, length);
            turn<Dx, Dy, 1>(cell, length);
            turn<Dx, Dy, -1>(cell, length);
        }
    }

    void set_out(Point cell) {
        if constexpr (Diagonals) {
            after_run<1, 1>(cell, 0);
            after_run<-1, -1>(cell, 0);
            go_branching<1, -1>(cell, 0);
            go_branching<-1, 1>(cell, 0);
        } else {
            after_run<0, 1>(cell, 0);
            go_branching<0, -1>(cell, 0);
        }
    }

    void expand(const Visit& visit) {
        ++space_.expanded;
        const Point cell = visit.cell();
        switch (visit.dy * 3 + visit.dx) {
            case -4: return go_on<-1, -1>(cell, visit.key);
            case -3: return go_on<0, -1>(cell, visit.key);
            case -2: return go_on<1, -1>(cell, visit.key);
            case -1: return go_on<-1, 0>(cell, visit.key);
            case 1: return go_on<1, 0>(cell, visit.key);
            case 2: return go_on<-1, 1>(cell, visit.key);
            case 3: return go_on<0, 1>(cell, visit.key);
            case 4: return go_on<1, 1>(cell, visit.key);
            default: return set_out(cell);
        }
    }

    const WalkGrid& grid_;
    SearchSpace& space_;
    Point goal_;
    std::array<std::uint64_t, bucket_count / 64> filled_ = {};  // a bucket's head counts only when set here
    std::uint64_t bucket_ = 0;
    std::size_t waiting_ = 0;
    std::uint32_t current_ = 0;   // the visit being expanded
    std::uint64_t estimate_ = 0;  // and the least length of a route through it
    std::uint64_t shortest_ = ~std::uint64_t{0};
    std::optional<std::uint32_t> found_;
};

}  // namespace

std::optional<std::uint32_t> jump_search(const WalkGrid& grid, SearchSpace& space, Point start, Point goal,
                                         bool diagonals) {
    return diagonals ? JumpSearch<true>(grid, space, goal).run(start)
                     : JumpSearch<false>(grid, space, goal).run(start);
}

}  // namespace footwork::paths
