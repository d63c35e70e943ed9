#include <footwork/ecs/bodies.hpp>
#include <footwork/ecs/tweens.hpp>

namespace footwork::ecs {
namespace {

/// Marks the entities whose end the tweens must hear of.
struct OwnsTweens {};

struct TweenSets {
    Tweens values;
    BodyTweens bodies;
};

/// Entity 0 exists, and owner 0 is nobody.
std::uint64_t owner_key(entt::entity entity) { return std::uint64_t{1} << 63U | entt::to_integral(entity); }

void remove_tweens_of(entt::registry& registry, entt::entity entity) {
    tweens(registry).remove_owner(owner_key(entity));
}

TweenSets& sets_of(entt::registry& registry) {
    if (TweenSets* sets = registry.ctx().find<TweenSets>()) return *sets;
    registry.on_destroy<OwnsTweens>().connect<remove_tweens_of>();
    return registry.ctx().emplace<TweenSets>();
}

}  // namespace

Tweens& tweens(entt::registry& registry) { return sets_of(registry).values; }

BodyTweens& body_tweens(entt::registry& registry) { return sets_of(registry).bodies; }

TweenOwner owner(entt::registry& registry, entt::entity entity) {
    if (!registry.valid(entity)) fail(ErrorCode::stale_handle, "entity is not valid");
    sets_of(registry);
    registry.emplace_or_replace<OwnsTweens>(entity);
    return owner_key(entity);
}

void advance_tweens(entt::registry& registry, double time) {
    TweenSets& sets = sets_of(registry);
    sets.values.advance(time);
    if (sets.bodies.size() > 0) record(registry, sets.bodies.advance(world_of(registry), time).events);
}

}  // namespace footwork::ecs
