// One body whose next move is traced, and made only when the player says so.
#pragma once

#include <footwork/world.hpp>
#include <vector>

#include "scenes/controls.hpp"

namespace footwork::scenes {

/// A copy is a snapshot.
struct Tracing {
    Tracing();

    /// The pointer or the keys move the target, which is traced again. A new press of the button
    /// finalizes the trace, and then its events are returned.
    Events tick(const Controls& controls);
    /// Call it after changing the verb, the options or the offset.
    void retrace();
    /// Drags the target to a few places in turn, and finalizes each move.
    Controls script() const;
    /// The corners that the traced move passes: its start, each bump, and its end.
    std::vector<Point> path() const;

    World world;
    BodyId mover;
    Verb verb = Verb::slide;
    MoveOptions options;
    Point offset = {300, 200};  ///< From the mover to the target, in pixels.
    Trace trace;
    int moves = 0;  ///< Finalized so far.
    int ticks = 0;
    bool button_held = false;
};

}  // namespace footwork::scenes
