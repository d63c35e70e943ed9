// Controllers, platforms and the camera.
#include "bindings/c/characters.hpp"

using namespace footwork;
using namespace footwork::c;

namespace {

// Writes settings back in place. The surface rules stay in the caller's own array.
void replace_settings(PlatformerSettings changed, fw_platformer_settings& settings) {
    const fw_surface_rules surfaces = settings.surfaces;
    for (std::size_t i = 0; i < surfaces.count; ++i) put(changed.surfaces[i], surfaces.items[i]);
    changed.surfaces.clear();
    put(changed, settings);
    settings.surfaces = surfaces;
}

}  // namespace

FOOTWORK_C_NATIVE(fw_top_down, TopDown);
FOOTWORK_C_NATIVE(fw_stepping, Stepping);
FOOTWORK_C_NATIVE(fw_camera, Camera);
FOOTWORK_C_STATE(fw_platformer)
FOOTWORK_C_STATE(fw_top_down)
FOOTWORK_C_STATE(fw_stepping)
FOOTWORK_C_STATE(fw_camera)
FOOTWORK_C_DEFAULT(push_options, PushOptions)
FOOTWORK_C_DEFAULT(surface_rule, SurfaceRule)
FOOTWORK_C_DEFAULT(platformer_settings, PlatformerSettings)
FOOTWORK_C_DEFAULT(top_down_settings, TopDownSettings)
FOOTWORK_C_DEFAULT(camera_settings, CameraSettings)

fw_status fw_world_contacts(const fw_world* world, fw_body body, fw_contacts* contacts) {
    return guard([&] { put(contacts_of(*USE(world), body_id(body)), NEED(contacts)); });
}

fw_status fw_world_push(fw_world* world, fw_body platform, fw_target target, const fw_push_options* options,
                        fw_move_result* result, fw_crushes* crushes, fw_events* events) {
    return guard([&] {
        const PushResult pushed =
            push(*USE(world), body_id(platform), AS(Target, target), AS(PushOptions, options));
        offer(pushed, result, events);
        offer(pushed.crushes, crushes);
    });
}

fw_status fw_world_push_all(fw_world* world, const fw_platform_move* moves, size_t count,
                            const fw_push_options* options, fw_points* moved, fw_crushes* crushes,
                            fw_events* events) {
    return guard([&] {
        const GroupPushResult pushed =
            push(*USE(world), all_as<PlatformMove>(moves, count, "moves"), AS(PushOptions, options));
        offer(pushed.moved, moved);
        offer(pushed.crushes, crushes);
        offer(pushed.events, events);
    });
}

fw_status fw_platformer_rescale(fw_platformer_settings* settings, double tile_size, double ticks_per_second) {
    return guard([&] {
        replace_settings(AS(PlatformerSettings, settings).rescaled(tile_size, ticks_per_second),
                         NEED(settings));
    });
}

fw_status fw_platformer_fit_jump(fw_platformer_settings* settings, double height, int32_t ticks) {
    return guard(
        [&] { replace_settings(AS(PlatformerSettings, settings).with_jump(height, ticks), NEED(settings)); });
}

fw_status fw_platformer_create(fw_body body, const fw_platformer_settings* settings,
                               fw_platformer** platformer) {
    return CREATE(platformer, Platformer(body_id(body), AS(PlatformerSettings, settings)));
}

fw_status fw_platformer_tick(fw_platformer* platformer, fw_world* world, const fw_platformer_input* input,
                             fw_platformer_result* result, fw_events* events) {
    return guard(
        [&] { offer(USE(platformer)->tick(*USE(world), AS(PlatformerInput, input)), result, events); });
}

fw_status fw_platformer_inspect(const fw_platformer* platformer, fw_platformer_report* report) {
    return guard([&] {
        const Platformer& hero = *USE(platformer);
        put(hero.velocity(), NEED(report).velocity);
        put(hero.contacts(), report->contacts);
        put(hero.pose(), report->pose);
        put(hero.facing(), report->facing);
        report->grounded = hero.grounded();
    });
}

fw_status fw_platformer_set_settings(fw_platformer* platformer, const fw_platformer_settings* settings) {
    return guard([&] { USE(platformer)->set_settings(AS(PlatformerSettings, settings)); });
}

fw_status fw_platformer_set_velocity(fw_platformer* platformer, fw_vec2 velocity) {
    return guard([&] { USE(platformer)->set_velocity(AS(Vec2, velocity)); });
}

