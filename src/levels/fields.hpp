#pragma once

#include <footwork/levels/load.hpp>

#include "levels/source.hpp"

#include <optional>
#include <string>

namespace footwork::levels {

/// The whole numbers that a field may hold.
struct Range {
    int low = -max_map_coordinate;
    int high = max_map_coordinate;
};
inline constexpr Range size_range{0, max_map_coordinate};
inline constexpr Range cell_size_range{1, max_map_cell_size};
inline constexpr Range id_range{0, 0x7FFFFFFF};

/// `value` as an int. Fails at `place`, naming `key`, if it has a fraction or is out of range.
int to_whole(double value, std::string_view key, Range range, const auto& place) {
    if (value < range.low || value > range.high || value != static_cast<int>(value)) {
        place.fail(quote(key) + " is " + number_text(value) + ", but must be a whole number from " +
                       std::to_string(range.low) + " to " + std::to_string(range.high),
                   value > range.high ? ErrorCode::limit : ErrorCode::bad_file);
    }
    return static_cast<int>(value);
}

/// `value`, unless it is past max_map_coordinate.
double to_coordinate(double value, std::string_view key, const auto& place) {
    if (value < -max_map_coordinate || value > max_map_coordinate) {
        place.fail(quote(key) + " is " + number_text(value) + ", past the limit of " +
                       std::to_string(max_map_coordinate),
                   ErrorCode::limit);
    }
    return value;
}

/// Checked reads for an XML element or JSON object, which supplies number(key) and fail(cause).
template <class Node>
class Fields {
public:
    int whole(const char* key, Range range, int absent) const {
        const std::optional<double> value = self().number(key);
        return value ? to_whole(*value, key, range, self()) : absent;
    }
    int required_whole(const char* key, Range range) const {
        const std::optional<double> value = self().number(key);
        if (!value) self().fail(quote(key) + " is missing");
        return to_whole(*value, key, range, self());
    }
    double real(const char* key, double absent = 0) const {
        return to_coordinate(self().number(key).value_or(absent), key, self());
    }

private:
    Fields() = default;
    friend Node;
    const Node& self() const { return static_cast<const Node&>(*this); }
};

}  // namespace footwork::levels
