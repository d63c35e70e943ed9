// The map that `footwork simulate` uses when it is given none.
#pragma once

#include <footwork/world.hpp>

namespace footwork::scenes {

/// Twelve walled squares joined by gates, with stalls, diamond pillars and pools. It has no bodies.
World market();

}  // namespace footwork::scenes
