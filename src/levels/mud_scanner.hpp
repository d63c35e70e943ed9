#pragma once

#include <footwork/levels/mud.hpp>

#include <cstdint>
#include <string>
#include <string_view>

#include "levels/source.hpp"

namespace footwork::levels {

/// Reads the tokens that the Diku family's files share. Each `what` names the token for an error.
class MudScanner {
public:
    MudScanner(const Source& source, MudFormat format)
        : source_(source), rest_(source.text()), format_(format) {}

    MudFormat format() const { return format_; }
    /// The next character that is not blank, without taking it; 0 at the end of the file.
    char peek();
    /// The character after that one, or 0.
    char peek_second() { return peek() != '\0' && rest_.size() > 1 ? rest_[1] : '\0'; }
    char letter(const char* what);
    /// The next run of non-blanks.
    std::string_view word() { return take_word(rest_); }
    /// The rest of this line, trimmed.
    std::string_view line();
    /// The same, without taking it.
    std::string_view peek_line() const;
    /// Whether a whole number comes next on this line.
    bool number_follows() const;
    /// A whole number, or the sum of several joined by bars.
    std::int32_t number(const char* what);
    /// A number, or letters that stand for bits in this format's order.
    std::uint64_t flags();
    /// Text up to its tilde, as it stands in the file.
    std::string_view raw_text(const char* what);
    /// The same without carriage returns, leading blank lines or trailing blanks.
    std::string text(const char* what);
    /// The same without any leading blanks.
    std::string name(const char* what) { return std::string(trimmed(raw_text(what))); }
    /// Counts a record against `max_mud_records`.
    void count_record();

    /// Fails with "expected `what`", and says what is there instead.
    [[noreturn]] void fail_expecting(std::string_view what);
    [[noreturn]] void fail(std::string_view cause, ErrorCode code = ErrorCode::bad_file) const;

private:
    std::int64_t digits(const char* what, std::int64_t largest);

    const Source& source_;
    std::string_view rest_;
    MudFormat format_;
    std::size_t records_ = 0;
};

// Each reads to the end of its part of a file, and adds to `area`. They are in mud_read.cpp.
void read_are(MudScanner& in, MudArea& area);
void read_wld(MudScanner& in, MudArea& area);
void read_zon(MudScanner& in, MudArea& area);

}  // namespace footwork::levels
