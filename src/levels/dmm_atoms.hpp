#pragma once

#include "levels/loader.hpp"

#include <memory_resource>
#include <unordered_map>

namespace footwork::levels {

/// A cursor in a DMM file, which reads the atoms of its dictionary and the values in them.
class DmmScanner {
public:
    DmmScanner(Loader& loader, const Source& source);

    /// Skips blanks and comments, and returns the next character; 0 at the end.
    char peek() {
        while (at_ != end_ && is_blank(*at_)) ++at_;
        if (at_ == end_) return 0;
        return *at_ == '/' ? peek_past_comment() : *at_;
    }
    bool at_end() { return peek() == 0 && at_ == end_; }
    bool take(char wanted) {
        if (peek() != wanted) return false;
        ++at_;
        return true;
    }
    void expect(char wanted);
    /// A run of the characters that names, paths and numbers are made of.
    std::string_view take_name();
    /// The text up to `closer`, which is skipped. With `escapes`, a backslash hides the next character.
    std::string_view take_until(char closer, bool escapes);

    /// Reads a type path and its overrides. Returns its index in Map::prototypes; the same text gives the
    /// same index.
    std::uint32_t take_atom();

    TextPlace here() const { return {source_, {at_, end_}}; }
    [[noreturn]] void fail_expecting(std::string_view wanted);

private:
    char peek_past_comment();
    Properties take_overrides(int depth);
    Property take_value(int depth);
    void take_list(Property& list, int depth);

    Loader& loader_;
    const Source& source_;
    const char* at_;
    const char* end_;
    std::pmr::monotonic_buffer_resource
        known_memory_;  ///< Keeps the table apart from the atoms, and in cache.
    std::pmr::unordered_map<std::string_view, std::uint32_t> known_{&known_memory_};
};

}  // namespace footwork::levels
