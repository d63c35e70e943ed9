// Draws what get, within and k_nearest find among the same points.
#include <footwork/spatial.hpp>

#include "apps/picture/canvas.hpp"

namespace footwork::picture {
namespace {

constexpr int cell = 40;
constexpr int side = 7 * cell;
constexpr Vec2 asked{150, 132};

Canvas draw_found(const SpatialHash& hash, const std::vector<SpatialHash::Id>& found) {
    Canvas canvas(side + 1, side + 1);
    const auto spot = [](Vec2 point) { return Spot{point.x, point.y}; };
    for (int line = 0; line <= side; line += cell) {
        canvas.fill({1.0 * line, 0, 1, side}, palette::grid);
        canvas.fill({0, 1.0 * line, side, 1}, palette::grid);
    }
    for (const auto id : hash.ids()) canvas.disc(spot(*hash.position(id)), 2.5, palette::muted);
    for (const auto id : found) canvas.disc(spot(*hash.position(id)), 4, palette::blue);
    canvas.ring(spot(asked), 5, palette::red, 2);
    return canvas;
}

void draw_queries() {
    SpatialHash hash(cell);
    Random random(12);
    for (SpatialHash::Id id = 0; id < 130; ++id)
        hash.store(id, {random.between(4, side - 4), random.between(4, side - 4)});

    Canvas around = draw_found(hash, hash.get(asked));
    around.outline({2 * cell, 2 * cell, 3 * cell, 3 * cell}, palette::red);
    Canvas circle = draw_found(hash, hash.within(asked, 90));
    circle.ring({asked.x, asked.y}, 90, palette::red, 1);
    std::vector<SpatialHash::Id> nearest;
    for (const auto& neighbour : hash.k_nearest(asked, 5)) nearest.push_back(neighbour.id);

    Canvas canvas(3 * side + 80, side + 60);
    int left = 20;
    for (const auto& [name, panel] : {std::pair{"get(p)", around}, std::pair{"within(p, 90)", circle},
                                      std::pair{"k_nearest(p, 5)", draw_found(hash, nearest)}}) {
        canvas.text({left + side / 2.0, 22}, name, {.align = Align::centre});
        canvas.paste(panel, left, 44);
        left += side + 20;
    }
    canvas.write_png("docs/pictures/spatial.png");
}

}  // namespace
}  // namespace footwork::picture

int main() { footwork::picture::draw_queries(); }
