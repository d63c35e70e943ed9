#pragma once

#include <cstdint>

namespace footwork {

class StateReader;
class StateWriter;

/// Turns the time that frames take into whole ticks, so that the frame rate never changes the game. It
/// reads no clock itself.
class TickClock {
public:
    /// A frame that took over `longest_frame` seconds counts as that long, so a stall is not made up for.
    /// Fails unless both are above 0, with at most 2^20 ticks in such a frame.
    explicit TickClock(double ticks_per_second = 40, double longest_frame = 0.25);

    /// Adds a frame's seconds, and returns how many ticks to run now. Fails on NaN or a negative time.
    int advance(double seconds);
    /// How far the time is into the next tick, from 0 to below 1. Draw that share of the way from the
    /// positions before the last tick to those after it.
    double fraction() const { return owed_ > 0 ? owed_ : 0; }
    /// All the ticks that it has given.
    std::int64_t ticks() const { return ticks_; }
    double ticks_per_second() const { return ticks_per_second_; }

    void write_state(StateWriter& field) const;
    void read_state(StateReader& field);

private:
    double ticks_per_second_;
    double longest_frame_;
    double owed_ = 0;  // ticks; a hair below 0 after one was given early
    std::int64_t ticks_ = 0;
};

}  // namespace footwork
