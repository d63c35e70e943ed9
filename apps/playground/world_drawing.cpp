#include "apps/playground/world_drawing.hpp"

#include <algorithm>
#include <cmath>

namespace footwork::playground {
namespace {

constexpr int spark_ticks = 12;

Box visible_cells(const Painter& painter, const World& world, int z) {
    const Box seen = intersection(painter.visible(), world.level_box(z));
    if (seen.empty()) return {};
    const Point first{seen.x / world.tile_width(), seen.y / world.tile_height()};
    const Point last{(seen.right() - 1) / world.tile_width(), (seen.top() - 1) / world.tile_height()};
    return {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

double cell_on_screen(const Painter& painter, const World& world) {
    return painter.zoom() * std::min(world.tile_width(), world.tile_height());
}

// A strip along one side of a rectangle: inside it, or outside if the depth is negative.
Rect strip_along(const Rect& rect, Dir side, double depth) {
    if (side == Dir::north) return {rect.x, rect.y + rect.height - depth, rect.width, depth};
    if (side == Dir::east) return {rect.x + rect.width - depth, rect.y, depth, rect.height};
    return side == Dir::south ? Rect{rect.x, rect.y, rect.width, depth}
                              : Rect{rect.x, rect.y, depth, rect.height};
}

void draw_ladder(const Painter& painter, const Rect& cell, Colour colour) {
    const double bar = cell.width / 12;
    const Rect inner{cell.x + 2 * bar, cell.y, cell.width - 4 * bar, cell.height};
    for (const Dir side : {Dir::west, Dir::east}) painter.fill(strip_along(inner, side, bar), colour);
    for (const double height : {0.125, 0.375, 0.625, 0.875})
        painter.fill(Rect{inner.x, cell.y + cell.height * height, inner.width, bar}, colour);
}

bool is_plain_wall(const TileDef& def) { return def.dense && def.sides == Sides::all; }

void draw_tile_part(const Painter& painter, const TileDef& def, const Rect& part, double opacity) {
    if (is_plain_wall(def)) {
        painter.fill(part, palette::solid.faded(opacity));
    } else if (def.ladder) {
        draw_ladder(painter, part, palette::orange.faded(opacity));
    } else if (def.dense) {
        painter.fill(part, tint(palette::solid, 0.25).faded(opacity));
        const double depth = std::min({3 / painter.zoom(), part.width, part.height});
        for (const Dir side : {Dir::north, Dir::south, Dir::east, Dir::west}) {
            if (has(def.sides, sides_of(side)))
                painter.fill(strip_along(part, side, depth), palette::solid.faded(opacity));
        }
    } else {
        painter.fill(part, (def.trigger ? tint(palette::sky, 0.4) : palette::grid).faded(opacity));
    }
}

}  // namespace

void draw_grid(const Painter& painter, const World& world, int z) {
    const Box cells = visible_cells(painter, world, z);
    if (cells.empty() || cell_on_screen(painter, world) < 12) return;
    const Box area =
        hull(world.cell_box({cells.x, cells.y, z}), world.cell_box({cells.right() - 1, cells.top() - 1, z}));
    const Rect all = rect_of(area);
    const double hair = 1 / painter.zoom();
    const Colour colour = tint(palette::grid, 0.5);
    for (int x = area.x; x < area.right(); x += world.tile_width())
        painter.fill(Rect{1.0 * x, all.y, hair, all.height}, colour);
    for (int y = area.y; y < area.top(); y += world.tile_height())
        painter.fill(Rect{all.x, 1.0 * y, all.width, hair}, colour);
}

void draw_tiles(const Painter& painter, const World& world, int z, const TileLook& look, double opacity) {
    const Box cells = visible_cells(painter, world, z);
    // From afar one cell stands for a square of them, so the cost is bounded by the size of the screen.
    const int stride = static_cast<int>(std::ceil(1.5 / cell_on_screen(painter, world)));
    std::vector<TileType> row(static_cast<std::size_t>(cells.width));
    for (int y = cells.y - cells.y % stride; y < cells.top(); y += stride) {
        world.read_tiles({cells.x, y, cells.width, 1}, z, row);
        for (int x = 0; x < cells.width; x += stride) {
            if (!row[x]) continue;
            const TileDef& def = world.tile_def(row[x]);
            Box cell = world.cell_box({cells.x + x, y, z});
            if (look && look(def, cell)) continue;
            if (stride == 1 && !def.shape.whole()) {
                for (const Box& part : def.shape.boxes())
                    draw_tile_part(painter, def, rect_of(part.shifted(cell.x, cell.y)), opacity);
                continue;
            }
            int run = stride;
            for (; is_plain_wall(def) && x + stride < cells.width && row[x + stride] == row[x]; x += stride)
                run += stride;
            cell.width *= run;
            cell.height *= stride;
            draw_tile_part(painter, def, rect_of(cell), opacity);
        }
    }
}

std::vector<BodyId> visible_bodies(const Painter& painter, const World& world, int z) {
    const Box seen = intersection(painter.visible(), world.level_box(z));
    std::vector<Thing> things;
    if (!seen.empty()) world.bounds(seen, z, things, {.tiles = false, .areas = false});
    std::vector<BodyId> bodies(things.size());
    std::ranges::transform(things, bodies.begin(), [](Thing thing) { return *thing.body(); });
    return bodies;
}

void draw_boxes(const Painter& painter, const World& world, int z) {
    draw_tiles(painter, world, z, {}, 0.55);
    for (const BodyId body : visible_bodies(painter, world, z))
        painter.outline(rect_of(world.box(body)), world.dense(body) ? palette::ink : palette::purple, 1);
}

void draw_contacts(const Painter& painter, const Rect& body, const Contacts& contacts) {
    const double depth = 3 / painter.zoom();
    for (const auto& [contact, side] : {std::pair(contacts.floor, Dir::south),
                                        {contacts.ceiling, Dir::north},
                                        {contacts.left, Dir::west},
                                        {contacts.right, Dir::east}}) {
        if (contact) painter.fill(strip_along(body, side, -depth), palette::green);
    }
}

void draw_character(const Painter& painter, const Rect& body, Vec2 gaze, Colour colour) {
    painter.fill(body, colour, body.width / 5);
    const Vec2 face = centre_of(body) + Vec2(0, body.height / 8) + gaze * (body.width / 11);
    for (const double side : {-0.17, 0.17})
        painter.fill(rect_around(face + Vec2(side * body.width, 0), Vec2(0.16, 0.3) * body.width), white);
}

void draw_crate(const Painter& painter, const Rect& body) {
    const Rect inner = rect_around(centre_of(body), Vec2(body.width, body.height) - 7);
    painter.fill(body, palette::orange, 2);
    painter.fill(inner, tint(palette::orange, 0.45));
    painter.line({inner.x, inner.y}, {inner.x + inner.width, inner.y + inner.height}, palette::orange,
                 3 * painter.zoom());
}

void draw_route(const Painter& painter, const Rect& body, std::span<const Point> corners, Colour colour) {
    std::vector<Vec2> points{centre_of(body)};
    for (const Point corner : corners) points.push_back(corner.vec2() + Vec2(body.width, body.height) / 2);
    painter.dotted(points, colour);
}

Colour colour_of(EventKind kind) {
    if (kind == EventKind::bumped) return palette::red;
    return kind == EventKind::entered || kind == EventKind::crossed ? palette::green : palette::purple;
}

Vec2 place_of(const Event& event, const Box& mover) {
    const bool leaving = event.kind == EventKind::exited || event.kind == EventKind::uncrossed;
    return mover.at(event.at).anchor(leaving ? opposite(event.side) : event.side);
}

void Trail::before_tick(const World& world) {
    std::vector<BodyId> bodies;
    world.bodies(bodies);
    corners_.clear();
    for (const BodyId id : bodies) corners_.emplace_back(id, world.box(id).corner());
}

void Trail::after_tick(const World& world, const Events& events) {
    for (Spark& spark : sparks_) ++spark.age;
    std::erase_if(sparks_, [](const Spark& spark) { return spark.age == spark_ticks; });
    for (const Event& event : events) {
        const auto is_same = [&](const Event& old) {
            return old.mover == event.mover && old.kind == event.kind && old.side == event.side;
        };
        if (!world.alive(event.mover) || std::ranges::any_of(last_, is_same)) continue;
        sparks_.push_back({place_of(event, world.box(event.mover)), event.kind});
    }
    last_ = events;
}

Rect Trail::body(const World& world, BodyId id, double fraction) const {
    const Box box = world.box(id);
    Rect rect = rect_of(box);
    const auto was = std::lower_bound(corners_.begin(), corners_.end(), id,
                                      [](const auto& entry, BodyId sought) { return entry.first < sought; });
    if (was == corners_.end() || was->first != id) return rect;
    const Vec2 back = (was->second - box.corner()).vec2();
    if (back.magnitude() > 2 * world.tile_width()) return rect;  // it jumped
    rect.x += back.x * (1 - fraction);
    rect.y += back.y * (1 - fraction);
    return rect;
}

void Trail::draw_events(const Painter& painter) const {
    for (const Spark& spark : sparks_) {
        const double life = 1.0 * spark.age / spark_ticks;
        painter.ring(spark.at, (3 + 8 * life) / painter.zoom(), colour_of(spark.kind).faded(1 - life));
    }
}

}  // namespace footwork::playground
