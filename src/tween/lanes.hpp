// The batched path. A single leg with a built-in curve spends the inside of each pass as one row of the
// lane for its curve and its type, where a step is a few loops with no branch and no call.
#pragma once

#include <array>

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

    double time_of(const Player& player) const { return lanes_[player.lane].numbers[Lane::time][player.row]; }
    Vec2 value_of(const Player& player) const { return lanes_[player.lane].values[player.row]; }

private:
    /// Columns, so that a step reads only those that its type needs and writes only the times.
    struct Lane {
        /// `span` is the duration, negative on a pass that runs backwards.
        enum Number { time, rate, origin, span, until, from, to, from_y, to_y, number_count };

        ease::Curve curve;
        detail::Sink sink;
        std::size_t scaled = 0;  ///< Rows whose rate is not 1.
        std::array<std::vector<double>, number_count> numbers{};
        std::vector<void*> places{};
        std::vector<Vec2> values{};
        std::vector<std::uint32_t> slots{};

        /// How many of `numbers` it uses.
        std::size_t columns() const {
            return sink == detail::Sink::vec2 || sink == detail::Sink::owned ? number_count : from_y;
        }
    };

    template <detail::Sink To>
    static void advance_lane(Lane& lane, double time, std::vector<std::uint32_t>& expired);

    std::vector<Lane> lanes_;
};

}  // namespace footwork::tween
