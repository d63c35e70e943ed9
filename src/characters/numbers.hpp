// Arithmetic and range checks that the controllers share.
#pragma once

#include <algorithm>
#include <cmath>
#include <footwork/characters/limits.hpp>
#include <footwork/geometry/box.hpp>
#include <footwork/geometry/error.hpp>
#include <footwork/geometry/math.hpp>
#include <string_view>

namespace footwork::characters {

// Moves a value toward a target by at most `rate`.
inline double approach(double value, double target, double rate) {
    return std::min(std::max(target, value - rate), value + rate);
}

// The whole pixels of a distance. The rest joins `fraction`, which carries once it is beyond a half.
inline int take_pixels(double distance, double& fraction) {
    if (const int whole = static_cast<int>(distance); whole == distance) return whole;
    const double total = distance + fraction;
    int pixels = static_cast<int>(total);
    pixels += static_cast<int>(total - pixels > 0.5) - static_cast<int>(total - pixels < -0.5);
    fraction = total - pixels;
    return pixels;
}

inline double within_speed_limit(double speed) {
    return std::clamp<double>(speed, -character_limits::speed, character_limits::speed);
}

// False for NaN.
inline bool is_within(Vec2 value, double most) {
    return std::abs(value.x) <= most && std::abs(value.y) <= most;
}

inline bool is_duration(int ticks) { return ticks >= 0 && ticks <= character_limits::ticks; }

inline int nearest_pixel(double value) { return static_cast<int>(std::floor(value + 0.5)); }

// Each fails naming the value: with `limit` when it is too large, otherwise with `invalid_argument`.
void require_range(double value, double least, double most, std::string_view name);
void require_share(double value, std::string_view name);
void require_positive(double value, std::string_view name);
void require_speed(double value, std::string_view name);
void require_reach(int pixels, std::string_view name);
void require_ticks(int ticks, std::string_view name);
void require_velocity(Vec2 velocity);

inline void require_input(double x, double y) {
    if (std::isfinite(x + y)) return;
    require_finite(x, "input.x");
    require_finite(y, "input.y");
}

// Runs the checks of a constructor on what was read from a save, so that a failure is a `bad_file`.
template <class Check>
void require_of_save(const Check& check) {
#if defined(__cpp_exceptions)
    try {
        check();
    } catch (const Error& error) {
        fail(ErrorCode::bad_file, error.what());
    }
#else
    check();
#endif
}

// Converts settings made for 32 px tiles and 40 ticks a second.
class Rescale {
public:
    Rescale(double tile_size, double ticks_per_second);

    double length(double pixels) const { return pixels * space_; }
    double speed(double value) const { return value * space_ / time_; }
    double acceleration(double value) const { return speed(value) / time_; }
    double duration(double value) const { return value * time_; }
    // What was on stays on.
    int reach(int pixels) const { return rounded(pixels, space_); }
    int ticks(int value) const { return rounded(value, time_); }

private:
    static int rounded(int value, double scale);

    double space_;
    double time_;
};

}  // namespace footwork::characters
