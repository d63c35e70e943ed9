// Where everything stands at the start of a crowd scene, in plain data that any engine can load.
#pragma once

#include <cstdint>
#include <footwork/geometry.hpp>
#include <vector>

namespace footwork::scenes {

/// The defaults are the benchmarks' crowd of 10,000. Sizes are in pixels.
struct CrowdDef {
    int movers = 10'000;
    std::uint64_t seed = 1;
    int tile_size = 32;
    /// The ground for each mover, in square pixels: four tiles of 32.
    int room = 4096;
    /// Each side of a mover is drawn from this range.
    int min_size = 16;
    int max_size = 16;
    /// Each part of a velocity is drawn from -max_speed to max_speed, in pixels a tick.
    int max_speed = 4;
    /// The share of triggers that are 100 to 500 pixels a side, and not 32.
    double wide_triggers = 0;
    /// The share of the scattered solid tiles that are ramps.
    double ramps = 0;
};

/// A crowd with one tile of ground a mover.
constexpr CrowdDef jam(int movers = 10'000) { return {.movers = movers, .room = 1024}; }

/// Movers of many sizes and speeds, and some very large triggers.
constexpr CrowdDef mixed(int movers = 10'000) {
    return {.movers = movers, .min_size = 4, .max_size = 40, .max_speed = 12, .wide_triggers = 0.02};
}

/// A square map with a solid border and a tenth of the rest solid; movers that overlap nothing dense, in
/// random order; and one trigger for every ten movers.
struct CrowdLayout {
    enum class Tile : std::uint8_t { free, solid, rising_ramp, falling_ramp };
    struct Mover {
        Box box{};
        Point velocity{};
    };

    /// Fails with `invalid_argument` if the movers do not fit.
    explicit CrowdLayout(const CrowdDef& def);

    Tile tile(int x, int y) const { return tiles[static_cast<std::size_t>(y) * side + x]; }
    /// The width and height of the map in pixels.
    int extent() const { return side * tile_size; }

    int tile_size;
    /// Columns, and rows.
    int side;
    std::vector<Tile> tiles;
    std::vector<Mover> movers;
    std::vector<Box> triggers;
};

struct Bullet {
    Box box{};
    Point flight{};
};

/// 4 by 4 boxes that start on free ground and fly 64 to 256 pixels in any direction.
std::vector<Bullet> bullets(const CrowdLayout& layout, int count, std::uint64_t seed = 1);

}  // namespace footwork::scenes