fw_status fw_platformer_knock_back(fw_platformer* platformer, fw_vec2 velocity, int32_t ticks) {
    return guard([&] { USE(platformer)->knock_back(AS(Vec2, velocity), ticks); });
}

fw_status fw_platformer_reset(fw_platformer* platformer) {
    return guard([&] { USE(platformer)->reset(); });
}

fw_status fw_platformer_ledge_ahead(const fw_platformer* platformer, const fw_world* world, int32_t distance,
                                    bool* ledge) {
    return guard([&] { NEED(ledge) = USE(platformer)->ledge_ahead(*USE(world), distance); });
}

fw_status fw_top_down_create(fw_body body, const fw_top_down_settings* settings, fw_top_down** top_down) {
    return CREATE(top_down, TopDown(body_id(body), AS(TopDownSettings, settings)));
}

fw_status fw_top_down_tick(fw_top_down* top_down, fw_world* world, double x, double y,
                           fw_top_down_result* result, fw_events* events) {
    return guard([&] { offer(USE(top_down)->tick(*USE(world), {x, y}), result, events); });
}

fw_status fw_top_down_set_settings(fw_top_down* top_down, const fw_top_down_settings* settings) {
    return guard([&] { USE(top_down)->set_settings(AS(TopDownSettings, settings)); });
}

fw_status fw_top_down_velocity(const fw_top_down* top_down, fw_vec2* velocity) {
    return guard([&] { put(USE(top_down)->velocity(), NEED(velocity)); });
}

fw_status fw_top_down_set_velocity(fw_top_down* top_down, fw_vec2 velocity) {
    return guard([&] { USE(top_down)->set_velocity(AS(Vec2, velocity)); });
}

fw_status fw_top_down_knock_back(fw_top_down* top_down, fw_vec2 velocity, int32_t ticks) {
    return guard([&] { USE(top_down)->knock_back(AS(Vec2, velocity), ticks); });
}

fw_status fw_top_down_reset(fw_top_down* top_down) {
    return guard([&] { USE(top_down)->reset(); });
}

fw_status fw_top_down_drawn_at(const fw_top_down* top_down, const fw_world* world, fw_point* corner) {
    return guard([&] { put(USE(top_down)->drawn_at(*USE(world)), NEED(corner)); });
}

fw_status fw_stepping_create(int32_t on, fw_stepping** stepping) {
    return CREATE(stepping, Stepping(AS(StepOn, on)));
}

fw_status fw_stepping_watch_body(fw_stepping* stepping, fw_body body, bool watched) {
    return guard(
        [&] { watched ? USE(stepping)->watch(body_id(body)) : USE(stepping)->unwatch(body_id(body)); });
}

fw_status fw_stepping_watch_tiles(fw_stepping* stepping, fw_tile_type type, bool watched) {
    return guard(
        [&] { watched ? USE(stepping)->watch(TileType{type}) : USE(stepping)->unwatch(TileType{type}); });
}

fw_status fw_stepping_tick(fw_stepping* stepping, const fw_world* world, fw_step_events* events) {
    return guard([&] { offer(USE(stepping)->tick(*USE(world)), events); });
}

fw_status fw_camera_create(fw_body body, const fw_camera_settings* settings, fw_camera** camera) {
    return CREATE(camera, Camera(body_id(body), AS(CameraSettings, settings)));
}

fw_status fw_camera_tick(fw_camera* camera, const fw_world* world) {
    return guard([&] { USE(camera)->tick(*USE(world)); });
}

fw_status fw_camera_snap(fw_camera* camera, const fw_world* world) {
    return guard([&] { USE(camera)->snap(*USE(world)); });
}

fw_status fw_camera_view(const fw_camera* camera, fw_box* view) {
    return guard([&] { put(USE(camera)->view(), NEED(view)); });
}

fw_status fw_camera_to_screen(const fw_camera* camera, fw_box box, fw_box* on_screen) {
    return guard([&] { put(USE(camera)->to_screen(AS(Box, box)), NEED(on_screen)); });
}

fw_status fw_camera_to_world(const fw_camera* camera, fw_vec2 point, fw_vec2* in_world) {
    return guard([&] { put(USE(camera)->to_world(AS(Vec2, point)), NEED(in_world)); });
}
