// The colours of every picture that the project draws.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace footwork::picture {

struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    /// The same colour, see-through: `opacity` is from 0 to 1.
    constexpr Colour faded(double opacity) const {
        return {red, green, blue, static_cast<std::uint8_t>(alpha * opacity)};
    }
    friend constexpr bool operator==(Colour, Colour) = default;
};

namespace palette {

inline constexpr Colour paper{250, 248, 243};
inline constexpr Colour ink{34, 39, 51};
inline constexpr Colour muted{120, 126, 138};
inline constexpr Colour grid{226, 223, 215};
inline constexpr Colour solid{72, 82, 104};

// From Okabe and Ito's set, which stays distinct under the common kinds of colour blindness.
inline constexpr Colour blue{0, 114, 178};
inline constexpr Colour red{213, 94, 0};
inline constexpr Colour green{0, 158, 115};
inline constexpr Colour orange{230, 159, 0};
inline constexpr Colour purple{204, 121, 167};
inline constexpr Colour sky{86, 180, 233};

/// A colour for each of several lines or things; they repeat after six.
constexpr Colour series(std::size_t index) {
    constexpr std::array colours{blue, red, green, orange, purple, sky};
    return colours[index % colours.size()];
}

}  // namespace palette
}  // namespace footwork::picture
