// Tweens of components and of entities' bodies. An entity takes its tweens with it.
#pragma once

#include <entt/entity/registry.hpp>
#include <footwork/adapters/body_tweens.hpp>
#include <footwork/tween/tweens.hpp>

namespace footwork::ecs {

/// The registry's own sets, which advance_tweens() runs. They are made when first asked for.
Tweens& tweens(entt::registry& registry);
BodyTweens& body_tweens(entt::registry& registry);

/// An owner for tweens of tweens(registry): destroying the entity removes them. Fails if it is not valid.
TweenOwner owner(entt::registry& registry, entt::entity entity);

/// A member of an entity's component, to tween. It is looked up at each write, since EnTT moves components;
/// while the entity has no such component, writes do nothing. Fails if it has none now.
template <class Component, class T>
Accessor<T> member(entt::registry& registry, entt::entity entity, T Component::* which) {
    auto* storage = &registry.storage<Component>();
    if (!storage->contains(entity)) fail(ErrorCode::invalid_argument, "entity has no such component");
    const Component& component = storage->get(entity);
    const auto offset =
        reinterpret_cast<const char*>(&(component.*which)) - reinterpret_cast<const char*>(&component);
    const std::uint64_t field = std::uint64_t{entt::type_hash<Component>::value()} << 32U | offset;
    return {[=, last = component.*which] {
                return storage->contains(entity) ? storage->get(entity).*which : last;
            },
            [=](const T& value) {
                if (storage->contains(entity)) storage->get(entity).*which = value;
            },
            mix_bits(field) ^ entt::to_integral(entity)};
}

/// Starts a tween of that member, owned by the entity: the source's tween(object, "name", ...).
template <class Component, class T>
TweenId tween(entt::registry& registry, entt::entity entity, T Component::* which,
              const std::type_identity_t<T>& target, double duration, TweenOptions options = {}) {
    const Accessor<T> value = member(registry, entity, which);
    options.owner = owner(registry, entity);
    return tweens(registry).start(value, target, duration, std::move(options));
}

/// A system: advances tweens(registry) and, if there are any, the tweened bodies, whose events it records.
void advance_tweens(entt::registry& registry, double time = 1);

}  // namespace footwork::ecs
