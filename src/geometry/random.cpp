#include <footwork/geometry/error.hpp>
#include <footwork/geometry/random.hpp>

namespace footwork {

int Random::between(int low, int high) {
    if (low > high) fail(ErrorCode::invalid_argument, "Random::between: low is above high");
    const auto count = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
    // The top 32 bits of a 64 by 32 bit product, whose bias is below 2^-32.
    const std::uint64_t bits = next();
    const std::uint64_t scaled = ((bits >> 32U) * count + ((bits & 0xFFFFFFFFU) * count >> 32U)) >> 32U;
    return static_cast<int>(low + static_cast<std::int64_t>(scaled));
}

int Random::below(int count) {
    if (count < 1) fail(ErrorCode::invalid_argument, "Random::below: count is below 1");
    return between(0, count - 1);
}

double Random::unit() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

}  // namespace footwork
