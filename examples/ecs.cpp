// Entities with bodies: a platformer runs east and collects coins.
#include <footwork/ecs.hpp>
#include <iostream>

namespace fw = footwork;

namespace {

struct Coin {
    int worth = 1;
};

void collect_coins(entt::registry& registry) {
    for (const fw::ecs::EntityEvent& event : fw::ecs::events(registry)) {
        const Coin* coin = registry.try_get<Coin>(event.other_entity);
        if (event.kind != fw::EventKind::crossed || coin == nullptr) continue;
        std::cout << "collected " << coin->worth << " at x = " << event.at.x << '\n';
        registry.destroy(event.other_entity);  // its body goes with it
    }
}

}  // namespace

int main() {
    fw::World world;
    const int z = world.add_level(20, 5);
    entt::registry registry;
    fw::ecs::attach(registry, world);

    const entt::entity hero =
        fw::ecs::spawn(registry, {.at = {0, 0, z}, .width = 16, .height = 16, .dense = true});
    registry.emplace<fw::Platformer>(hero, registry.get<fw::ecs::Body>(hero).id);
    registry.emplace<fw::PlatformerInput>(hero, fw::PlatformerInput{.x = 1});
    for (int i = 1; i <= 3; ++i) {
        registry.emplace<Coin>(fw::ecs::spawn(registry, {.at = {60 * i, 4, z}, .width = 8, .height = 8}),
                               10 * i);
    }

    fw::ecs::Schedule tick = fw::ecs::standard_schedule();
    tick.add("coins", collect_coins);
    for (int i = 0; i < 40; ++i) tick(registry);
    return world.body_count() == 1 ? 0 : 1;
}
