#pragma once

#include <footwork/ecs/bodies.hpp>
#include <footwork/paths/pathfinder.hpp>
#include <unordered_map>
#include <vector>

namespace footwork::ecs {

/// What attach() keeps in a registry's context. The maps are never iterated.
struct Ties {
    World* world = nullptr;
    Pathfinder paths;
    std::unordered_map<entt::entity, BodyId> bodies;
    std::unordered_map<std::uint64_t, entt::entity>
        entities;                 ///< By BodyId::bits(), with those in `retired`.
    std::vector<BodyId> retired;  ///< Removed, but perhaps still named by an event.
    std::vector<Event> pending;
    std::vector<EntityEvent> published;
};

/// Fails if there are none.
const Ties& ties_of(const entt::registry& registry);
Ties& ties_of(entt::registry& registry);

}  // namespace footwork::ecs
