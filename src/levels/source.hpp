#pragma once

#include <footwork/geometry/error.hpp>
#include <footwork/levels/files.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace footwork::levels {

/// A file's text with its name, for errors that say where. It views both and owns neither.
class Source {
public:
    /// Drops a UTF-8 byte order mark. Fails past max_file_bytes, and on UTF-16.
    Source(std::string_view path, std::string_view bytes);

    std::string_view path() const { return path_; }
    std::string_view text() const { return text_; }

    /// Fails if a file of that size is past max_file_bytes.
    void check_size(std::uintmax_t bytes) const;

    /// The line, from 1, of a byte of text(). It counts from the start, so it is for errors only.
    std::size_t line_of(std::size_t offset) const;

    /// "path: place: cause", made printable.
    std::string message(std::string_view place, std::string_view cause) const;
    /// Fails with "path: cause".
    [[noreturn]] void fail(std::string_view cause, ErrorCode code = ErrorCode::bad_file) const;
    /// Fails with "path: place: cause".
    [[noreturn]] void fail_in(std::string_view place, std::string_view cause,
                              ErrorCode code = ErrorCode::bad_file) const;
    /// Fails with "path: line N: cause", for a byte of text().
    [[noreturn]] void fail_at(std::size_t offset, std::string_view cause,
                              ErrorCode code = ErrorCode::bad_file) const;

private:
    std::string_view path_;
    std::string_view text_;
};

/// A file's bytes. Fails with `io` if it is not there.
std::string read_required(const Files& files, const std::string& path);

/// A file's words for a message: in quotes, and cut short if long. Source makes them printable.
std::string quote(std::string_view text);

/// The path without its last part; "" if it has one part.
std::string_view folder_of(std::string_view path);
/// The last part of a path.
std::string_view file_name_of(std::string_view path);
/// The last part of a path, without its extension.
std::string_view stem_of(std::string_view path);
/// What follows the last dot of the last part, in lower case.
std::string extension_of(std::string_view path);
/// The path that `reference` means when it stands in the file `holder`.
std::string resolve_path(std::string_view holder, std::string_view reference);

constexpr bool is_blank(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr char lower_case(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + ('a' - 'A')) : c; }

/// Equality that ignores the case of ASCII letters.
bool same_letters(std::string_view a, std::string_view b);
/// The text without blanks at either end.
std::string_view trimmed(std::string_view text);
/// Removes the first line from `rest` (ended by LF, CRLF or CR), and returns it without its end.
std::string_view take_line(std::string_view& rest);
/// Removes the first run of non-blanks from `rest`, and returns it; empty at the end.
std::string_view take_word(std::string_view& rest);
/// The finite decimal number that is all of `text`, whatever the locale.
std::optional<double> to_number(std::string_view text);
/// The shortest text that reads back as `value`.
std::string number_text(double value);

}  // namespace footwork::levels
