#include "scenes/movers.hpp"

#include <algorithm>
#include <utility>

namespace footwork::scenes {
namespace {

/// The places where a mover can start: every level cut into boxes of a mover's size, numbered from 0.
class StartingPlaces {
public:
    StartingPlaces(const World& world, Point size) : size_(size) {
        for (int z = 0; z < world.level_count(); ++z) {
            const Box level = world.level_box(z);
            levels_.push_back({count_, static_cast<std::uint64_t>(level.width / size.x)});
            count_ += levels_.back().columns * (level.height / size.y);
        }
    }

    std::uint64_t count() const { return count_; }

    Place operator[](std::uint64_t number) const {
        const auto level = std::ranges::upper_bound(levels_, number, {}, &Level::first) - 1;
        number -= level->first;
        return {static_cast<int>(number % level->columns) * size_.x,
                static_cast<int>(number / level->columns) * size_.y,
                static_cast<int>(level - levels_.begin())};
    }

private:
    struct Level {
        std::uint64_t first;
        std::uint64_t columns;
    };

    Point size_;
    std::vector<Level> levels_;
    std::uint64_t count_ = 0;
};

}  // namespace

BatchedMovers::BatchedMovers(const std::vector<Mover>& movers) : results_(movers.size()) {
    moves_.reserve(movers.size());
    for (const Mover& mover : movers) moves_.push_back({mover.body, mover.velocity.vec2()});
}

void BatchedMovers::slide_all(World& world, Tally& tally, const Executor& executor) {
    world.move_each(moves_, results_, events_, executor);
    executor(executor.workers, [&](int task) {
        const std::size_t end = moves_.size() * (task + 1) / executor.workers;
        for (std::size_t i = moves_.size() * task / executor.workers; i < end; ++i) {
            moves_[i].by *= Vec2{1 - 2 * int{results_[i].blocked_x}, 1 - 2 * int{results_[i].blocked_y}};
        }
    });
    for (const Event& event : events_) tally.count(event);
}

std::vector<Mover> BatchedMovers::movers() const {
    std::vector<Mover> movers;
    movers.reserve(moves_.size());
    for (const BatchMove& move : moves_) {
        movers.push_back({move.body, {static_cast<int>(move.by.x), static_cast<int>(move.by.y)}});
    }
    return movers;
}

std::vector<Mover> drop_movers(World& world, int count) {
    const Point size{std::max(world.tile_width() / 2, 1), std::max(world.tile_height() / 2, 1)};
    const int top_speed = std::max(std::min(size.x, size.y) / 4, 2);
    const StartingPlaces places(world, size);
    Random& random = world.random();
    std::vector<Mover> movers;
    const auto wanted = [&] { return std::cmp_less(movers.size(), count); };
    const auto is_free = [&](const Place& at) {
        return world.free_spot({at.x, at.y, size.x, size.y}, at.z, 0).has_value();
    };
    const auto drop = [&](const Place& at) {
        Point velocity;
        while (velocity == Point{})
            velocity = {random.between(-top_speed, top_speed), random.between(-top_speed, top_speed)};
        movers.push_back(
            {world.add_body({.at = at.coord(), .width = size.x, .height = size.y, .dense = true}), velocity});
    };

    // Guessing is quick on a vast map. Where it keeps missing, every place is looked at.
    for (std::uint64_t misses = 0; wanted() && misses < places.count() / 4;) {
        const Place at = places[random.next() % places.count()];
        if (is_free(at)) {
            drop(at);
        } else {
            ++misses;
        }
    }
    std::vector<std::uint64_t> free;
    for (std::uint64_t number = 0; wanted() && number < places.count(); ++number) {
        if (is_free(places[number])) free.push_back(number);
    }
    for (; wanted() && !free.empty(); free.pop_back()) {
        std::swap(free[random.next() % free.size()], free.back());
        drop(places[free.back()]);
    }
    return movers;
}

int count_stuck(const World& world, const std::vector<Mover>& movers) {
    return static_cast<int>(std::ranges::count_if(movers, [&](const Mover& mover) {
        const Place at = world.place(mover.body);
        return at.on_level() && !world.free_spot(world.box(mover.body), at.z, 0, {.except = mover.body});
    }));
}

}  // namespace footwork::scenes
