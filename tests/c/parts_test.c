#include "check.h"

static void characters(void) {
    fw_body body = 0;
    fw_body lift = 0;
    fw_world* world = make_yard(&body);
    fw_platformer* hero = NULL;
    fw_platformer_report report;
    fw_platformer_settings settings = fw_default_platformer_settings();
    const fw_body_def platform = body_at(290, 26, 40, 8);
    const int heights[] = {10, 19, 27, 34};
    OK(fw_world_move(world, FW_RELOCATE, body, fw_to(300, 0, 0), NULL, NULL, NULL));
    OK(fw_platformer_create(body, &settings, &hero));
    OK(fw_platformer_tick(hero, world, NULL, NULL, NULL));
    for (int tick = 0; tick < 4; ++tick) {
        fw_platformer_result result;
        OK(fw_platformer_tick(hero, world, &(fw_platformer_input){.jump = true}, &result, NULL));
        CHECK(result.jumped == (tick == 0) && box_of(world, body).y == heights[tick]);
    }
    OK(fw_platformer_inspect(hero, &report));
    CHECK(report.pose == FW_JUMPING && !report.grounded && report.facing == FW_EAST);
    OK(fw_world_add_body(world, &platform, &lift, NULL));
    OK(fw_world_push(world, lift, fw_by(5, 0), NULL, NULL, NULL, NULL));
    CHECK(box_of(world, body).x == 305);
    fw_surface_rule belt = {1, 1, 1, 4};
    settings.surfaces = (fw_surface_rules){&belt, 1, 0};
    OK(fw_platformer_rescale(&settings, 16, 40));
    CHECK(settings.move_speed == 2.5 && settings.surfaces.count == 1 && belt.conveyor == 2);

    fw_pathfinder* finder = NULL;
    fw_pilot* pilot = NULL;
    int32_t status = FW_WALKER_LOST;
    OK(fw_pathfinder_create(&finder));
    OK(fw_pilot_create((fw_goal){.point = {500, 8, 0}}, NULL, &pilot));
    for (int tick = 0; tick < 150; ++tick) {
        fw_platformer_input input;
        OK(fw_pilot_input(pilot, world, finder, hero, &input, &status));
        OK(fw_platformer_tick(hero, world, &input, NULL, NULL));
    }
    CHECK(status == FW_WALKER_ARRIVED && box_of(world, body).x > 480);
    OK(fw_pilot_destroy(pilot));
    OK(fw_pathfinder_destroy(finder));
    OK(fw_platformer_destroy(hero));
    OK(fw_world_destroy(world));
}

static void paths(void) {
    fw_body body = 0;
    fw_world* world = make_yard(&body);
    fw_pathfinder* finder = NULL;
    fw_follower* walker = NULL;
    fw_route route = {0};
    fw_walk_result walked = {0};
    fw_walk_def def = fw_default_walk_def();
    def.path.diagonals = false;
    OK(fw_pathfinder_create(&finder));
    OK(fw_pathfinder_find(finder, world, (fw_cell){2, 1, 0}, (fw_cell){4, 1, 0}, &def.path, &route));
    CHECK(route.status == FW_ROUTE_FOUND && route.length == 4 && route.corners.count == 4);
    OK(fw_follower_create(FW_WALK_TO, body, (fw_goal){.point = {208, 48, 0}}, &def, &walker));
    for (int tick = 0; tick < 50; ++tick) OK(fw_follower_tick(walker, world, finder, &walked, NULL));
    CHECK(walked.status == FW_WALKER_ARRIVED && box_of(world, body).x == 200);
    fw_free(route.corners.items);
    OK(fw_follower_destroy(walker));
    OK(fw_pathfinder_destroy(finder));
    OK(fw_world_destroy(world));
}

static void spatial_hash(void) {
    fw_spatial_hash* hash = NULL;
    fw_ids near = {0};
    fw_neighbours nearest = {0};
    OK(fw_spatial_hash_create(30, &hash));
    for (int id = 0; id < 100; ++id) OK(fw_spatial_hash_store(hash, id, (fw_vec2){id, 0}));
    OK(fw_spatial_hash_within(hash, (fw_vec2){50, 0}, 2, &near));
    CHECK(near.count == 5);
    OK(fw_spatial_hash_within(hash, (fw_vec2){50, 0}, 20, &near));
    CHECK(near.count == 41);
    OK(fw_spatial_hash_nearest(hash, (fw_vec2){102, 4}, 1, 1000, &nearest));
    CHECK(nearest.count == 1 && nearest.items[0].id == 99 && nearest.items[0].distance == 5);
    fw_free(near.items);
    fw_free(nearest.items);
    OK(fw_spatial_hash_destroy(hash));
}

static double square(double t, void* context) { return t * t * *(double*)context; }

static void note_end(fw_tweens* tweens, fw_tween tween, void* context) {
    FAILS(FW_WRONG_TIME, "destroyed", fw_tweens_destroy(tweens));
    *(fw_tween*)context = tween;
}

