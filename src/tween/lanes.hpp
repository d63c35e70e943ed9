// The batched path. A single leg with a built-in curve spends the inside of each pass as one row of the
// lane for its curve and its type, where a step is a few loops with no branch and no call.
#pragma once

#include "tween/player.hpp"

namespace footwork::tween {

class Lanes {
public:
    /// Gives the player a row, if it can have one. It has just been evaluated strictly between its ends.
    void admit(Player& player, std::uint32_t slot);
    /// Hands the row's time and value back to its player, and removes the row.
    void release(Player& player, std::vector<Player>& players);
    /// Moves every row on and writes its value. A row that reaches the end of its pass is not written;
    /// its slot is added to `expired`.
    void advance(double time, std::vector<std::uint32_t>& expired);

    double time_of(const Player& player) const { return lanes_[player.lane].rows[player.row].time; }
    Vec2 value_of(const Player& player) const { return lanes_[player.lane].extras[player.row].value; }

private:
    /// One cache line.
    struct Row {
        double time;
        double rate;
        double origin;
        double span;  ///< Negative on a pass that runs backwards.
        double until;
        double from;
        double to;
        void* place;
    };
    /// What a number behind a pointer does not need at each step.
    struct Extra {
        double from_y;
        double to_y;
        Vec2 value;
        std::uint32_t slot;
    };
    struct Lane {
        ease::Curve curve;
        detail::Sink sink;
        std::vector<Row> rows{};
        std::vector<Extra> extras{};
    };

    template <detail::Sink To>
    static void advance_lane(Lane& lane, double time, std::vector<std::uint32_t>& expired);

    std::vector<Lane> lanes_;
};

}  // namespace footwork::tween
