// A hero on any world, as a platformer or seen from above.
#pragma once

#include <footwork/characters.hpp>
#include <optional>

#include "scenes/controls.hpp"

namespace footwork::scenes {

/// Whether a level looks like a side view: it has ladders or one-way platforms, or ground under open sky.
bool looks_side_on(const World& world, int z);

/// A copy is a snapshot.
struct Roam {
    /// Sizes and settings follow the world's tile size. Fails as `respawn` does.
    Roam(World level, int z, bool from_the_side, std::optional<Vec2> near = {});

    /// Returns the hero's events.
    Events tick(const Controls& controls);
    /// Runs to and fro, jumping; from above, in each direction in turn.
    Controls script() const;
    /// Puts the hero's centre within two tiles of `near` or, failing that, in the middle of a large open
    /// part of the level. Fails, with the hero left where it was, if the level has no free ground.
    void respawn(int z, std::optional<Vec2> near = {});
    void set_side_on(bool from_the_side);

    World world;
    BodyId hero;
    Platformer platformer;
    TopDown top_down;
    bool side_on;
    int jumps = 0;
    int ticks = 0;
};

}  // namespace footwork::scenes
