// Batches on two threads, beside the fastest way on one.
#include "apps/threads.hpp"
#include "bench/harness.hpp"
#include "bench/peers/physics.hpp"
#include "scenes/crowd.hpp"

namespace footwork::bench {
namespace {

struct BatchedCrowd {
    explicit BatchedCrowd(const scenes::Crowd& crowd) : world(crowd.world), movers(crowd.movers) {}

    void tick(const Executor& executor) { movers.slide_all(world, tally, executor); }

    World world;
    scenes::BatchedMovers movers;
    scenes::Tally tally;
};

void measure_threaded_crowd(Run& run) {
    Threads threads(2);
    const Executor two = threads.executor();
    scenes::Crowd plain({.movers = 100'000});
    BatchedCrowd threaded(plain);
    BatchedCrowd serial(plain);
    threaded.tick(two);
    serial.tick({});
    run.check(threaded.world.hash() == serial.world.hash(), "two threads give the hash of one");
    const auto count = static_cast<double>(plain.movers.size());
    run.compare({"footwork", count, [&] { threaded.tick(two); }},
                {{"one thread, batched", count, [&] { serial.tick({}); }, 1.6},
                 {"one thread, single calls", count, [&] { plain.tick(); }, 1.6}},
                {.clock = Clock::wall});
}

void measure_batched_bullets(Run& run) {
    const scenes::CrowdLayout layout(scenes::CrowdDef{});
    const auto bullets = scenes::bullets(layout, 10'000);
    const scenes::Crowd crowd(layout);
    const ChipmunkCrowd chipmunk(layout, ChipmunkCrowd::for_casts);
    std::vector<BatchCast> casts;
    casts.reserve(bullets.size());
    for (const scenes::Bullet& bullet : bullets) casts.push_back({bullet.box, 0, bullet.flight});
    std::vector<Hit> hits(casts.size());
    const auto count = static_cast<double>(casts.size());
    const auto on_one = [&] { crowd.world.cast_each(casts, hits); };
    const auto by_chipmunk = [&] {
        for (const scenes::Bullet& bullet : bullets) keep(chipmunk.cast(bullet));
    };
    run.compare({"footwork", count, on_one}, {{"chipmunk", count, by_chipmunk, 16}});

    Threads threads(2);
    const Executor two = threads.executor();
    run.compare({"footwork", count, [&] { crowd.world.cast_each(casts, hits, two); }},
                {{"one thread", count, on_one, 1.6}},
                {.name = "bullets batched, two threads", .clock = Clock::wall});
}

const Workload threads_workloads[] = {
    {"crowd 100,000, two threads", measure_threaded_crowd},
    {"bullets batched", measure_batched_bullets},
};

}  // namespace
}  // namespace footwork::bench
