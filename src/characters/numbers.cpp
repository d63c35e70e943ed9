#include "characters/numbers.hpp"

#include <string>

namespace footwork::characters {

void require_range(double value, double least, double most, std::string_view name) {
    require_finite(value, name);
    if (value >= least && value <= most) return;
    const bool low = value < least;
    fail(low && least >= 0 ? ErrorCode::invalid_argument : ErrorCode::limit,
         std::string(name) + (low ? " must be at least " : " must be at most ") +
             std::to_string(static_cast<long long>(low ? least : most)));
}

void require_share(double value, std::string_view name) {
    if (value >= 0 && value <= 1) return;
    fail(ErrorCode::invalid_argument, std::string(name) + " must be from 0 to 1");
}

void require_positive(double value, std::string_view name) {
    require_finite(value, name);
    if (value <= 0) fail(ErrorCode::invalid_argument, std::string(name) + " must be above 0");
}

void require_speed(double value, std::string_view name) {
    require_range(value, 0, character_limits::speed, name);
}

void require_reach(int pixels, std::string_view name) {
    require_range(pixels, 0, character_limits::reach, name);
}

void require_ticks(int ticks, std::string_view name) {
    require_range(ticks, 0, character_limits::ticks, name);
}

void require_velocity(Vec2 velocity) {
    require_range(velocity.x, -character_limits::speed, character_limits::speed, "velocity.x");
    require_range(velocity.y, -character_limits::speed, character_limits::speed, "velocity.y");
}

Rescale::Rescale(double tile_size, double ticks_per_second)
    : space_(tile_size / 32), time_(ticks_per_second / 40) {
    require_positive(tile_size, "tile_size");
    require_positive(ticks_per_second, "ticks_per_second");
}

int Rescale::rounded(int value, double scale) {
    // Too large a result is left just past the limit, for the controller to refuse by name.
    return value <= 0 ? value : nearest_pixel(std::clamp(value * scale, 1.0, character_limits::ticks + 1.0));
}

}  // namespace footwork::characters
