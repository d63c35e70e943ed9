#include <algorithm>
#include <array>
#include <string>

#include <footwork/geometry/error.hpp>
#include <footwork/rooms/directions.hpp>

#include "rooms/words.hpp"

namespace footwork {
namespace {

struct DirectionWords {
    std::array<std::string_view, 3> spellings;  // the full name first
    RoomDirection opposite;
};

constexpr std::array<DirectionWords, 10> direction_words{{
    {{"north", "n"}, RoomDirection::south},
    {{"east", "e"}, RoomDirection::west},
    {{"south", "s"}, RoomDirection::north},
    {{"west", "w"}, RoomDirection::east},
    {{"up", "u"}, RoomDirection::down},
    {{"down", "d"}, RoomDirection::up},
    {{"northwest", "nw", "north-west"}, RoomDirection::southeast},
    {{"northeast", "ne", "north-east"}, RoomDirection::southwest},
    {{"southeast", "se", "south-east"}, RoomDirection::northwest},
    {{"southwest", "sw", "south-west"}, RoomDirection::northeast},
}};

/// Takes the longest name of a direction off the front of `text`.
RoomDirection take_direction(std::string_view& text) {
    RoomDirection found = RoomDirection::none;
    std::size_t length = 0;
    for (std::size_t index = 0; index < direction_words.size(); ++index) {
        for (const std::string_view spelling : direction_words[index].spellings) {
            if (spelling.size() > length &&
                detail::same_ignoring_case(text.substr(0, spelling.size()), spelling)) {
                found = static_cast<RoomDirection>(index);
                length = spelling.size();
            }
        }
    }
    text.remove_prefix(length);
    return found;
}

bool skip_any_of(std::string_view& text, std::string_view characters) {
    text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
    return !text.empty();
}

/// Takes a count off the front of `text`: 1 if there is none, and just past the limit if it is larger.
std::size_t take_count(std::string_view& text) {
    const auto at_digit = [&] { return !text.empty() && text.front() >= '0' && text.front() <= '9'; };
    if (!at_digit()) return 1;
    std::size_t count = 0;
    for (; at_digit(); text.remove_prefix(1)) {
        count = std::min(count * 10 + static_cast<std::size_t>(text.front() - '0'), max_speedwalk_steps + 1);
    }
    return count;
}

}  // namespace

std::string_view direction_name(RoomDirection direction) {
    if (direction >= RoomDirection::none) return {};
    return direction_words[static_cast<std::size_t>(direction)].spellings[0];
}

RoomDirection opposite(RoomDirection direction) {
    if (direction >= RoomDirection::none) return RoomDirection::none;
    return direction_words[static_cast<std::size_t>(direction)].opposite;
}

RoomDirection parse_room_direction(std::string_view word) {
    const RoomDirection direction = take_direction(word);
    return word.empty() ? direction : RoomDirection::none;
}

std::vector<RoomDirection> parse_speedwalk(std::string_view text) {
    std::vector<RoomDirection> steps;
    while (skip_any_of(text, " \t\r\n,;")) {
        const std::string_view leg = text.substr(0, 20);
        const std::size_t count = take_count(text);
        skip_any_of(text, " \t");
        const RoomDirection direction = take_direction(text);
        if (direction == RoomDirection::none || count == 0) {
            const std::string cause = count == 0 ? "a count of 0" : "no direction";
            fail(ErrorCode::invalid_argument,
                 "the speedwalk has " + cause + " at \"" + printable(leg) + "\"");
        }
        if (steps.size() + count > max_speedwalk_steps) {
            fail(ErrorCode::limit,
                 "a speedwalk may have " + std::to_string(max_speedwalk_steps) + " steps at most");
        }
        steps.insert(steps.end(), count, direction);
    }
    if (steps.empty()) fail(ErrorCode::invalid_argument, "the speedwalk has no steps");
    return steps;
}

}  // namespace footwork
