#pragma once

#include "world/referee.hpp"

namespace footwork::detail {

// Works out a move along a line on one level, and changes nothing. It goes from one step at which
// something may happen straight to the next, so its cost follows what it passes, not the pixels.
class Sweep {
public:
    Sweep(Referee& referee, Scratch& scratch, int z, const Box& box, Point offset, OnBlock on_block)
        : referee_(referee),
          mover_(referee.mover()),
          level_(mover_.contents.level(z)),
          nearby_(scratch.nearby),
          changes_(scratch.changes),
          path_(box, offset),
          z_(z),
          on_block_(on_block) {}

    // Returns the corner at the end, and fills the referee's result but for the distances.
    [[gnu::noinline, gnu::flatten]] Point run() {
        // One gather serves a stretch of this many pixels along the longer axis.
        const int stretch = std::max({64, mover_.contents.scale.size().x, mover_.contents.scale.size().y});
        while (!path_.done()) {
            const Moment horizon = path_.horizon(stretch);
            gather_until(horizon);
            follow_until(horizon);
        }
        return path_.corner();
    }

    // The same when the scratch holds all that the whole path can meet, inside the level.
    Point run_gathered(bool near_areas) {
        near_areas_ = near_areas;
        follow_until(never);
        return path_.done() ? path_.corner() : run();
    }

private:
    void gather_until(Moment horizon) {
        const Box start = path_.box();
        const Box end = path_.box_before(horizon);
        const Box swept = hull(start, end);
        nearby_.clear();
        near_edge_ = !level_.box.contains(swept);
        if (std::min(start.width, start.height) > hollow_size) [[unlikely]] {
            gather_rim(swept, intersection(start, end));
        } else {
            near_areas_ = gather(mover_, z_, swept, nearby_);
        }
    }

    void follow_until(Moment horizon) {
        for (bool turned = true;;) {
            Moment next = never;
            for (Obstacle& obstacle : nearby_) {
                if (turned || obstacle.change == last_step_) obstacle.change = path_.next_change(obstacle);
                next = sooner(next, obstacle.change);
            }
            if (near_edge_ || near_areas_) [[unlikely]] {
                next = std::min(next, next_line());
            }
            if (next >= horizon) return path_.advance_to(horizon);
            path_.advance_to(next);
            turned = !try_step(next);
            if (turned && on_block_ == OnBlock::bounce) return;  // the way back was not gathered
            if (path_.done()) return;
        }
    }

    // Takes the step that is due, or deals with its refusal.
    bool try_step(Moment now) {
        const Dir heading = path_.heading(now);
        const Box before = path_.box();
        const Box after = before.at(before.corner() + offset_of(heading));
        changes_.clear();
        if (near_edge_ && next_wall() == now) [[unlikely]] {
            changes_.emplace_back().thing = Thing::edge();
            return refuse(now, heading);
        }
        for (const Obstacle& obstacle : nearby_) {
            if (obstacle.change != now) continue;
            const bool was_on =
                obstacle.shape == nullptr ? overlap(obstacle.box, before) : obstacle.overlaps(before);
            if (obstacle.shape != nullptr && obstacle.overlaps(after) == was_on) continue;
            changes_.push_back(obstacle).leaving = was_on;
        }
        if (near_areas_) add_area_changes(before, after);
        if (!referee_.allows(changes_, before.corner(), heading)) return refuse(now, heading);

        path_.take(now);
        last_step_ = now;
        events_before_last_step_ = referee_.result().events.size();
        if (near_edge_ && !level_.box.overlaps(after)) [[unlikely]] {
            leave_level(after);
        }
        referee_.announce(changes_, after.corner(), z_, heading);
        return true;
    }

    bool refuse(Moment now, Dir heading) {
        MoveResult& result = referee_.result();
        if (on_block_ == OnBlock::stop) {
            // An x step that was due at the same time is given back, so that the mover does not creep.
            if (Path::along_y(now) && path_.x.next - path_.x.period == now - 1) {
                path_.x.take(-1);
                if (last_step_ == now - 1) result.events.truncate(events_before_last_step_);
            }
            halt();
        } else if (on_block_ == OnBlock::bounce && bounced_ != now) {
            (Path::along_y(now) ? path_.y : path_.x).heading *= -1;
            bounced_ = now;
        } else {
            path_.drop(now);
        }
        result.blocked |= sides_of(heading);
        for (const Obstacle& refuser : changes_) referee_.bump(refuser.thing, path_.corner(), z_, heading);
        return false;
    }

    void halt() { path_.x.left = path_.y.left = 0; }

    // A probe may start past a solid side; it can then go no further out.
    Moment next_wall() const { return path_.passes(hull(level_.walls(), path_.box())); }
    // The next step that passes a side of the level or, near a border of areas, a line of the grid.
    Moment next_line() const;
    void gather_rim(const Box& swept, const Box& core);
    void add_area_changes(const Box& before, const Box& after);
    void leave_level(const Box& box);

    // What a body larger than this covers all the way is not gathered.
    static constexpr int hollow_size = 128;

    Referee& referee_;
    const Mover& mover_;
    const Level& level_;
    Obstacles& nearby_;
    Obstacles& changes_;
    Path path_;
    int z_;
    OnBlock on_block_;
    bool near_edge_ = false;
    bool near_areas_ = false;
    Moment last_step_ = past;  // the last that was looked at and taken
    std::size_t events_before_last_step_ = 0;
    Moment bounced_ = past;
};

}  // namespace footwork::detail
