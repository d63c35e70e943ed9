#include "levels/mud_scanner.hpp"

#include <algorithm>

namespace footwork::levels {

char MudScanner::peek() {
    while (!rest_.empty() && is_blank(rest_.front())) rest_.remove_prefix(1);
    return rest_.empty() ? '\0' : rest_.front();
}

char MudScanner::letter(const char* what) {
    const char next = peek();
    if (next == '\0') fail_expecting(what);
    rest_.remove_prefix(1);
    return next;
}

std::string_view MudScanner::line() { return trimmed(take_line(rest_)); }

std::string_view MudScanner::peek_line() const {
    std::string_view ahead = rest_;
    return trimmed(take_line(ahead));
}

bool MudScanner::number_follows() const {
    std::size_t at = 0;
    while (at < rest_.size() && (rest_[at] == ' ' || rest_[at] == '\t')) ++at;
    if (at < rest_.size() && rest_[at] == '-') ++at;
    const std::size_t first_digit = at;
    while (at < rest_.size() && is_digit(rest_[at])) ++at;
    return at > first_digit && (at == rest_.size() || is_blank(rest_[at]));
}

std::int64_t MudScanner::digits(const char* what, std::int64_t largest) {
    if (rest_.empty() || !is_digit(rest_.front())) fail_expecting(what);
    std::int64_t value = 0;
    for (; !rest_.empty() && is_digit(rest_.front()); rest_.remove_prefix(1)) {
        if (value > (largest - (rest_.front() - '0')) / 10) fail(std::string(what) + " is too large");
        value = value * 10 + (rest_.front() - '0');
    }
    return value;
}

std::int32_t MudScanner::number(const char* what) {
    for (std::int64_t sum = 0;; rest_.remove_prefix(1)) {
        const char sign = peek();
        if (sign == '-' || sign == '+') rest_.remove_prefix(1);
        sum += digits(what, INT32_MAX) * (sign == '-' ? -1 : 1);
        if (sum > INT32_MAX || sum < INT32_MIN) fail(std::string(what) + " is too large");
        if (!rest_.starts_with('|')) return static_cast<std::int32_t>(sum);
    }
}

std::uint64_t MudScanner::flags() {
    const bool negative = peek() == '-';
    if (negative) rest_.remove_prefix(1);
    const char low = format_ == MudFormat::are ? 'A' : 'a';
    const char high = format_ == MudFormat::are ? 'a' : 'A';
    std::uint64_t bits = 0;
    const std::size_t length = rest_.size();
    while (!rest_.empty() && !is_blank(rest_.front())) {
        const char next = rest_.front();
        if (is_digit(next)) {
            bits |= static_cast<std::uint64_t>(digits("the flags", INT64_MAX));
            continue;
        }
        if (next >= low && next < low + 26) {
            bits |= std::uint64_t{1} << (next - low);
        } else if (next >= high && next < high + 26) {
            bits |= std::uint64_t{1} << (next - high + 26);
        } else if (next != '|') {
            fail_expecting("flags");
        }
        rest_.remove_prefix(1);
    }
    if (rest_.size() == length) fail_expecting("flags");
    return negative ? 0 - bits : bits;
}

std::string_view MudScanner::raw_text(const char* what) {
    if (format_ == MudFormat::are) peek();
    for (std::size_t tilde = rest_.find('~'); tilde != std::string_view::npos;
         tilde = rest_.find('~', tilde + 1)) {
        // tbaMUD allows a tilde inside a line, and ends a text only at one that ends its line.
        const std::size_t after = rest_.find_first_not_of(" \t", tilde + 1);
        const bool ends_line =
            after == std::string_view::npos || rest_[after] == '\n' || rest_[after] == '\r';
        if (format_ != MudFormat::are && !ends_line) continue;
        const std::string_view found = rest_.substr(0, tilde);
        rest_.remove_prefix(tilde + 1);
        return found;
    }
    peek();
    fail(std::string(what) + " is not ended by a ~");
}

std::string MudScanner::text(const char* what) {
    const std::string_view raw = raw_text(what);
    const std::string_view words = trimmed(raw);
    if (words.empty()) return {};
    const auto start = static_cast<std::size_t>(words.data() - raw.data());
    const std::size_t line_start = raw.find_last_of("\r\n", start) + 1;
    std::string clean(raw.substr(line_start, start - line_start + words.size()));
    if (clean.find('\r') == std::string::npos) return clean;
    if (clean.find('\n') == std::string::npos && raw.find('\n') == std::string_view::npos) {
        std::ranges::replace(clean, '\r', '\n');
    }
    std::erase(clean, '\r');
    return clean;
}

void MudScanner::count_record() {
    if (++records_ > max_mud_records) {
        fail("the file has more than the limit of " + std::to_string(max_mud_records) + " records",
             ErrorCode::limit);
    }
}

void MudScanner::fail_expecting(std::string_view what) {
    peek();
    fail("expected " + std::string(what) + ", but found " +
         (rest_.empty() ? "the end of the file" : quote(peek_line())));
}

void MudScanner::fail(std::string_view cause, ErrorCode code) const {
    source_.fail_at(source_.text().size() - rest_.size(), cause, code);
}

}  // namespace footwork::levels
