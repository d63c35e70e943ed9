#include "world/sweep.hpp"

namespace footwork::detail {
namespace {

// The next step that brings a row or column of cells under the box, or takes one from under it.
Moment next_grid_line(const Track& track, int tile_size) {
    const auto before_line = [&](int pixel) {
        const int into_cell = floor_mod(pixel, tile_size);
        return track.heading > 0 ? tile_size - 1 - into_cell : into_cell;
    };
    return track.due(std::min(before_line(track.at), before_line(track.at + track.size - 1)));
}

}  // namespace

Moment Sweep::next_line() const {
    Moment next = never;
    if (near_edge_) {
        const Overlap on_level = path_.overlap(level_.box);
        next = std::min(next_wall(), on_level.now() ? on_level.ends : never);
    }
    if (!near_areas_) return next;
    const Point tile = mover_.contents.scale.size();
    return std::min({next, next_grid_line(path_.x, tile.x), next_grid_line(path_.y, tile.y)});
}

void Sweep::gather_rim(const Box& swept, const Box& core) {
    near_areas_ = false;
    for_each_strip(swept, core, [&](const Box& strip) {
        near_areas_ = gather(mover_, z_, strip, nearby_) || near_areas_;
    });
}

void Sweep::add_area_changes(const Box& before, const Box& after) {
    const Box old_cells = mover_.contents.cells_under(level_, before);
    const Box new_cells = mover_.contents.cells_under(level_, after);
    if (old_cells == new_cells) return;
    add_areas_only_in(mover_, z_, old_cells, new_cells, true, changes_);
    add_areas_only_in(mover_, z_, new_cells, old_cells, false, changes_);
}

// The body is now nowhere: it departs from the bodies that hang out there too, and arrives at none.
void Sweep::leave_level(const Box& box) {
    const auto arrivals = std::ranges::partition_point(changes_, &Obstacle::leaving);
    Obstacles outside;
    add_only_at(mover_, z_, box, {}, true, outside);
    const std::span<const Obstacle> just_met(arrivals, changes_.end());
    const auto never_told = std::ranges::remove_if(outside, [&](const Obstacle& obstacle) {
        return std::ranges::binary_search(just_met, obstacle.thing, std::less{}, &Obstacle::thing);
    });
    outside.truncate(outside.size() - never_told.size());
    changes_.truncate(changes_.size() - just_met.size());
    changes_.append(outside);
    Referee::put_in_order(changes_);
    referee_.result().left_level = true;
    halt();
}

}  // namespace footwork::detail
