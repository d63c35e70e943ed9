// The crowd, jam and mixed scenes of the benchmarks.
#pragma once

#include <array>
#include <cstdint>
#include <footwork/world.hpp>
#include <vector>

#include "scenes/crowd_layout.hpp"
#include "scenes/movers.hpp"

namespace footwork::scenes {

/// `AnyWorld` is a World, or the per-pixel model of the tests. Everything is on level 0.
template <class AnyWorld>
struct CrowdIn {
    explicit CrowdIn(const CrowdDef& def = {}) : CrowdIn(CrowdLayout(def)) {}

    /// `prepare` is given the empty world, and returns the behaviour of the movers.
    explicit CrowdIn(const CrowdLayout& layout, BehaviourId (*prepare)(AnyWorld&) = nullptr)
        : world({.tile_width = layout.tile_size, .tile_height = layout.tile_size}) {
        const BehaviourId behaviour = prepare ? prepare(world) : BehaviourId{};
        const int size = layout.tile_size;
        const std::array types{TileType{}, world.add_tile_type({.dense = true}),
                               world.add_tile_type({.dense = true, .shape = Shape::ramp(size, 0, size)}),
                               world.add_tile_type({.dense = true, .shape = Shape::ramp(size, size, 0)})};
        world.add_level(layout.side, layout.side);
        for (int y = 0; y < layout.side; ++y) {
            for (int x = 0; x < layout.side; ++x) {
                if (const TileType type = types[static_cast<int>(layout.tile(x, y))])
                    world.set_tile({x, y, 0}, type);
            }
        }
        movers.reserve(layout.movers.size());
        for (const auto& [box, velocity] : layout.movers) {
            movers.push_back({world.add_body({.at = {box.x, box.y, 0},
                                              .width = box.width,
                                              .height = box.height,
                                              .dense = true,
                                              .behaviour = behaviour}),
                              velocity});
        }
        for (const Box& box : layout.triggers) {
            world.add_body({.at = {box.x, box.y, 0}, .width = box.width, .height = box.height});
        }
    }

    void tick() { slide_all(world, movers, tally); }

    /// A hash of every mover's place and velocity and of the tally, which a World and the model share.
    std::uint64_t results() const {
        std::uint64_t hash = state_hash(tally, state_hash(movers));
        for (const Mover& mover : movers) hash = state_hash(world.box(mover.body), hash);
        return hash;
    }

    static void fields(auto& self, auto& field) {
        field("world", self.world);
        field("movers", self.movers);
        field("tally", self.tally);
    }

    AnyWorld world;
    std::vector<Mover> movers;
    Tally tally;
};

using Crowd = CrowdIn<World>;

}  // namespace footwork::scenes
