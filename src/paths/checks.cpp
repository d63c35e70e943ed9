#include "paths/checks.hpp"

#include <cstdlib>
#include <string>

namespace footwork::paths {

void require_cell(const World& world, Cell cell, std::string_view argument) {
    if (world.contains(cell)) return;
    fail(ErrorCode::out_of_range, std::string(argument) + ": the cell (" + std::to_string(cell.x) + ", " +
                                      std::to_string(cell.y) + ") is not on level " + std::to_string(cell.z));
}

void require_size(int value, std::string_view argument, int least) {
    if (value >= least && value <= world_limits::body_size) return;
    fail(value < least ? ErrorCode::invalid_argument : ErrorCode::limit,
         std::string(argument) + " must be from " + std::to_string(least) + " to " +
             std::to_string(world_limits::body_size) + ", not " + std::to_string(value));
}

void require_box(const Box& box, std::string_view argument, int least_size) {
    const auto outside = [](int at) { return std::llabs(at) > world_limits::coordinate; };
    const bool small = box.width < least_size || box.height < least_size;
    if (!small && !outside(box.x) && !outside(box.y) && !outside(box.width) && !outside(box.height)) return;
    fail(
        small ? ErrorCode::invalid_argument : ErrorCode::limit,
        std::string(argument) + (small ? " has a size below " + std::to_string(least_size)
                                       : " is past " + std::to_string(world_limits::coordinate) + " pixels"));
}

void require_speed(double speed) {
    require_finite(speed, "speed");
    if (speed >= 0 && speed <= world_limits::move) return;
    fail(speed < 0 ? ErrorCode::invalid_argument : ErrorCode::limit,
         "speed must be from 0 to " + std::to_string(world_limits::move));
}

void require_cells_at_most(const World& world, int z, int power, std::string_view feature) {
    if (std::int64_t{world.columns(z)} * world.rows(z) <= std::int64_t{1} << power) return;
    fail(ErrorCode::limit, "level " + std::to_string(z) + " has over " + std::to_string(1 << power) +
                               " cells, the most for " + std::string(feature));
}

}  // namespace footwork::paths
