#include <stdio.h>

#include "check.h"

static int failures = 0;

void check(bool holds, const char* text, const char* file, int line) {
    if (holds) return;
    ++failures;
    fprintf(stderr, "%s:%d: FAILED: %s (last error: %s)\n", file, line, text, fw_last_error());
}

fw_body_def body_at(int x, int y, int width, int height) {
    fw_body_def def = fw_default_body_def();
    def.at = (fw_coord){x, y, 0};
    def.width = width;
    def.height = height;
    def.dense = true;
    return def;
}

fw_world* make_yard(fw_body* hero) {
    fw_world* world = NULL;
    fw_tile_type wall = 0;
    fw_tile_def solid = fw_default_tile_def();
    const fw_body_def def = body_at(0, 40, 16, 16);
    solid.dense = true;
    OK(fw_world_create(NULL, &world));
    OK(fw_world_add_level(world, 40, 30, NULL, NULL));
    OK(fw_world_add_tile_type(world, &solid, &wall));
    OK(fw_world_set_tile(world, (fw_cell){3, 1, 0}, wall, NULL));
    OK(fw_world_add_body(world, &def, hero, NULL));
    return world;
}

fw_box box_of(const fw_world* world, fw_body body) {
    fw_box box = {0};
    OK(fw_world_box(world, body, &box));
    return box;
}

int main(void) {
    test_world();
    test_parts();
    return failures != 0;
}
