// A level seen from above: a key and its door, a plate and its gate, teleporters, bullets and followers.
#pragma once

#include <cstdint>
#include <footwork/adapters/guide.hpp>
#include <footwork/characters.hpp>
#include <footwork/paths.hpp>
#include <vector>

#include "scenes/controls.hpp"
#include "scenes/movers.hpp"
#include "scenes/plan.hpp"

namespace footwork::scenes {

/// What a tile type or a body of the vault is; their user value.
enum class Prop : std::uint8_t {
    nothing,
    wall,
    door,
    gate,
    plate,
    teleporter,
    hero,
    companion,
    drone,
    crate,
    bullet,
    key,
    gem
};

/// A copy is a snapshot. The Pathfinder that calls take is only a cache.
class Vault {
public:
    Vault();

    /// Returns the events of everything that moved.
    Events tick(const Controls& controls, Pathfinder& paths);
    /// Follows the guide to the gem, and shoots at the drones on the way.
    Controls script(Pathfinder& paths) const;

    /// What to reach next: the key, the door, the plate, the teleporter, the gem, and then nothing.
    Prop objective() const;
    /// The middle of the objective; for the door, of the cell before it.
    Coord objective_point() const;
    Prop prop(Thing thing) const { return static_cast<Prop>(world.user(thing)); }

    World world;
    TopDown hero;
    std::vector<Follower> companions;
    std::vector<Mover> drones;
    Vec2 aim = {1, 0};  ///< Of length 1: the way of the last input.
    bool has_key = false;
    bool has_gem = false;
    int gate_ticks = 0;  ///< Until the gate closes.

private:
    struct Shot {
        BodyId body;
        Vec2 velocity;
        int ticks_left = 0;
    };

    BodyId add(Prop prop, Vec2 centre, int size);
    Coord middle_of(char sign) const;
    void meet(const Event& event, Events& events);
    void teleport(Cell from, Events& events);
    void work_gate();
    void shoot(bool trigger, Events& events);

    PlanCells cells_;
    TileType gate_;
    std::vector<Shot> shots_;
    int reload_ticks_ = 0;
};

}  // namespace footwork::scenes
