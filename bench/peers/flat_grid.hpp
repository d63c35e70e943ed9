// The baseline that a good game programmer writes by hand: a tile array, a flat array of 64 px cells that
// each hold a vector of ids, one gather with the swept box, then a clamp of x and one of y.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "scenes/crowd_layout.hpp"

namespace footwork::bench {

class FlatGrid {
public:
    explicit FlatGrid(const scenes::CrowdLayout& layout)
        : layout_(layout),
          tile_shift_(std::countr_zero(static_cast<unsigned>(layout.tile_size))),
          cells_a_side_((layout.extent() >> cell_shift) + 1),
          cells_(static_cast<std::size_t>(cells_a_side_) * cells_a_side_) {
        for (const auto& mover : layout.movers) {
            add(mover.box, true);
            velocities_.push_back(mover.velocity);
        }
        for (const Box& trigger : layout.triggers) add(trigger, false);
    }

    void tick() {
        for (std::uint32_t id = 0; id < velocities_.size(); ++id) slide(id, velocities_[id]);
    }

    /// The share of its flight that a bullet covers before it hits something.
    float cast(const scenes::Bullet& bullet) {
        const Box& box = bullet.box;
        gather(hull(box, box.shifted(bullet.flight.x, bullet.flight.y)));
        const auto inverse = [](int length) { return length == 0 ? 1e9F : 1 / static_cast<float>(length); };
        const float per_x = inverse(bullet.flight.x);
        const float per_y = inverse(bullet.flight.y);
        float first = 1;
        for (const Box& solid : solids_) {
            const float x0 = static_cast<float>(solid.x - box.right()) * per_x;
            const float x1 = static_cast<float>(solid.right() - box.x) * per_x;
            const float y0 = static_cast<float>(solid.y - box.top()) * per_y;
            const float y1 = static_cast<float>(solid.top() - box.y) * per_y;
            const float enter = std::max(std::min(x0, x1), std::min(y0, y1));
            const float leave = std::min(std::max(x0, x1), std::max(y0, y1));
            if (enter >= 0 && enter < leave) first = std::min(first, enter);
        }
        return first;
    }

    std::uint64_t trigger_events() const { return trigger_events_; }

private:
    static constexpr int cell_shift = 6;

    struct Body {
        Box box;
        std::uint32_t last_gathered;
        bool dense;
    };
    /// Both ends are included.
    struct Range {
        int x0, y0, x1, y1;
        bool operator==(const Range&) const = default;
    };

    static Range range_of(const Box& box, int shift, int count) {
        return {std::max(box.x >> shift, 0), std::max(box.y >> shift, 0),
                std::min((box.right() - 1) >> shift, count - 1),
                std::min((box.top() - 1) >> shift, count - 1)};
    }
    Range cells_of(const Box& box) const { return range_of(box, cell_shift, cells_a_side_); }

    void each_cell(const Range& range, auto visit) {
        for (int y = range.y0; y <= range.y1; ++y) {
            for (int x = range.x0; x <= range.x1; ++x) visit(cells_[y * cells_a_side_ + x]);
        }
    }

    void add(const Box& box, bool dense) {
        const auto id = static_cast<std::uint32_t>(bodies_.size());
        bodies_.push_back({box, 0, dense});
        each_cell(cells_of(box), [&](auto& ids) { ids.push_back(id); });
    }

    /// Fills solids_ and triggers_ with what overlaps `swept`, other than the body `self`.
    void gather(const Box& swept, std::uint32_t self = UINT32_MAX) {
        solids_.clear();
        triggers_.clear();
        const int size = layout_.tile_size;
        const Range tiles = range_of(swept, tile_shift_, layout_.side);
        for (int y = tiles.y0; y <= tiles.y1; ++y) {
            for (int x = tiles.x0; x <= tiles.x1; ++x) {
                if (layout_.tile(x, y) != scenes::CrowdLayout::Tile::free)
                    solids_.push_back({x * size, y * size, size, size});
            }
        }
        ++gathers_;
        each_cell(cells_of(swept), [&](const auto& ids) {
            for (const std::uint32_t id : ids) {
                Body& body = bodies_[id];
                if (id == self || !body.box.overlaps(swept) || body.last_gathered == gathers_) continue;
                body.last_gathered = gathers_;
                (body.dense ? solids_ : triggers_).push_back(body.box);
            }
        });
    }

    void slide(std::uint32_t id, Point& velocity) {
        const Box from = bodies_[id].box;
        gather(hull(from, from.shifted(velocity.x, velocity.y)), id);
        Box to = from;
        Point step = velocity;
        for (const Box& solid : solids_) {
            if (solid.y >= to.top() || solid.top() <= to.y) continue;
            step.x = solid.x >= to.right() ? std::min(step.x, solid.x - to.right())
                                           : std::max(step.x, solid.right() - to.x);
        }
        to.x += step.x;
        for (const Box& solid : solids_) {
            if (solid.x >= to.right() || solid.right() <= to.x) continue;
            step.y = solid.y >= to.top() ? std::min(step.y, solid.y - to.top())
                                         : std::max(step.y, solid.top() - to.y);
        }
        to.y += step.y;
        if (step.x != velocity.x) velocity.x = -velocity.x;
        if (step.y != velocity.y) velocity.y = -velocity.y;
        for (const Box& trigger : triggers_)
            trigger_events_ += trigger.overlaps(from) != trigger.overlaps(to) ? 1 : 0;

        bodies_[id].box = to;
        if (cells_of(from) == cells_of(to)) return;
        each_cell(cells_of(from), [&](auto& ids) {
            *std::ranges::find(ids, id) = ids.back();
            ids.pop_back();
        });
        each_cell(cells_of(to), [&](auto& ids) { ids.push_back(id); });
    }

    const scenes::CrowdLayout& layout_;
    int tile_shift_;  // tile sizes are powers of two
    int cells_a_side_;
    std::vector<std::vector<std::uint32_t>> cells_;
    std::vector<Body> bodies_;
    std::vector<Point> velocities_;
    std::vector<Box> solids_;
    std::vector<Box> triggers_;
    std::uint32_t gathers_ = 0;
    std::uint64_t trigger_events_ = 0;
};

}  // namespace footwork::bench
