// The compass's arithmetic. Its plane is x and z, in radians: heading 0 faces -z (north), and a positive
// turn is to the left, toward -x. NaN and infinity are errors.
#pragma once

#include <string_view>

namespace footwork::compass {

/// The heading of an offset, in [-pi, pi]; 0 for no offset.
double heading(double dx, double dz);
/// The same angle in [-pi, pi].
double wrap(double angle);
/// A heading as seen by one who faces `yaw`: the shorter turn to it, positive to the left.
double rel(double heading, double yaw);
/// A bearing across a strip that shows `half` either side: -1 to 1 on the strip, positive to the left.
double strip_t(double bearing, double half);
/// Which of eight points an offset lies toward: 0 to 7 for N, NW, W, SW, S, SE, E, NE.
int octant(double dx, double dz);
/// "N" to "NE". Fails outside 0 to 7.
std::string_view octant_name(int octant);

}  // namespace footwork::compass
