// Bodies that each slide by a velocity once a tick, and reverse the part of it that was blocked.
// `AnyWorld` is a World, or the per-pixel model of the tests.
#pragma once

#include <cstdint>
#include <footwork/world.hpp>
#include <vector>

namespace footwork::scenes {

struct Mover {
    BodyId body{};
    /// Pixels a tick.
    Point velocity{};

    static void fields(auto& self, auto& field) {
        field("body", self.body);
        field("velocity", self.velocity);
    }
};

/// The events of some ticks.
struct Tally {
    std::uint64_t bumps = 0;
    /// Arrivals and departures.
    std::uint64_t crossings = 0;

    void count(const Event& event) { ++(event.kind == EventKind::bumped ? bumps : crossings); }

    static void fields(auto& self, auto& field) {
        field("bumps", self.bumps);
        field("crossings", self.crossings);
    }
};

template <class AnyWorld>
void slide_all(AnyWorld& world, std::vector<Mover>& movers, Tally& tally) {
    for (Mover& mover : movers) {
        const MoveResult result = world.slide(mover.body, by(mover.velocity));
        if (result.blocked_x) mover.velocity.x = -mover.velocity.x;
        if (result.blocked_y) mover.velocity.y = -mover.velocity.y;
        for (const Event& event : result.events) tally.count(event);
    }
}

/// The same tick as one batch. Movers then take their turns in the batch's order and not the list's, with the
/// same result on any number of threads.
class BatchedMovers {
public:
    explicit BatchedMovers(const std::vector<Mover>& movers);

    void slide_all(World& world, Tally& tally, const Executor& executor);
    /// The movers with their velocities as they are now.
    std::vector<Mover> movers() const;

private:
    std::vector<BatchMove> moves_;
    std::vector<BatchResult> results_;
    std::vector<Event> events_;
};

/// Adds up to `count` dense movers, half a tile a side, at random on the free ground of every level. There
/// are fewer only if no more fit. It draws on the world's own generator.
std::vector<Mover> drop_movers(World& world, int count);

/// How many movers overlap something that blocks on all sides.
int count_stuck(const World& world, const std::vector<Mover>& movers);

}  // namespace footwork::scenes
