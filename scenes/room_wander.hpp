// A crowd that wanders a grid of rooms for ever, each taking a random exit whenever it is idle.
#pragma once

#include <cstdint>
#include <footwork/rooms.hpp>

namespace footwork::scenes {

struct WanderSettings {
    int rooms = 20'000;
    int wanderers = 100'000;
    /// Creatures that never act.
    int idlers = 0;
    bool survival_rules = true;
    std::uint64_t seed = 1;
};

/// Exits take 0.5 to 1.5 seconds, and each wanderer has set off.
RoomGraph room_wander(const WanderSettings& settings);

/// How many moves have ended with the wanderer in the exit's destination.
std::int64_t moves_wandered(const RoomGraph& graph);

}  // namespace footwork::scenes
