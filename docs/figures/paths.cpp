// The pictures of docs/paths.md.
#include <footwork/paths.hpp>

#include "apps/picture/world_picture.hpp"

namespace footwork {
namespace {

namespace palette = picture::palette;

void draw_trail(picture::WorldPicture& picture, const Box& box, const std::vector<Point>& corners,
                picture::Colour colour) {
    std::vector<picture::Spot> spots;
    spots.reserve(corners.size());
    for (const Point corner : corners) spots.push_back(picture.spot(box.at(corner).centre()));
    picture.canvas().polyline(spots, colour, 2.5);
    picture.canvas().fill(picture.rect(box), colour);
    picture.canvas().outline(picture.rect(box.at(corners.back())), colour, 2);
}

void draw_sizes() {
    World world;
    world.add_level(26, 11);
    const TileType wall = world.add_tile_type({.dense = true});
    for (const Box& cells :
         {Box{8, 3, 1, 4}, Box{8, 8, 1, 3}, Box{13, 5, 2, 2}, Box{18, 0, 1, 6}, Box{18, 9, 1, 2}}) {
        world.fill_tiles(cells, 0, wall);
    }
    picture::WorldPicture picture(world, 0, 832);
    Pathfinder paths;
    Legs legs;
    const Box small{40, 290, 24, 24};
    paths.legs(world, small, 0, Cell{24, 9, 0}, legs);
    draw_trail(picture, small, legs.points, palette::blue);
    const Box large{30, 200, 56, 56};
    paths.legs(world, large, 0, Cell{23, 2, 0}, legs);
    draw_trail(picture, large, legs.points, palette::red);
    picture.canvas().write_png("docs/pictures/paths_sizes.png");
}

void draw_platformer() {
    World world;
    world.add_level(26, 10, {.open = Sides::bottom});
    const TileType wall = world.add_tile_type({.dense = true});
    for (const Box& cells :
         {Box{0, 0, 4, 1}, Box{7, 0, 19, 1}, Box{13, 1, 2, 6}, Box{15, 6, 2, 1}, Box{22, 6, 4, 1}}) {
        world.fill_tiles(cells, 0, wall);
    }
    world.fill_tiles({12, 1, 1, 6}, 0, world.add_tile_type({.ladder = true}));
    world.fill_tiles({17, 6, 5, 1}, 0, world.add_tile_type({.dense = true, .sides = Sides::top}));
    world.set_tile({21, 1, 0}, wall);
    const Platformer hero(world.add_body({.at = {20, 32, 0}, .width = 16, .height = 24, .dense = true}));
    Pathfinder paths;
    std::vector<Point> corners;
    for (const RouteTick& tick : find_route(world, paths, hero, Cell{24, 1, 0}).ticks)
        corners.push_back(tick.at);
    picture::WorldPicture picture(world, 0, 832);
    draw_trail(picture, world.box(hero.body()), corners, palette::red);
    picture.canvas().write_png("docs/pictures/paths_platformer.png");
}

}  // namespace
}  // namespace footwork

int main() {
    footwork::draw_sizes();
    footwork::draw_platformer();
}
