// position += velocity, as a system and as the same view loop in plain EnTT, over one registry.
#include <footwork/ecs/system.hpp>

#include "bench/harness.hpp"

namespace footwork::bench {
namespace {

struct Place2 {
    float x = 0;
    float y = 0;
};
struct Speed2 {
    float x = 0;
    float y = 0;
};

void compare_systems(Run& run, int count, const std::string& name, double target) {
    entt::registry registry;
    entt::entity last{};
    for (int i = 0; i < count; ++i) {
        last = registry.create();
        registry.emplace<Place2>(last);
        registry.emplace<Speed2>(last, 1.0F, -2.0F);
    }
    const auto step = [](Place2& place, const Speed2& speed) {
        place.x += speed.x;
        place.y += speed.y;
    };
    auto drift = ecs::system<Place2, const Speed2>(step);
    drift(registry);
    run.check(registry.get<Place2>(last).y == -2, "the system moves an entity once");
    const double entities = count;
    run.compare({"footwork", entities, [&] { drift(registry); }},
                {{"entt", entities, [&] { registry.view<Place2, const Speed2>().each(step); }, target}},
                {name});
}

const Workload ecs_workload("ecs", [](Run& run) {
    compare_systems(run, 1'000'000, "ecs", 1 / 1.05);
    if (!run.quick()) compare_systems(run, 1'000, "ecs 1,000", 0);
});

}  // namespace
}  // namespace footwork::bench
