// Queries and casts.
#include "bindings/c/call.hpp"

using namespace footwork;
using namespace footwork::c;

namespace {

// Runs a query that fills a vector. The vector's memory is kept for this thread's next query, unless that
// comes from a hook of this one.
template <class Item, class List>
void list_into(List& list, const auto& query) {
    thread_local std::vector<Item> spare;
    std::vector<Item> items = std::move(spare);
    query(items);
    put(items, list);
    spare = std::move(items);
}

}  // namespace

FOOTWORK_C_DEFAULT(filter, Filter)
FOOTWORK_C_DEFAULT(cast_filter, CastFilter)
FOOTWORK_C_DEFAULT(around, Around)

fw_status fw_world_bounds(const fw_world* world, fw_box box, int32_t z, const fw_filter* filter,
                          fw_things* found) {
    return guard([&] {
        list_into<Thing>(NEED(found),
                         [&](auto& out) { USE(world)->bounds(AS(Box, box), z, out, AS(Filter, filter)); });
    });
}

fw_status fw_world_bounds_of(const fw_world* world, fw_body body, const fw_around* around,
                             const fw_filter* filter, fw_things* found) {
    return guard([&] {
        list_into<Thing>(NEED(found), [&](auto& out) {
            USE(world)->bounds(body_id(body), out, AS(Around, around), AS(Filter, filter));
        });
    });
}

fw_status fw_world_bounds_edge(const fw_world* world, fw_body body, fw_dir side, int32_t depth,
                               const fw_filter* filter, fw_things* found) {
    return guard([&] {
        list_into<Thing>(NEED(found), [&](auto& out) {
            USE(world)->bounds_edge(body_id(body), AS(Dir, side), out, depth, AS(Filter, filter));
        });
    });
}

fw_status fw_world_touching(const fw_world* world, fw_body body, fw_dir side, fw_things* found) {
    return guard([&] {
        list_into<Thing>(NEED(found),
                         [&](auto& out) { USE(world)->touching(body_id(body), AS(Dir, side), out); });
    });
}

fw_status fw_world_cells(const fw_world* world, fw_body body, fw_cells* found) {
    return guard(
        [&] { list_into<Cell>(NEED(found), [&](auto& out) { USE(world)->cells(body_id(body), out); }); });
}

fw_status fw_world_contents(const fw_world* world, fw_body container, fw_ids* found) {
    return guard([&] {
        list_into<BodyId>(NEED(found), [&](auto& out) { USE(world)->contents(body_id(container), out); });
    });
}

fw_status fw_world_bounds_dist(const fw_world* world, fw_body a, fw_body b, bool* found, int32_t* gap) {
    return guard([&] { put_optional(USE(world)->bounds_dist(body_id(a), body_id(b)), found, NEED(gap)); });
}

fw_status fw_world_locate(const fw_world* world, fw_coord point, bool* found, fw_cell* cell) {
    return guard([&] { put_optional(USE(world)->locate(AS(Coord, point)), found, NEED(cell)); });
}

fw_status fw_world_free_spot(const fw_world* world, fw_box box, int32_t z, int32_t radius,
                             const fw_cast_filter* filter, bool* found, fw_point* corner) {
    return guard([&] {
        put_optional(USE(world)->free_spot(AS(Box, box), z, radius, AS(CastFilter, filter)), found,
                     NEED(corner));
    });
}

fw_status fw_world_clamped(const fw_world* world, fw_coord point, fw_box box, fw_coord* clamped) {
    return guard([&] { put(USE(world)->clamped(AS(Coord, point), AS(Box, box)), NEED(clamped)); });
}

fw_status fw_world_stepped(const fw_world* world, fw_coord point, fw_target target, fw_coord* stepped) {
    return guard([&] { put(USE(world)->stepped(AS(Coord, point), AS(Target, target)), NEED(stepped)); });
}

fw_status fw_world_cast(const fw_world* world, fw_box box, int32_t z, fw_point offset,
                        const fw_cast_filter* filter, fw_hit* hit) {
    return guard([&] {
        put(USE(world)->cast(AS(Box, box), z, AS(Point, offset), AS(CastFilter, filter)), NEED(hit));
    });
}

fw_status fw_world_cast_all(const fw_world* world, fw_box box, int32_t z, fw_point offset,
                            const fw_cast_filter* filter, fw_hits* hits) {
    return guard([&] {
        list_into<Hit>(NEED(hits), [&](auto& out) {
            USE(world)->cast_all(AS(Box, box), z, AS(Point, offset), out, AS(CastFilter, filter));
        });
    });
}

fw_status fw_world_cast_ray(const fw_world* world, fw_coord from, fw_vec2 to, const fw_cast_filter* filter,
                            fw_hit* hit) {
    return guard(
        [&] { put(USE(world)->cast_ray(AS(Coord, from), AS(Vec2, to), AS(CastFilter, filter)), NEED(hit)); });
}

fw_status fw_world_cast_ray_all(const fw_world* world, fw_coord from, fw_vec2 to,
                                const fw_cast_filter* filter, fw_hits* hits) {
    return guard([&] {
        list_into<Hit>(NEED(hits), [&](auto& out) {
            USE(world)->cast_ray_all(AS(Coord, from), AS(Vec2, to), out, AS(CastFilter, filter));
        });
    });
}
