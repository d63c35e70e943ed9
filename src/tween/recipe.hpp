#pragma once

#include <footwork/tween/ease.hpp>

#include <array>
#include <vector>

namespace footwork::detail {

/// A curve that is not built in, kept as data so that it can be saved.
struct EaseRecipe {
    enum class Kind : std::uint8_t { power, bezier, steps, out, in_out, custom };
    static constexpr int max_size = 64;

    Kind kind = Kind::power;
    std::array<double, 4> numbers{};
    std::vector<Ease> inner{};
    std::function<double(double)> function{};
    std::string name{};

    /// How many curves it is made of, itself included.
    int size() const;
    /// What is wrong with it, or null.
    const char* problem() const;
};

}  // namespace footwork::detail
