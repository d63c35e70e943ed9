// A room graph laid out as a map, on which a party goes where the player points.
#pragma once

#include <footwork/rooms.hpp>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "scenes/controls.hpp"
#include "scenes/room_walk.hpp"

namespace footwork::scenes {

/// Each room's box. Rooms lie the way that their exits say, or as near as is free.
using RoomChart = std::map<ThingId, Box>;
RoomChart chart_rooms(const RoomGraph& graph, ThingId first);

/// A copy is a snapshot.
class RoomTour {
public:
    /// The ruined clinic.
    RoomTour();
    explicit RoomTour(RoomWalk start);

    /// A 40th of a second. The pointer sends the party to a room, and the keys through an exit: up and down
    /// take the stairs where there is no way north or south. The player picks up any key.
    void tick(const Controls& controls);
    /// Points at each room in turn.
    Controls script() const;

    const RoomChart& chart() const { return *chart_; }
    ThingId room() const { return walk.graph().location(walk.player()); }

    RoomWalk walk;
    ThingId goal;                  ///< The room that was last pointed at, until it is reached.
    std::vector<std::string> log;  ///< The last few lines that the player was told.

private:
    void go_to(Vec2 point);
    void go(Dir heading);
    void listen();

    std::shared_ptr<const RoomChart> chart_;
    int ticks_ = 0;
    int trips_ = 0;
    Controls held_;
};

}  // namespace footwork::scenes
