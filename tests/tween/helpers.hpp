#pragma once

#include <gmock/gmock.h>

#include <cmath>
#include <footwork/tween.hpp>

#include "tests/saves/helpers.hpp"

namespace footwork {

inline auto refuses(const std::string& words) { return fails_with(ErrorCode::invalid_argument, words); }

/// What `read` gives after each of some ticks.
template <class Read>
auto each_tick(Tweens& tweens, int ticks, Read read) {
    std::vector<decltype(read())> values;
    for (int tick = 0; tick < ticks; ++tick) {
        tweens.advance(1);
        values.push_back(read());
    }
    return values;
}

}  // namespace footwork
