#include <footwork/characters/clock.hpp>
#include <footwork/geometry/state.hpp>

#include "characters/numbers.hpp"

namespace footwork {
namespace {

// Of a tick. Frames of 1/144 s add up to a hair under a second, which must still be all of its ticks.
constexpr double clock_slack = 1e-6;

}  // namespace

TickClock::TickClock(double ticks_per_second, double longest_frame)
    : ticks_per_second_(ticks_per_second), longest_frame_(longest_frame) {
    characters::require_positive(ticks_per_second, "ticks_per_second");
    characters::require_positive(longest_frame, "longest_frame");
    characters::require_range(ticks_per_second * longest_frame, 0, character_limits::ticks,
                              "ticks_per_second times longest_frame");
}

int TickClock::advance(double seconds) {
    require_finite(seconds, "seconds");
    if (seconds < 0) fail(ErrorCode::invalid_argument, "seconds must be at least 0");
    owed_ += std::min(seconds, longest_frame_) * ticks_per_second_;
    const int due = static_cast<int>(owed_ + clock_slack);
    owed_ -= due;
    ticks_ += due;
    return due;
}

void TickClock::write_state(StateWriter& field) const {
    field("ticks_per_second", ticks_per_second_);
    field("longest_frame", longest_frame_);
    field("owed", owed_);
    field("ticks", ticks_);
}

void TickClock::read_state(StateReader& field) {
    const auto rate = field.get<double>("ticks_per_second");
    const auto longest_frame = field.get<double>("longest_frame");
    TickClock read;
    characters::require_of_save([&] { read = TickClock(rate, longest_frame); });
    field("owed", read.owed_);
    field("ticks", read.ticks_);
    StateReader::require(read.owed_ > -2 * clock_slack && read.owed_ < 1, "owed");
    StateReader::require(read.ticks_ >= 0 && read.ticks_ < std::int64_t{1} << 62U, "ticks");
    *this = read;
}

}  // namespace footwork
