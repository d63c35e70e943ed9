#include <gtest/gtest.h>

#include "tests/world/random_play.hpp"

namespace footwork {
namespace {

TEST(PerPixelModel, AgreesOnRandomScenes) {
    std::uint64_t moves = 0;
    for (std::uint64_t seed = 1; seed <= 150; ++seed) {
        RandomPlay play(seed);
        play.play(250);
        play.finish();
        moves += play.moves();
    }
    EXPECT_GT(moves, 30'000U);
}

}  // namespace
}  // namespace footwork
