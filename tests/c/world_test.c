#include <math.h>

#include "check.h"

static void moves(fw_world* world, fw_body hero) {
    fw_move_result result;
    fw_events events = {0};
    fw_move_options options = fw_default_move_options();
    OK(fw_world_slide(world, hero, 200, -1.2, &result, &events));
    CHECK(result.moved.x == 80 && result.moved.y == -1 && result.blocked_x && result.blocked == FW_RIGHT);
    CHECK(events.count == 1 && events.items[0].kind == FW_BUMPED && events.items[0].side == FW_EAST);
    CHECK(events.items[0].mover == hero && result.collider.kind == FW_THING_TILE &&
          result.collider.cell.x == 3);

    options.ignore = (fw_things){&result.collider, 1, 0};
    OK(fw_world_move(world, FW_STEP, hero, fw_toward(FW_EAST, 100), &options, NULL, &events));
    CHECK(box_of(world, hero).x == 180 && events.count == 0);
    OK(fw_world_move(world, FW_RELOCATE, hero, fw_to_cell((fw_cell){5, 5, 0}, 2, 3), NULL, &result, NULL));
    CHECK(result.jumped && box_of(world, hero).y == 163);
    OK(fw_world_move(world, FW_MOVE, hero, fw_at_angle(90, 10), NULL, NULL, NULL));
    OK(fw_world_move(world, FW_SLIDE, hero, fw_step_toward(FW_WEST), NULL, NULL, NULL));
    CHECK(box_of(world, hero).x == 130 && box_of(world, hero).y == 173);
    OK(fw_world_slide_pixels(world, hero, (fw_point){-200, 0}, &result, NULL));
    CHECK(result.moved.x == -130 && result.collider.kind == FW_THING_EDGE && result.collider.body == 0);
    fw_free(events.items);
}

static void traces_and_queries(fw_world* world, fw_body hero) {
    fw_trace* trace = NULL;
    fw_trace_report report;
    fw_things found = {0};
    fw_boxes ramp = {0};
    fw_tile_def slope = fw_default_tile_def();
    fw_tile_type type = 0;
    fw_hit hit;
    int32_t outcome = -1;
    OK(fw_world_trace(world, FW_STEP, hero, fw_by(200, 0), NULL, &trace));
    OK(fw_trace_inspect(trace, &report, NULL, NULL, NULL));
    CHECK(report.loc.x == 80 && report.result.moved.x == 80 && box_of(world, hero).x == 0);
    OK(fw_world_finalize(world, trace, &outcome, NULL, NULL));
    CHECK(outcome == FW_FINALIZE_MADE && box_of(world, hero).x == 80);
    OK(fw_world_bounds(world, (fw_box){0, 32, 128, 32}, 0, NULL, &found));
    CHECK(found.count == 2 && found.items[0].kind == FW_THING_TILE && found.items[1].body == hero);

    OK(fw_shape_ramp(32, 0, 32, &ramp));
    slope.dense = true;
    slope.shape = &ramp;
    OK(fw_world_add_tile_type(world, &slope, &type));
    OK(fw_world_fill_tiles(world, (fw_box){10, 0, 1, 1}, 0, type, NULL));
    OK(fw_world_cast(world, (fw_box){329, 100, 1, 1}, 0, (fw_point){0, -100}, NULL, &hit));
    CHECK(hit.thing.tile_type == type && hit.at.y == 10 && hit.side == FW_SOUTH);
    OK(fw_trace_destroy(trace));
    fw_free(found.items);
    fw_free(ramp.items);
}

static bool has_key(const fw_world* world, const fw_encounter* met, bool allowed, void* context) {
    FAILS(FW_WRONG_TIME, "", fw_world_remove_body((fw_world*)world, met->self.body, NULL));
    return allowed || *(bool*)context;
}

static void vanish(fw_world* world, const fw_encounter* met, void* context) {
    (void)context;
    CHECK(met->event.kind == FW_CROSSED && met->event.cause == FW_CAUSE_SWEEP && met->event.other_user == 7);
    FAILS(FW_WRONG_TIME, "destroyed", fw_world_destroy(world));
    OK(fw_world_remove_body(world, met->self.body, NULL));
}

static void hooks(fw_world* world, fw_body hero) {
    bool key = false;
    bool alive = true;
    fw_body gate = 0;
    fw_body_def def = body_at(40, 32, 8, 32);
    def.user = 7;
    OK(fw_world_add_behaviour(
        world, "gate", &(fw_hooks){.cross = has_key, .crossed = vanish, .context = &key}, &def.behaviour));
    OK(fw_world_add_body(world, &def, &gate, NULL));
    OK(fw_world_slide(world, hero, 50, 0, NULL, NULL));
    CHECK(box_of(world, hero).x == 24);
    key = true;
    OK(fw_world_slide(world, hero, 10, 0, NULL, NULL));
    OK(fw_world_alive(world, gate, &alive));
    CHECK(!alive);
}

