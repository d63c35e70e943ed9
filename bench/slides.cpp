// The unit in which other modules' targets are stated.
#include <fmt/core.h>

#include "bench/harness.hpp"
#include "scenes/crowd.hpp"

namespace footwork::bench {

Contender slides(double count) {
    static scenes::Crowd crowd;
    return {count == 1 ? "1 slide" : fmt::format("{:g} slides", count),
            static_cast<double>(crowd.movers.size()) / count, [] { crowd.tick(); }, 1};
}

}  // namespace footwork::bench
