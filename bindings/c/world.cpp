// A world's hooks, tiles, areas and bodies.
#include "bindings/c/call.hpp"

using namespace footwork;
using namespace footwork::c;

namespace {

fw_encounter encounter_for_c(const Encounter& encounter) {
    fw_encounter met{};
    put<Event>(encounter, met.event);
    put(encounter, met);
    return met;
}

void take_hook(fw_ask_hook from, AskHook& to, void* context) {
    to = [from, context](const World& world, const Encounter& encounter, bool allowed) {
        const Busy busy(&world);
        const fw_encounter met = encounter_for_c(encounter);
        return from(reinterpret_cast<const fw_world*>(&world), &met, allowed, context);
    };
}

void take_hook(fw_tell_hook from, TellHook& to, void* context) {
    to = [from, context](World& world, const Encounter& encounter) {
        const Busy busy(&world);
        const fw_encounter met = encounter_for_c(encounter);
        from(reinterpret_cast<fw_world*>(&world), &met, context);
    };
}

Behaviour behaviour_of(const fw_hooks& hooks) {
    Behaviour behaviour;
    Fields<Behaviour>::each(behaviour, hooks, [&](const char*, auto& ours, auto theirs) {
        if (theirs != nullptr) take_hook(theirs, ours, hooks.context);
    });
    return behaviour;
}

}  // namespace

FOOTWORK_C_STATE(fw_world)
FOOTWORK_C_DEFAULT(world_def, WorldDef)
FOOTWORK_C_DEFAULT(level_def, LevelDef)
FOOTWORK_C_DEFAULT(area_def, AreaDef)
FOOTWORK_C_DEFAULT(tile_def, TileDef)
FOOTWORK_C_DEFAULT(body_def, BodyDef)

fw_status fw_shape_ramp(int32_t width, int32_t left_height, int32_t right_height, fw_boxes* shape) {
    return guard([&] { put(Shape::ramp(width, left_height, right_height).boxes(), NEED(shape)); });
}

fw_status fw_shape_polygon(const fw_vec2* points, size_t count, fw_boxes* shape) {
    return guard([&] { put(Shape::polygon(all_as<Vec2>(points, count, "points")).boxes(), NEED(shape)); });
}

fw_status fw_world_create(const fw_world_def* def, fw_world** world) {
    return CREATE(world, World(AS(WorldDef, def)));
}

fw_status fw_world_tile_size(const fw_world* world, fw_point* size) {
    return guard([&] { NEED(size) = {USE(world)->tile_width(), USE(world)->tile_height()}; });
}

fw_status fw_world_context(const fw_world* world, void** context) {
    return guard([&] { NEED(context) = USE(world)->context(); });
}

fw_status fw_world_set_context(fw_world* world, void* context) {
    return guard([&] { USE(world)->set_context(context); });
}

fw_status fw_world_random(fw_world* world, int32_t low, int32_t high, int32_t* number) {
    return guard([&] { offer(USE(world)->random().between(low, high), number); });
}

fw_status fw_world_add_behaviour(fw_world* world, const char* name, const fw_hooks* hooks,
                                 fw_behaviour* behaviour) {
    return guard(
        [&] { offer(USE(world)->add_behaviour(TEXT_OF(name), behaviour_of(NEED(hooks))), behaviour); });
}

fw_status fw_world_add_level(fw_world* world, int32_t columns, int32_t rows, const fw_level_def* def,
                             int32_t* z) {
    return guard([&] { offer(USE(world)->add_level(columns, rows, AS(LevelDef, def)), z); });
}

fw_status fw_world_level_count(const fw_world* world, int32_t* count) {
    return guard([&] { NEED(count) = USE(world)->level_count(); });
}

fw_status fw_world_level_box(const fw_world* world, int32_t z, fw_box* pixels) {
    return guard([&] { put(USE(world)->level_box(z), NEED(pixels)); });
}

fw_status fw_world_add_tile_type(fw_world* world, const fw_tile_def* def, fw_tile_type* type) {
    return guard([&] { offer(USE(world)->add_tile_type(AS(TileDef, def)), type); });
}

fw_status fw_world_tile_def(const fw_world* world, fw_tile_type type, fw_tile_def* def, fw_boxes* shape) {
    return guard([&] {
        const TileDef& tile = USE(world)->tile_def({type});
        put(tile, NEED(def));
        offer(tile.shape.boxes(), shape);
        if (!tile.shape.whole()) def->shape = shape;
    });
}

