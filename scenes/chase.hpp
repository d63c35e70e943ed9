// The platformer's level, with an enemy that follows the hero by platformer routes.
#pragma once

#include <footwork/paths.hpp>

#include "scenes/platformer.hpp"

namespace footwork::scenes {

/// The enemy blocks nothing, so the level's script plays as it does without it. Spikes and the crusher send
/// it home. A copy is a snapshot.
struct Chase {
    Chase();

    /// Returns the hero's events. `paths` is only a cache.
    Events tick(const PlatformerInput& input, Pathfinder& paths);

    PlatformerScene level;
    Platformer enemy;
    PlatformerFollower hunt;
    int rest_ticks = 0;  ///< The enemy stands still this much longer, having caught the hero.
    int catches = 0;
    int jumps = 0;  ///< The hero's.
};

}  // namespace footwork::scenes
