#pragma once

#include <footwork/levels/layout.hpp>
#include <footwork/world/world.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace footwork {

struct BuildOptions {
    Rules rules = default_rules();
    /// Whether a map in which no rule matches anything is accepted. If not, the error lists its layers and
    /// properties.
    bool allow_no_collision = false;
    Sides open = Sides::none;  ///< The sides of each level that a body can leave by.
    std::uint64_t seed = 0;    ///< As in WorldDef.
};

/// A world, with what ties it to the map that it came from.
struct BuiltWorld : MapPlacement {
    World world{};
    /// A trigger tile or body has the user value 1 + its index here; everything else has 0.
    std::vector<TriggerSource> triggers{};
    /// The name of each of the world's areas, by number: a level's name, or for DMM an /area path.
    std::vector<std::string> area_names{};
    /// The area of each of Map::levels. Only worlds and LDtk projects have these.
    std::vector<AreaId> level_areas{};

    /// A body with the place and size of an object of one of Map::levels, before its rotation, to finish
    /// and give to World::add_body. Fails on a level that the map does not have.
    BodyDef body_of(const MapObject& object, int level = 0) const;
};

/// Builds a world from what the rules find. It spawns nothing: its only bodies are rectangular triggers, and
/// the pixels of a cell that its one tile type cannot stand for, such as water over a slope. Fails as
/// lay_out_map does.
BuiltWorld build_world(const Map& map, const BuildOptions& options = {});

}  // namespace footwork
