// The core: crowds and bullets, beside Chipmunk, Box2D and the flat grid.
#include <algorithm>
#include <memory>
#include <optional>

#include "bench/harness.hpp"
#include "bench/peers/flat_grid.hpp"
#include "bench/peers/physics.hpp"
#include "scenes/crowd.hpp"
#include "tests/support/allocations.hpp"
#include "tests/world/model.hpp"

namespace footwork::bench {
namespace {

using scenes::Crowd;
using scenes::CrowdDef;
using scenes::CrowdLayout;

/// The ratio wanted against each peer: 0 to only measure it, and nothing to leave it out.
struct Targets {
    std::optional<double> chipmunk{};
    std::optional<double> box2d{};
    std::optional<double> flat_grid{};
    double bytes_a_mover = 0;
};

/// The same kind of scene, with no more movers than the per-pixel model can run in good time.
CrowdLayout model_sized(const Run& run, CrowdDef def) {
    def.movers = std::min(def.movers, run.quick() ? 200 : 1000);
    return CrowdLayout(def);
}

void check_against_model(const Run& run, const CrowdDef& def, BehaviourId (*prepare)(World&) = nullptr) {
    const CrowdLayout layout = model_sized(run, def);
    Crowd ours(layout, prepare);
    scenes::CrowdIn<Model> model(layout);
    for (int tick = 0; tick < 20; ++tick) {
        ours.tick();
        model.tick();
    }
    run.check(ours.results() == model.results(), "the results are those of the per-pixel model");
}

void check_bullets_against_model(const Run& run) {
    const CrowdLayout layout = model_sized(run, {});
    const Crowd ours(layout);
    scenes::CrowdIn<Model> model(layout);
    for (const auto& [box, flight] : scenes::bullets(layout, 200)) {
        const BodyId bullet = model.world.add_body(
            {.at = {box.x, box.y, 0}, .width = box.width, .height = box.height, .dense = true});
        run.check(ours.world.cast(box, 0, flight).thing == model.world.step(bullet, by(flight)).collider,
                  "a bullet hits what it hits in the per-pixel model");
        model.world.remove_body(bullet);
    }
}

template <class Scene>
Contender ticking(const char* name, const CrowdLayout& layout, double target) {
    const auto scene = std::make_shared<Scene>(layout);
    scene->tick();  // an engine builds its index and contacts in its first step
    return {name, static_cast<double>(layout.movers.size()), [scene] { scene->tick(); }, target};
}

void measure_crowd(Run& run, const CrowdDef& def, const Targets& targets) {
    check_against_model(run, def);
    const CrowdLayout layout(def);
    std::vector<Contender> peers;
    if (targets.chipmunk) peers.push_back(ticking<ChipmunkCrowd>("chipmunk", layout, *targets.chipmunk));
    if (targets.box2d || (targets.chipmunk && !run.quick()))
        peers.push_back(ticking<Box2dCrowd>("box2d", layout, 0));
    if (targets.flat_grid) peers.push_back(ticking<FlatGrid>("flat grid", layout, *targets.flat_grid));
    run.compare(ticking<Crowd>("footwork", layout, 0), peers);
    if (targets.chipmunk) run.note("(Chipmunk and Box2D do a different job: floats, a solver, pushing)");

    if (targets.bytes_a_mover > 0) {
        const AllocationCounter heap;
        Crowd crowd(layout);
        for (int tick = 0; tick < 20; ++tick) crowd.tick();
        const auto ours = static_cast<double>(heap.live_bytes());
        // The scene's own list of velocities is not the world's; the map and the triggers are counted.
        run.limit("bytes a mover", ours / def.movers - sizeof(scenes::Mover), targets.bytes_a_mover);
    }
}

Workload crowd_workload(const char* name, const CrowdDef& def, const Targets& targets) {
    return {name, [=](Run& run) { measure_crowd(run, def, targets); }};
}

BehaviourId add_idle_hooks(World& world) {
    const AskHook agree = [](const World&, const Encounter&, bool allowed) { return allowed; };
    const TellHook listen = [](World&, const Encounter& encounter) { keep(encounter); };
    return world.add_behaviour("idle", {.cross = agree,
                                        .can_cross = agree,
                                        .can_enter = agree,
                                        .crossed = listen,
                                        .bumped = listen,
                                        .bump = listen});
}

/// Times a variation of the 10,000 crowd that no peer has, beside the plain one.
void measure_variation(Run& run, const CrowdDef& def, BehaviourId (*prepare)(World&) = nullptr) {
    check_against_model(run, def, prepare);
    Crowd crowd{CrowdLayout(def), prepare};
    Contender plain = slides(1);
    plain.target = 0;
    run.compare({"footwork", static_cast<double>(crowd.movers.size()), [&] { crowd.tick(); }}, {plain});
}

void measure_bullets(Run& run) {
    check_bullets_against_model(run);
    const CrowdLayout layout(CrowdDef{});
    const auto bullets = scenes::bullets(layout, 10'000);
    const auto casting = [&](const char* name, double target, auto cast) {
        const auto cast_all = [&bullets, cast] {
            for (const scenes::Bullet& bullet : bullets) keep(cast(bullet));
        };
        return Contender{name, static_cast<double>(bullets.size()), cast_all, target};
    };
    const Crowd crowd(layout);
    const ChipmunkCrowd chipmunk(layout, ChipmunkCrowd::for_casts);
    Box2dCrowd box2d(layout);
    FlatGrid grid(layout);
    run.compare(
        casting("footwork", 0, [&](const auto& shot) { return crowd.world.cast(shot.box, 0, shot.flight); }),
        {casting("chipmunk", 10, [&](const auto& shot) { return chipmunk.cast(shot); }),
         casting("box2d", 0, [&](const auto& shot) { return box2d.cast(shot); }),
         casting("flat grid", 0, [&](const auto& shot) { return grid.cast(shot); })});
    run.note("(Chipmunk casts a disc and Box2D a ray, in floats)");
}

const Workload world_workloads[] = {
    crowd_workload("crowd 1,000", {.movers = 1000}, {.chipmunk = 10, .box2d = 0, .flat_grid = 2}),
    crowd_workload("crowd 10,000", {}, {.chipmunk = 20, .box2d = 0, .flat_grid = 2}),
    crowd_workload("crowd 100,000", {.movers = 100'000},
                   {.chipmunk = 20, .flat_grid = 3, .bytes_a_mover = 128}),
    crowd_workload("jam", scenes::jam(), {.chipmunk = 0, .flat_grid = 2}),
    crowd_workload("mixed", scenes::mixed(), {.chipmunk = 0, .flat_grid = 1.5}),
    {"bullets", measure_bullets},
    crowd_workload("8 px tiles", {.seed = 2, .tile_size = 8}, {.flat_grid = 0}),
    crowd_workload("64 px tiles", {.seed = 3, .tile_size = 64}, {.flat_grid = 0}),
    crowd_workload("6 px bodies", {.seed = 4, .tile_size = 16, .room = 576, .min_size = 6, .max_size = 6},
                   {.flat_grid = 0}),
    crowd_workload("48 px bodies", {.seed = 5, .room = 36'864, .min_size = 48, .max_size = 48},
                   {.flat_grid = 0}),
    {"among ramps", [](Run& run) { measure_variation(run, {.ramps = 1}); }},
    {"with hooks", [](Run& run) { measure_variation(run, {}, add_idle_hooks); }},
};

}  // namespace
}  // namespace footwork::bench
