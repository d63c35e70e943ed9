#include "rooms/words.hpp"

#include <algorithm>

namespace footwork::detail {
namespace {

bool has_word(std::string_view text, std::string_view word) {
    while (!text.empty()) {
        if (same_ignoring_case(take_word(text), word)) return true;
    }
    return false;
}

}  // namespace

bool same_ignoring_case(std::string_view a, std::string_view b) {
    const auto lower = [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    };
    return std::ranges::equal(a, b, {}, lower, lower);
}

std::string_view take_word(std::string_view& text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    const std::string_view word = text.substr(0, text.find_first_of(blanks));
    text.remove_prefix(word.size());
    return word;
}

bool answers_to(const ThingLabels& labels, std::string_view words) {
    std::string_view word = take_word(words);
    if (word.empty()) return false;
    for (; !word.empty(); word = take_word(words)) {
        if (!has_word(labels.name, word) && !has_word(labels.keywords, word)) return false;
    }
    return true;
}

}  // namespace footwork::detail