static void tweens(void) {
    fw_tweens* set = NULL;
    fw_ease* ease = NULL;
    fw_plan* plans[3] = {0};
    fw_tween tween = 0;
    fw_tween ended = 0;
    fw_tween_options options = fw_default_tween_options();
    double scale = 1;
    float x = 0;
    OK(fw_ease_function(square, &scale, &ease));
    options.ease = ease;
    options.on_end = note_end;
    options.context = &ended;
    OK(fw_plan_wait(1, NULL, &plans[0]));
    OK(fw_plan_float(&x, 64, 4, &options, &plans[1]));
    OK(fw_plan_sequence(plans, 2, NULL, &plans[2]));
    OK(fw_tweens_create(&set));
    OK(fw_tweens_start(set, plans[2], &tween));
    for (int i = 0; i < 3; ++i) OK(fw_plan_destroy(plans[i]));
    OK(fw_ease_destroy(ease));
    OK(fw_tweens_advance(set, 3, NULL));
    CHECK(x == 16 && ended == 0);
    OK(fw_tweens_steer(set, tween, FW_TWEEN_COMPLETE, 0, NULL));
    CHECK(x == 64 && ended == tween);
    FAILS(FW_NOT_FOUND, "wobble", fw_ease_named("wobble", &ease));
    OK(fw_tweens_destroy(set));
}

static void mark_camp(fw_compass* compass, void* context) {
    fw_mark mark = fw_default_mark();
    mark.z = -5;
    mark.label = context;
    mark.priority = FW_MARK_TRACKED;
    OK(fw_compass_mark(compass, &mark));
}

static void compass(void) {
    fw_compass* dial = NULL;
    fw_marks marks = {0};
    fw_sighting sighting;
    char label[] = "camp";
    OK(fw_compass_create(&dial));
    OK(fw_compass_add_provider(dial, "quest", mark_camp, label));
    OK(fw_compass_gather(dial));
    OK(fw_compass_marks(dial, &marks));
    OK(fw_compass_sight(dial, 0, &sighting));
    CHECK(marks.count == 1 && strcmp(marks.items[0].label, "camp") == 0 && sighting.distance == 5);
    fw_free(marks.items);
    OK(fw_compass_destroy(dial));
}

static void toll(fw_rooms* graph, fw_room_call* call, void* paid) {
    (void)graph;
    call->refused = !*(bool*)paid;
    call->reason = "Pay first.";
}

static void rooms(void) {
    fw_rooms* graph = NULL;
    fw_thing_def def = fw_default_thing_def();
    fw_exit_def bridge = fw_default_exit_def();
    fw_room_result result;
    fw_thing_report report;
    fw_id troll = 0;
    bool paid = false;
    OK(fw_rooms_create(NULL, &graph));
    OK(fw_rooms_add(graph, FW_ROOM, &def, &bridge.from));
    OK(fw_rooms_add(graph, FW_ROOM, &def, &bridge.to));
    def.name = "Troll";
    def.place = bridge.from;
    OK(fw_rooms_add(graph, FW_CREATURE, &def, &troll));
    OK(fw_rooms_on(graph, "toll", "allows", toll, &paid));
    FAILS(FW_NOT_FOUND, "alows", fw_rooms_on(graph, "toll", "alows", toll, &paid));
    bridge.name = "north";
    bridge.behaviour = "toll";
    bridge.speed = &(int64_t){2};
    OK(fw_rooms_add_exit(graph, &bridge, true, NULL));
    OK(fw_rooms_go(graph, troll, "n", &result));
    CHECK(!result.done && strcmp(result.refusal, "ruled") == 0 && strcmp(result.reason, "Pay first.") == 0);
    paid = true;
    OK(fw_rooms_go(graph, troll, "n", NULL));
    OK(fw_rooms_tick(graph, 2));
    OK(fw_rooms_inspect(graph, troll, &report));
    CHECK(report.location == bridge.to && report.kind == FW_CREATURE && strcmp(report.name, "Troll") == 0);
    OK(fw_rooms_destroy(graph));
}

static void levels(void) {
    fw_map* map = NULL;
    fw_built* built = NULL;
    fw_world* world = NULL;
    fw_map_object start;
    fw_property lives;
    fw_hit hit;
    bool found = false;
    FAILS(FW_IO, "gone.tmx", fw_map_load("gone.tmx", NULL, NULL, &map));
    OK(fw_map_load("tests/lua/data/cave.tmj", NULL, NULL, &map));
    OK(fw_map_get_object(map, 0, 0, &start));
    OK(fw_map_property(map, 0, 0, "lives", &found, &lives));
    CHECK(strcmp(start.name, "start") == 0 && start.bounds.y == 16 && found && lives.number == 3);
    FAILS(FW_OUT_OF_RANGE, "object is 1", fw_map_get_object(map, 0, 1, &start));
    OK(fw_map_build(map, NULL, &built));
    OK(fw_built_world(built, &world));
    OK(fw_world_cast_ray(world, (fw_coord){4, 30, 0}, (fw_vec2){4, 0}, NULL, &hit));
    CHECK(hit.thing.kind == FW_THING_TILE && hit.at.y == 16);
    OK(fw_world_destroy(world));
    OK(fw_built_destroy(built));
    OK(fw_map_destroy(map));
}

void test_parts(void) {
    characters();
    paths();
    spatial_hash();
    tweens();
    compass();
    rooms();
    levels();
}
