// A side-view level with ramps, one-way platforms, ladders, ice, a conveyor, lifts, crates and a crusher.
#pragma once

#include <cstdint>
#include <footwork/characters.hpp>
#include <vector>

namespace footwork::scenes {

/// What a tile type or a body of the level is. It is their user value, so a drawing can tell them apart.
enum class Piece : std::uint8_t {
    nothing,
    ground,
    ramp,
    ledge,
    ladder,
    ice,
    conveyor,
    spikes,
    hero,
    crate,
    coin,
    lift,
    crusher
};

/// The level's surface flags.
inline constexpr std::uint32_t icy = 1;
inline constexpr std::uint32_t runs_west = 2;

/// A platform that goes to and fro, and turns back when it is stopped.
struct Shuttle {
    BodyId body = {};
    Point goal = {};   ///< The corner that it is heading for.
    Point other = {};  ///< The one at the other end.
    int speed = 2;     ///< Pixels a tick.
    int rest = 20;     ///< Ticks that it waits at each end.
    int resting = 0;

    static void fields(auto& self, auto& field) {
        field("body", self.body);
        field("goal", self.goal);
        field("other", self.other);
        field("speed", self.speed);
        field("rest", self.rest);
        field("resting", self.resting);
    }
};

/// What one tick of the level did.
struct PlatformerStep {
    PlatformerResult hero = {};
    Events others = {};  ///< The events of the platforms and the crates, which move before the hero.
    Crushes crushes = {};
    bool respawned = false;  ///< The hero was crushed or touched spikes, and is back at the start.
};

/// The level and all that moves in it, as one copyable value that follows the state protocol.
struct PlatformerScene {
    /// The level is the same whatever the seed, which shuffles the order in which its bodies are made.
    explicit PlatformerScene(std::uint64_t creation_seed = 0);

    /// Moves the platforms, the crates, the hero and the camera, in that order.
    PlatformerStep tick(const PlatformerInput& input);
    /// Puts the hero back at the start, or as near as is free.
    Events respawn();
    Piece piece(Thing thing) const { return static_cast<Piece>(world.user(thing)); }

    World world;
    Platformer hero;
    std::vector<Platformer> crates;  ///< With no input, so that they fall and ride the conveyor.
    std::vector<Shuttle> shuttles;
    Camera camera;
    Point start;
    int ticks = 0;
    int coins = 0;  ///< Collected so far.
    int deaths = 0;

    static void fields(auto& self, auto& field) {
        field("world", self.world);
        field("hero", self.hero);
        field("crates", self.crates);
        field("shuttles", self.shuttles);
        field("camera", self.camera);
        field("start", self.start);
        field("ticks", self.ticks);
        field("coins", self.coins);
        field("deaths", self.deaths);
    }
};

/// The ticks in which scripted_input takes the hero of a new scene once round the level.
int scripted_ticks();
/// The input for a tick, counted from 0. After one lap it starts again, on a level that is no longer new.
PlatformerInput scripted_input(int tick);

}  // namespace footwork::scenes