fw_status fw_world_tile(const fw_world* world, fw_cell cell, fw_tile_type* type) {
    return guard([&] { put(USE(world)->tile(AS(Cell, cell)), NEED(type)); });
}

fw_status fw_world_set_tile(fw_world* world, fw_cell cell, fw_tile_type type, fw_events* events) {
    return guard([&] { offer(USE(world)->set_tile(AS(Cell, cell), {type}), events); });
}

fw_status fw_world_fill_tiles(fw_world* world, fw_box cells, int32_t z, fw_tile_type type,
                              fw_events* events) {
    return guard([&] { offer(USE(world)->fill_tiles(AS(Box, cells), z, {type}), events); });
}

fw_status fw_world_write_tiles(fw_world* world, fw_box cells, int32_t z, const fw_tile_type* types,
                               size_t count, fw_events* events) {
    return guard([&] {
        offer(USE(world)->write_tiles(AS(Box, cells), z, all_as<TileType>(types, count, "types")), events);
    });
}

fw_status fw_world_cell_user(const fw_world* world, fw_cell cell, uint64_t* user) {
    return guard([&] { NEED(user) = USE(world)->cell_user(AS(Cell, cell)); });
}

fw_status fw_world_set_cell_user(fw_world* world, fw_cell cell, uint64_t user) {
    return guard([&] { USE(world)->set_cell_user(AS(Cell, cell), user); });
}

fw_status fw_world_add_area(fw_world* world, const fw_area_def* def, fw_area* area) {
    return guard([&] { offer(USE(world)->add_area(AS(AreaDef, def)), area); });
}

fw_status fw_world_area(const fw_world* world, fw_cell cell, fw_area* area) {
    return guard([&] { put(USE(world)->area(AS(Cell, cell)), NEED(area)); });
}

fw_status fw_world_fill_area(fw_world* world, fw_box cells, int32_t z, fw_area area, fw_events* events) {
    return guard([&] { offer(USE(world)->fill_area(AS(Box, cells), z, {area}), events); });
}

fw_status fw_world_add_body(fw_world* world, const fw_body_def* def, fw_body* body, fw_events* events) {
    return guard([&] {
        Events told;
        offer(USE(world)->add_body(as<BodyDef>(NEED(def), "def"), told), body);
        offer(told, events);
    });
}

fw_status fw_world_remove_body(fw_world* world, fw_body body, fw_events* events) {
    return guard([&] { offer(USE(world)->remove_body(body_id(body)), events); });
}

fw_status fw_world_alive(const fw_world* world, fw_body body, bool* alive) {
    return guard([&] { NEED(alive) = USE(world)->alive(body_id(body)); });
}

fw_status fw_world_bodies(const fw_world* world, fw_ids* bodies) {
    return guard([&] {
        std::vector<BodyId> all;
        USE(world)->bodies(all);
        put(all, NEED(bodies));
    });
}

fw_status fw_world_body_def(const fw_world* world, fw_body body, fw_body_def* def) {
    return guard([&] { put(USE(world)->body_def(body_id(body)), NEED(def)); });
}

fw_status fw_world_edit_body(fw_world* world, fw_body body, const fw_body_def* def, fw_events* events) {
    return guard([&] { offer(USE(world)->edit_body(body_id(body), as<BodyDef>(NEED(def), "def")), events); });
}

fw_status fw_world_resize(fw_world* world, fw_body body, int32_t width, int32_t height, fw_dir anchor,
                          fw_thing* blocker, fw_events* events) {
    return guard([&] {
        const Resized resized = USE(world)->resize(body_id(body), width, height, AS(Dir, anchor));
        offer(resized.blocker, blocker);
        offer(resized.events, events);
    });
}

fw_status fw_world_box(const fw_world* world, fw_body body, fw_box* box) {
    return guard([&] { put(USE(world)->box(body_id(body)), NEED(box)); });
}

fw_status fw_world_place(const fw_world* world, fw_body body, fw_place* place) {
    return guard([&] { put(USE(world)->place(body_id(body)), NEED(place)); });
}

fw_status fw_world_coord(const fw_world* world, fw_body body, fw_dir anchor, fw_coord* point) {
    return guard([&] { put(USE(world)->coord(body_id(body), AS(Dir, anchor)), NEED(point)); });
}

fw_status fw_world_remainder(const fw_world* world, fw_body body, fw_vec2* remainder) {
    return guard([&] { put(USE(world)->remainder(body_id(body)), NEED(remainder)); });
}

fw_status fw_world_user(const fw_world* world, fw_thing thing, uint64_t* user) {
    return guard([&] { NEED(user) = USE(world)->user(AS(Thing, thing)); });
}
