#include "world/gather.hpp"

namespace footwork::detail {
namespace {

Presences told_among(const Mover& mover, Obstacles& found) {
    sort_things(found, &Obstacle::thing);
    Presences presences;
    for (const Obstacle& obstacle : found) {
        if (!obstacle.told) continue;
        presences.push_back({obstacle.thing, obstacle.arrival(), mover.contents.behaviour(obstacle.thing),
                             mover.contents.user(obstacle.thing)});
    }
    return presences;
}

}  // namespace

void add_areas_only_in(const Mover& mover, int z, const Box& cells, const Box& others, bool leaving,
                       Obstacles& out) {
    const TileGrid& tiles = *mover.contents.level(z).tiles;
    const Catalog& catalog = *mover.contents.catalog;
    SmallVector<Thing, 16> areas;
    for_each_strip(cells, others, [&](const Box& strip) {
        scan_areas(tiles, strip, [&](AreaId area) { areas.push_back(area); });
    });
    sort_things(areas);
    for (const Thing& thing : areas) {
        const AreaId area = thing.area().value_or(AreaId{});
        if (tiles.holds(others, area)) continue;
        Obstacle& obstacle = out.emplace_back();
        obstacle.thing = thing;
        obstacle.asked =
            catalog.hooks(catalog.area_def(area).behaviour).answers || mover.body.is(Body::asks_tiles);
        obstacle.told = true;
        obstacle.leaving = leaving;
    }
}

void add_only_at(const Mover& mover, int z, const Box& here, const Box& there, bool leaving, Obstacles& out) {
    const Contents& contents = mover.contents;
    const std::size_t first = out.size();
    for_each_strip(here, there, [&](const Box& strip) { gather(mover, z, strip, out); });
    std::size_t kept = first;
    for (std::size_t i = first; i < out.size(); ++i) {
        if (!out[i].overlaps(here) || (!there.empty() && out[i].overlaps(there))) continue;
        out[i].leaving = leaving;
        out[kept++] = out[i];
    }
    out.truncate(kept);
    const Level& level = contents.level(z);
    if (!level.tiles->has_areas()) return;
    add_areas_only_in(mover, z, contents.cells_under(level, here), contents.cells_under(level, there),
                      leaving, out);
}

Obstacle container_obstacle(const Mover& mover, BodyId container, bool leaving) {
    Obstacle obstacle;
    obstacle.thing = container;
    obstacle.asked =
        mover.contents.bodies.records[container.index].is(Body::answers) || mover.body.is(Body::asks_tiles);
    obstacle.told = true;
    obstacle.contains = true;
    obstacle.leaving = leaving;
    return obstacle;
}

Presences presences_at(const Mover& mover, const Place& place) {
    Obstacles found;
    if (place.on_level()) add_only_at(mover, place.z, mover.body.box.at(place.corner()), {}, false, found);
    if (place.container) found.push_back(container_obstacle(mover, place.container, false));
    return told_among(mover, found);
}

Presences ground_presences(const Mover& mover, const Box& cells) {
    const int z = mover.body.z;
    const Level& level = mover.contents.level(z);
    const Box own = mover.contents.cells_under(level, mover.body.box);
    Obstacles found;
    level.tiles->scan_notable(intersection(own, cells), [&](int x, int y) {
        const std::size_t count = found.size();
        add_tile(mover, {x, y, z}, level.tiles->type(x, y), found);
        if (found.size() > count && !found.back().overlaps(mover.body.box)) found.pop_back();
    });
    add_areas_only_in(mover, z, own, {}, false, found);
    return told_among(mover, found);
}

}  // namespace footwork::detail
