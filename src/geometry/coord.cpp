#include <footwork/geometry/coord.hpp>
#include <footwork/geometry/error.hpp>

#include <cmath>
#include <limits>

namespace footwork {
namespace {

constexpr double across_levels = std::numeric_limits<double>::infinity();

void require_tile_size(int tile_width, int tile_height) {
    if (tile_width < 1) fail(ErrorCode::invalid_argument, "tile_width is below 1");
    if (tile_height < 1) fail(ErrorCode::invalid_argument, "tile_height is below 1");
}

int tile_from_zero(double pixels, int tile_size, std::string_view argument) {
    require_finite(pixels, argument);
    const double tile = std::floor(pixels / tile_size);
    if (std::abs(tile) >= std::numeric_limits<int>::max()) {
        fail(ErrorCode::limit, std::string(argument) + " is too far out for a tile number");
    }
    return static_cast<int>(tile);
}

}  // namespace

ByondCoord Coord::to_byond(int tile_width, int tile_height) const {
    require_tile_size(tile_width, tile_height);
    const int column = tile_from_zero(x, tile_width, "x");
    const int row = tile_from_zero(y, tile_height, "y");
    const Vec2 step = vec2() - Vec2{column, row} * Vec2{tile_width, tile_height};
    return {column + 1, row + 1, z, step.x, step.y};
}

Coord Coord::from_byond(const ByondCoord& place, int tile_width, int tile_height) {
    require_tile_size(tile_width, tile_height);
    require_finite(place.step_x, "step_x");
    require_finite(place.step_y, "step_y");
    return {(Vec2{place.x, place.y} - 1) * Vec2{tile_width, tile_height} + Vec2{place.step_x, place.step_y},
            place.z};
}

double manhattan_distance(const Coord& from, const Coord& to) {
    return from.z == to.z ? manhattan_distance(from.vec2(), to.vec2()) : across_levels;
}
double chebyshev_distance(const Coord& from, const Coord& to) {
    return from.z == to.z ? chebyshev_distance(from.vec2(), to.vec2()) : across_levels;
}
double euclidean_distance(const Coord& from, const Coord& to) {
    return from.z == to.z ? euclidean_distance(from.vec2(), to.vec2()) : across_levels;
}

}  // namespace footwork
