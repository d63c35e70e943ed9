#include "apps/picture/world_picture.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace footwork::picture {
namespace {

double fitting_scale(const Box& level, int longest_side) {
    constexpr double largest_zoom = 8;
    const double scale = static_cast<double>(longest_side) / std::max(level.width, level.height);
    return scale < 1 ? scale : std::min(std::floor(scale), largest_zoom);
}

int image_length(int length, double scale) {
    return std::max(static_cast<int>(std::lround(length * scale)), 1);
}

}  // namespace

WorldPicture::WorldPicture(const World& world, int z, int longest_side)
    : z_(z),
      level_(world.level_box(z)),
      scale_(fitting_scale(level_, longest_side)),
      canvas_(image_length(level_.width, scale_), image_length(level_.height, scale_)) {
    const int columns = world.columns(z);
    std::vector<TileType> row(columns);
    for (int y = 0; y < world.rows(z); ++y) {
        if (snapped(world.cell_box({0, y, z})).height == 0) continue;  // on a vast level, most rows
        world.read_tiles({0, y, columns, 1}, z, row);
        for (int x = 0; x < columns; ++x) {
            if (row[x]) draw_tile(world.cell_box({x, y, z}), world.tile_def(row[x]));
        }
    }
}

Spot WorldPicture::spot(Vec2 point) const { return {point.x * scale_, (level_.height - point.y) * scale_}; }

Rect WorldPicture::rect(const Box& box) const {
    const Spot corner = spot(box.anchor(Dir::north_west));
    return {corner.x, corner.y, box.width * scale_, box.height * scale_};
}

Rect WorldPicture::snapped(const Box& box) const {
    const Spot first = spot(box.anchor(Dir::north_west));
    const Spot last = spot(box.anchor(Dir::south_east));
    const Spot corner{std::round(first.x), std::round(first.y)};
    return {corner.x, corner.y, std::round(last.x) - corner.x, std::round(last.y) - corner.y};
}

void WorldPicture::draw_tile(const Box& cell, const TileDef& def) {
    const bool solid = def.dense && def.sides == Sides::all;
    const Colour colour = solid         ? palette::solid
                          : def.ladder  ? palette::orange.faded(0.6)
                          : def.dense   ? palette::solid.faded(0.15)
                          : def.trigger ? palette::sky.faded(0.45)
                                        : palette::grid;
    const auto draw = [&](const Box& box) {
        const Rect area = snapped(box);
        canvas_.fill(area, colour);
        if (solid || !def.dense) return;
        const double edge = std::min({3.0, area.width, area.height});
        if (has(def.sides, Sides::top)) canvas_.fill({area.x, area.y, area.width, edge}, palette::solid);
        if (has(def.sides, Sides::left)) canvas_.fill({area.x, area.y, edge, area.height}, palette::solid);
        if (has(def.sides, Sides::bottom))
            canvas_.fill({area.x, area.y + area.height - edge, area.width, edge}, palette::solid);
        if (has(def.sides, Sides::right))
            canvas_.fill({area.x + area.width - edge, area.y, edge, area.height}, palette::solid);
    };
    if (def.shape.whole()) draw(cell);
    for (const Box& part : def.shape.boxes()) draw(part.shifted(cell.x, cell.y));
}

void WorldPicture::draw_bodies(const World& world, Colour colour) {
    std::vector<BodyId> bodies;
    world.bodies(bodies);
    for (const BodyId body : bodies) {
        if (world.place(body).z != z_) continue;
        const Rect area = rect(world.box(body));
        if (world.dense(body)) {
            canvas_.fill({area.x, area.y, std::max(area.width, 1.0), std::max(area.height, 1.0)}, colour);
        } else {
            canvas_.fill(area, palette::sky.faded(0.3));
            canvas_.outline(area, palette::sky);
        }
    }
}

}  // namespace footwork::picture
