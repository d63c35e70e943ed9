#pragma once

#include <footwork/paths/platformer.hpp>

#include <climits>

namespace footwork::paths {

/// A short script of inputs. Times are ticks from its start.
struct Manoeuvre {
    LinkKind kind = LinkKind::walk;
    int x = 0;  ///< Held from `x_from` until `x_until`, and `x_after` from then on.
    int x_from = 0;
    int x_until = INT_MAX;
    int x_after = 0;
    int y = 0;
    int jump_at = 0;
    int jump_ticks = INT_MAX;      ///< The button is let go then, or once the rise is over.
    std::optional<int> seek = {};  ///< In place of `x`: steers the corner to this x, and stops there.

    /// The input for one tick, given where the controller's body is.
    PlatformerInput input(int tick, const Platformer& controller, Point at) const;
};

/// Where a controller is when it chooses its next manoeuvre.
enum class Footing : std::uint8_t {
    ground,
    brink,  ///< On the last tick before it runs off a ledge.
    ladder,
    air,     ///< At the start of a fall, or of the search.
    flight,  ///< Part way through a manoeuvre, where it could jump again, dash or take a ladder.
};

/// The manoeuvres worth trying. `heading` is the sign of its speed along x.
void list_manoeuvres(const PlatformerSettings& settings, Footing footing, int heading,
                     std::vector<Manoeuvre>& out);

}  // namespace footwork::paths
