#pragma once

#include <footwork/characters/platformer.hpp>

namespace footwork::characters {

// One tick of a dense body that is on level z.
void tick_platformer(World& world, BodyId body, int z, const PlatformerSettings& settings,
                     detail::PlatformerState& state, const PlatformerInput& input, PlatformerResult& result);

// Fails, naming the setting, on one that makes no sense.
void check(const PlatformerSettings& settings);

}  // namespace footwork::characters
