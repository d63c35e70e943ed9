#include "scenes/crowd_layout.hpp"

#include <algorithm>
#include <cmath>

namespace footwork::scenes {
namespace {

/// Finds places on a layout's map that overlap no solid tile and no box put there before.
class FreeGround {
public:
    explicit FreeGround(const CrowdLayout& layout)
        : layout_(layout),
          blocks_a_side_(layout.extent() / block_size + 1),
          blocks_(static_cast<std::size_t>(blocks_a_side_) * blocks_a_side_) {}

    Box find(Random& random, int width, int height) const {
        const int extent = layout_.extent();
        for (int attempt = 0; attempt < 10'000 && std::max(width, height) < extent; ++attempt) {
            const Box box{random.below(extent - width), random.below(extent - height), width, height};
            if (is_free(box)) return box;
        }
        fail(ErrorCode::invalid_argument, "the crowd's movers do not fit on its map");
    }

    void occupy(const Box& box) {
        each_cell(box, block_size, [&](int x, int y) { blocks_[y * blocks_a_side_ + x].push_back(box); });
    }

private:
    static constexpr int block_size = 64;

    static void each_cell(const Box& box, int size, auto visit) {
        for (int y = box.y / size; y <= (box.top() - 1) / size; ++y) {
            for (int x = box.x / size; x <= (box.right() - 1) / size; ++x) visit(x, y);
        }
    }

    bool is_free(const Box& box) const {
        bool free = true;
        each_cell(box, layout_.tile_size,
                  [&](int x, int y) { free &= layout_.tile(x, y) == CrowdLayout::Tile::free; });
        each_cell(box, block_size, [&](int x, int y) {
            for (const Box& other : blocks_[y * blocks_a_side_ + x]) free &= !other.overlaps(box);
        });
        return free;
    }

    const CrowdLayout& layout_;
    int blocks_a_side_;
    std::vector<std::vector<Box>> blocks_;
};

CrowdLayout::Tile scattered_tile(Random& random, double ramps) {
    using Tile = CrowdLayout::Tile;
    if (!random.chance(0.1)) return Tile::free;
    if (!random.chance(ramps)) return Tile::solid;
    return random.chance(0.5) ? Tile::rising_ramp : Tile::falling_ramp;
}

}  // namespace

CrowdLayout::CrowdLayout(const CrowdDef& def)
    : tile_size(def.tile_size),
      side(2 +
           static_cast<int>(std::ceil(std::sqrt(static_cast<double>(def.movers) * def.room) / tile_size))) {
    Random random(def.seed);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const bool border = std::min(x, y) == 0 || std::max(x, y) == side - 1;
            tiles.push_back(border ? Tile::solid : scattered_tile(random, def.ramps));
        }
    }
    FreeGround ground(*this);
    for (int i = 0; i < def.movers; ++i) {
        const int width = random.between(def.min_size, def.max_size);
        const int height = random.between(def.min_size, def.max_size);
        const Box box = ground.find(random, width, height);
        ground.occupy(box);
        movers.push_back(
            {box,
             {random.between(-def.max_speed, def.max_speed), random.between(-def.max_speed, def.max_speed)}});
    }
    for (int i = 0; i < def.movers / 10; ++i) {
        const bool wide = random.chance(def.wide_triggers);
        const auto length = [&] { return std::min(wide ? random.between(100, 500) : 32, extent() / 2); };
        const Point size{length(), length()};
        triggers.push_back(
            {random.below(extent() - size.x), random.below(extent() - size.y), size.x, size.y});
    }
}

std::vector<Bullet> bullets(const CrowdLayout& layout, int count, std::uint64_t seed) {
    Random random(mix_bits(seed));
    FreeGround ground(layout);
    for (const CrowdLayout::Mover& mover : layout.movers) ground.occupy(mover.box);
    std::vector<Bullet> all;
    for (int i = 0; i < count; ++i) {
        const Box box = ground.find(random, 4, 4);
        const double degrees = 360 * random.unit();
        const double length = random.between(64, 256);
        all.push_back({box,
                       {static_cast<int>(length * math::cos_degrees(degrees)),
                        static_cast<int>(length * math::sin_degrees(degrees))}});
    }
    return all;
}

}  // namespace footwork::scenes
