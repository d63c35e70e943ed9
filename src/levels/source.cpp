#include "levels/source.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>

namespace footwork::levels {

Source::Source(std::string_view path, std::string_view bytes) : path_(path), text_(bytes) {
    check_size(bytes.size());
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        fail("the file is UTF-16; save it as UTF-8", ErrorCode::unsupported);
    }
    if (bytes.starts_with("\xEF\xBB\xBF")) text_.remove_prefix(3);
}

void Source::check_size(std::uintmax_t bytes) const {
    if (bytes > max_file_bytes) {
        fail("the file is larger than the limit of " + std::to_string(max_file_bytes >> 20) + " MB",
             ErrorCode::limit);
    }
}

std::size_t Source::line_of(std::size_t offset) const {
    const std::string_view before = text_.substr(0, offset);
    const char line_end = text_.find('\n') == std::string_view::npos ? '\r' : '\n';
    return 1 + std::count(before.begin(), before.end(), line_end);
}

std::string Source::message(std::string_view place, std::string_view cause) const {
    return printable(std::string(path_).append(": ").append(place).append(": ").append(cause));
}

void Source::fail(std::string_view cause, ErrorCode code) const {
    footwork::fail(code, printable(std::string(path_).append(": ").append(cause)));
}

void Source::fail_in(std::string_view place, std::string_view cause, ErrorCode code) const {
    footwork::fail(code, message(place, cause));
}

void Source::fail_at(std::size_t offset, std::string_view cause, ErrorCode code) const {
    fail_in("line " + std::to_string(line_of(offset)), cause, code);
}

std::string read_required(const Files& files, const std::string& path) {
    std::optional<std::string> bytes = files.read ? files.read(path) : std::nullopt;
    if (!bytes) Source(path, {}).fail("there is no such file", ErrorCode::io);
    return std::move(*bytes);
}

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 100;
    return std::string("\"").append(text.substr(0, longest)).append(text.size() > longest ? "...\"" : "\"");
}

std::string_view file_name_of(std::string_view path) {
    std::size_t first = path.size();
    while (first > 0 && path[first - 1] != '/' && path[first - 1] != '\\') --first;
    return path.substr(first);
}

std::string_view folder_of(std::string_view path) {
    const std::size_t with_slash = path.size() - file_name_of(path).size();
    return path.substr(0, with_slash > 1 ? with_slash - 1 : with_slash);
}

std::string_view stem_of(std::string_view path) {
    const std::string_view name = file_name_of(path);
    return name.substr(0, name.rfind('.'));
}

std::string extension_of(std::string_view path) {
    const std::string_view name = file_name_of(path);
    const std::size_t dot = name.rfind('.');
    std::string extension(dot == std::string_view::npos ? "" : name.substr(dot + 1));
    std::transform(extension.begin(), extension.end(), extension.begin(), lower_case);
    return extension;
}

std::string resolve_path(std::string_view holder, std::string_view reference) {
    const bool absolute = reference.starts_with('/') || (reference.size() > 1 && reference[1] == ':');
    std::string whole(holder.substr(0, absolute ? 0 : holder.size() - file_name_of(holder).size()));
    whole += reference;
    std::replace(whole.begin(), whole.end(), '\\', '/');

    // The leading slashes stay as they are: two of them name a Windows share.
    const std::size_t root = std::min(whole.find_first_not_of('/'), whole.size());
    std::string path = whole.substr(0, root);
    int removable = 0;
    for (std::size_t start = root; start < whole.size();) {
        const std::size_t end = std::min(whole.find('/', start), whole.size());
        const std::string_view part = std::string_view(whole).substr(start, end - start);
        start = end + 1;
        if (part.empty() || part == ".") continue;
        if (part == ".." && removable > 0) {
            const std::size_t slash = path.rfind('/');
            path.resize(slash == std::string::npos ? 0 : std::max(slash, root));
            --removable;
            continue;
        }
        if (path.size() > root) path += '/';
        path += part;
        if (part != "..") ++removable;
    }
    return path;
}

bool same_letters(std::string_view a, std::string_view b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](char x, char y) { return lower_case(x) == lower_case(y); });
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return text;
}

std::string_view take_line(std::string_view& rest) {
    std::size_t end = 0;
    while (end < rest.size() && rest[end] != '\n' && rest[end] != '\r') ++end;
    const std::string_view line = rest.substr(0, end);
    rest.remove_prefix(end);
    if (rest.starts_with('\r')) rest.remove_prefix(1);
    if (rest.starts_with('\n')) rest.remove_prefix(1);
    return line;
}

std::string_view take_word(std::string_view& rest) {
    while (!rest.empty() && is_blank(rest.front())) rest.remove_prefix(1);
    std::size_t end = 0;
    while (end < rest.size() && !is_blank(rest[end])) ++end;
    const std::string_view word = rest.substr(0, end);
    rest.remove_prefix(end);
    return word;
}

std::optional<double> to_number(std::string_view text) {
    // Most numbers in a level are short whole ones, which need no rounding.
    if (!text.empty() && text.size() < 16) {
        std::int64_t whole = 0;
        std::size_t digits = 0;
        for (; digits < text.size() && is_digit(text[digits]); ++digits) {
            whole = whole * 10 + (text[digits] - '0');
        }
        if (digits == text.size()) return static_cast<double>(whole);
    }
    double value = 0;
    const char* last = text.data() + text.size();
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != last || !std::isfinite(value)) return std::nullopt;
    return value;
}

std::string number_text(double value) {
    constexpr double exact_limit = 1e15;
    if (std::abs(value) < exact_limit && value == std::floor(value)) {
        return std::to_string(static_cast<std::int64_t>(value));
    }
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr};
}

}  // namespace footwork::levels