static void misuse(fw_world* world, fw_body hero) {
    fw_body_def def = body_at(100, 100, 8, 8);
    fw_move_options options = fw_default_move_options();
    fw_world* other = world;
    uint64_t before = 0;
    uint64_t after = 1;
    fw_box box;
    OK(fw_state_hash(fw_world_state(world), 0, &before));
    FAILS(FW_INVALID_ARGUMENT, "world is null", fw_world_slide(NULL, hero, 1, 1, NULL, NULL));
    FAILS(FW_INVALID_ARGUMENT, "box is null", fw_world_box(world, hero, NULL));
    FAILS(FW_INVALID_ARGUMENT, "def is null", fw_world_add_body(world, NULL, NULL, NULL));
    FAILS(FW_INVALID_ARGUMENT, "name is null", fw_world_add_behaviour(world, NULL, &(fw_hooks){0}, NULL));
    FAILS(FW_INVALID_ARGUMENT, "state is null", fw_state_hash(fw_world_state(NULL), 0, &after));
    FAILS(FW_INVALID_ARGUMENT, "", fw_world_slide(world, hero, NAN, 0, NULL, NULL));
    FAILS(FW_LIMIT, "", fw_world_slide(world, hero, 1e30, 0, NULL, NULL));
    FAILS(FW_STALE_HANDLE, "", fw_world_box(world, hero + 1, &box));
    FAILS(FW_OUT_OF_RANGE, "", fw_world_set_tile(world, (fw_cell){40, 0, 0}, 0, NULL));
    FAILS(FW_INVALID_ARGUMENT, "verb cannot be 256",
          fw_world_move(world, 256, hero, fw_by(1, 0), NULL, NULL, NULL));
    FAILS(FW_INVALID_ARGUMENT, "dir cannot be 3",
          fw_world_move(world, FW_STEP, hero, fw_toward(3, 1), NULL, NULL, NULL));
    FAILS(FW_INVALID_ARGUMENT, "kind",
          fw_world_move(world, FW_STEP, hero, (fw_target){.kind = -1}, NULL, NULL, NULL));
    options.ignore.count = 1;
    FAILS(FW_INVALID_ARGUMENT, "ignore is null",
          fw_world_move(world, FW_STEP, hero, fw_by(1, 0), &options, NULL, NULL));
    def.sides = 16;
    FAILS(FW_INVALID_ARGUMENT, "sides cannot be 16", fw_world_add_body(world, &def, NULL, NULL));
    CHECK(fw_world_create(&(fw_world_def){0}, &other) != FW_OK && other == NULL);
    OK(fw_world_destroy(NULL));
    OK(fw_state_hash(fw_world_state(world), 0, &after));
    CHECK(before == after);
}

static void copies_and_saves(fw_world* world, fw_body hero) {
    fw_world* snapshot = NULL;
    fw_save* save = NULL;
    fw_save* loaded = NULL;
    fw_bytes bytes = {0};
    OK(fw_world_copy(world, &snapshot));
    OK(fw_world_slide(world, hero, 9, 0, NULL, NULL));
    OK(fw_first_difference(fw_world_state(world), fw_world_state(snapshot), &bytes));
    CHECK(strstr(bytes.items, "9 and 0") != NULL);
    OK(fw_save_create(&save));
    OK(fw_save_add(save, "world", fw_world_state(world)));
    OK(fw_save_bytes(save, &bytes));
    OK(fw_world_assign(world, snapshot));
    CHECK(box_of(world, hero).x == 0);
    FAILS(FW_BAD_FILE, "", fw_save_from_bytes(bytes.items, bytes.count / 2, &loaded));
    OK(fw_save_from_bytes(bytes.items, bytes.count, &loaded));
    OK(fw_save_restore(loaded, &(fw_save_part){"world", fw_world_state(world)}, 1));
    CHECK(box_of(world, hero).x == 9);
    OK(fw_save_destroy(save));
    OK(fw_save_destroy(loaded));
    OK(fw_world_destroy(snapshot));
    fw_free(bytes.items);
}

void test_world(void) {
    void (*const tests[])(fw_world*, fw_body) = {moves, traces_and_queries, hooks, misuse, copies_and_saves};
    for (size_t i = 0; i < sizeof tests / sizeof *tests; ++i) {
        fw_body hero = 0;
        fw_world* world = make_yard(&hero);
        tests[i](world, hero);
        OK(fw_world_destroy(world));
    }
}
