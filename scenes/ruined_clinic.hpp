// The area that `footwork walk` starts in: a locked door, a party, smoke, a fight and a hunter.
//
//        6 Pharmacy # 4 Ward - 5 Stairwell (up to 7 Roof, down to 9 Morgue)
//                       |
//     3 Boiler Room - 2 Lobby - 8 Kennels
//                       |
//                     1 Street
#pragma once

#include <cstdint>
#include <footwork/rooms.hpp>

namespace footwork::scenes {

struct RuinedClinic {
    /// With the survival rules. Each room's `number` is as in the plan above.
    RoomGraph graph{};
    ThingId player{};
    /// In the player's party.
    ThingId companion{};
    /// Waits in the smoke of the boiler room, beside the pharmacy's key, and attacks the player.
    ThingId orderly{};
    /// Once it has met the player, it follows the player's tracks.
    ThingId hound{};
};

RuinedClinic ruined_clinic(std::uint64_t seed = 1);

/// The player tours every room for `ticks` ticks, with the key fetched on the way. Returns the graph.
RoomGraph tour_ruined_clinic(RoomTicks ticks, std::uint64_t seed = 1);

}  // namespace footwork::scenes
