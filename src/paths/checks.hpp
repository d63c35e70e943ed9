// Each fails with a message that names the argument.
#pragma once

#include <footwork/world/world.hpp>

namespace footwork::paths {

void require_cell(const World& world, Cell cell, std::string_view argument);
/// From `least` to world_limits::body_size.
void require_size(int value, std::string_view argument, int least);
void require_box(const Box& box, std::string_view argument, int least_size);
/// From 0 to world_limits::move.
void require_speed(double speed);
/// The level has at most 2 to that power of cells, which is what `feature` can take.
void require_cells_at_most(const World& world, int z, int power, std::string_view feature);

}  // namespace footwork::paths
