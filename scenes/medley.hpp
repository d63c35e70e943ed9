// Every kind of state at once, driven by its own seed: for the tests of rollback, of saves, and of the same
// bits on every platform. Its own files do no floating-point arithmetic, as a game's should not.
#pragma once

#include <cstdint>
#include <footwork/characters.hpp>
#include <footwork/paths.hpp>
#include <footwork/rooms.hpp>
#include <footwork/tween.hpp>
#include <vector>

#include "scenes/crowd.hpp"
#include "scenes/platformer.hpp"

namespace footwork::scenes {

/// Bodies that rebound among ramps at odd angles and fractional speeds.
struct Angles {
    explicit Angles(std::uint64_t seed);
    /// Returns a digest of the events.
    std::uint64_t tick();

    static void fields(auto& self, auto& field) {
        field("crowd", self.crowd);
        field("headings", self.headings);
    }

    Crowd crowd;
    std::vector<int> headings;  // degrees
};

/// A hero and followers in the market, with tile edits, coins that come and go, a hook and a container.
struct Town {
    explicit Town(std::uint64_t seed);
    /// Returns a digest of the events.
    std::uint64_t tick(Pathfinder& paths);

    static void fields(auto& self, auto& field) {
        field("world", self.world);
        field("hero", self.hero);
        field("heading", self.heading);
        field("followers", self.followers);
        field("stepping", self.stepping);
        field("camera", self.camera);
    }

    World world;
    TopDown hero;
    Point heading;
    std::vector<Follower> followers;
    Stepping stepping;
    Camera camera;
};

struct Medley {
    explicit Medley(std::uint64_t seed = 1);
    /// Returns a digest of the tick's events. `paths` is a cache, and no part of the state.
    std::uint64_t tick(Pathfinder& paths);

    static void fields(auto& self, auto& field) {
        field("crowd", self.crowd);
        field("angles", self.angles);
        field("platformer", self.platformer);
        field("town", self.town);
        field("tweens", self.tweens);
        field("rooms", self.rooms);
        field("ticks", self.ticks);
    }

    Crowd crowd;
    Angles angles;
    PlatformerScene platformer;
    Town town;
    Tweens tweens;
    RoomGraph rooms;
    int ticks = 0;
};

}  // namespace footwork::scenes
