#pragma once

#include <footwork/compass/compass.hpp>

namespace footwork::compass {

/// For a viewer that has been read already, so that a whole layout asks the game for it once.
double bearing_from(const Viewer& viewer, double x, double z);
double distance_from(const Viewer& viewer, double x, double z);

}  // namespace footwork::compass
