#include "levels/json.hpp"

#include "levels/loader.hpp"

#include <nlohmann/json.hpp>

#include <array>

namespace footwork::levels {

/// Receives nlohmann/json's SAX events.
class JsonDocument::Builder {
public:
    explicit Builder(JsonDocument& document) : document_(document) {}

    bool null() { return add(JsonKind::null, 0); }
    bool boolean(bool value) { return add(JsonKind::boolean, value ? 1 : 0); }
    bool number_integer(std::int64_t value) { return add(JsonKind::number, static_cast<double>(value)); }
    bool number_unsigned(std::uint64_t value) { return add(JsonKind::number, static_cast<double>(value)); }
    bool number_float(double value, const std::string& /*text*/) { return add(JsonKind::number, value); }
    static bool binary(const nlohmann::json::binary_t& /*bytes*/) { return false; }
    bool string(const std::string& text) {
        add(JsonKind::string, 0);
        document_.entries_.back().span = {store(text), static_cast<std::uint32_t>(text.size())};
        return true;
    }
    bool key(const std::string& name) {
        next_.key = store(name);
        next_.key_size = static_cast<std::uint32_t>(name.size()) & 0xFFFFFFF;
        return true;
    }
    bool start_object(std::size_t /*size*/) { return open(JsonKind::object); }
    bool start_array(std::size_t /*size*/) { return open(JsonKind::array); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    [[noreturn]] bool parse_error(std::size_t position, const std::string& /*token*/,
                                  const nlohmann::json::exception& error) const {
        // The library's message is "[code] parse error at line and column: cause; last read: token".
        std::string_view cause = error.what();
        cause.remove_prefix(cause.find("] ") + 2);
        if (cause.starts_with("parse error")) cause.remove_prefix(cause.find(": ") + 2);
        cause = cause.substr(0, std::min<std::size_t>(cause.find("; last read"), 200));
        const bool at_end = position > document_.source_.text().size();
        document_.source_.fail_at(position == 0 ? 0 : position - 1,
                                  (at_end ? "the JSON is cut short: " : "bad JSON: ") + std::string(cause));
    }

    /// Fails, naming the outermost key that is still open.
    [[noreturn]] void fail(std::string_view cause, ErrorCode code) const {
        const Entry& outer = document_.entries_[open_.size() > 1 ? open_[1].entry : 0];
        const std::string_view name = std::string_view(document_.strings_).substr(outer.key, outer.key_size);
        document_.source_.fail_in(name.empty() ? "at the top" : "under " + quote(name), cause, code);
    }

private:
    struct Open {
        std::uint32_t entry;
        std::uint32_t siblings;
    };

    std::uint32_t store(const std::string& text) {
        document_.strings_ += text;
        return static_cast<std::uint32_t>(document_.strings_.size() - text.size());
    }
    bool add(JsonKind kind, double number) {
        if (document_.entries_.size() == max_json_values) {
            fail("there are more values than the limit of " + std::to_string(max_json_values),
                 ErrorCode::limit);
        }
        next_.kind = static_cast<std::uint32_t>(kind) & 0xF;
        next_.number = number;
        document_.entries_.push_back(next_);
        next_.key_size = 0;
        ++children_;
        return true;
    }
    bool open(JsonKind kind) {
        add(kind, 0);
        open_.push_back({static_cast<std::uint32_t>(document_.entries_.size() - 1), children_});
        check_nesting(static_cast<int>(open_.size()), *this);
        children_ = 0;
        return true;
    }
    bool close() {
        const Open closed = open_.back();
        open_.pop_back();
        document_.entries_[closed.entry].span = {
            static_cast<std::uint32_t>(document_.entries_.size()) - closed.entry, children_};
        children_ = closed.siblings;
        return true;
    }

    JsonDocument& document_;
    Entry next_;
    std::vector<Open> open_;
    std::uint32_t children_ = 0;
};

JsonDocument::JsonDocument(const Source& source) : source_(source) {
    const std::string_view text = source.text();
    // Growing a very large array would hold two copies of it.
    entries_.reserve(text.size() > max_json_values / 2 ? std::min(text.size() / 2, max_json_values)
                                                       : text.size() / 8);
    Builder builder(*this);
    nlohmann::json::sax_parse(text.data(), text.data() + text.size(), &builder);
}

Json Json::operator[](std::string_view name) const {
    if (*this) expect(JsonKind::object);
    for (const Json member : *this) {
        if (member.key() == name) return member;
    }
    return {document_, nullptr};
}

std::optional<double> Json::number(std::string_view name) const {
    const Json member = (*this)[name];
    return member ? std::optional(member.as_number()) : std::nullopt;
}

std::string_view Json::text(std::string_view name) const {
    const Json member = (*this)[name];
    return member ? member.as_text() : std::string_view();
}

bool Json::flag(std::string_view name, bool absent) const {
    const Json member = (*this)[name];
    return member ? member.as_flag() : absent;
}

Json Json::array(std::string_view name) const {
    const Json member = (*this)[name];
    return member ? member.expect(JsonKind::array) : member;
}

Json Json::required(std::string_view name, JsonKind wanted) const {
    const Json member = (*this)[name];
    if (!member) fail(quote(name) + " is missing");
    return member.expect(wanted);
}

std::string Json::message(std::string_view cause) const {
    std::string place;
    for (Json at(*document_); entry_ != nullptr && at.entry_ != entry_;) {
        std::size_t index = 0;
        Iterator child = at.begin();
        for (; child.entry->next() <= entry_; ++child) ++index;
        if (at.kind() == JsonKind::array) {
            place += "[" + std::to_string(index) + "]";
        } else {
            place.append(place.empty() ? "" : ".").append((*child).key().substr(0, 100));
        }
        at = *child;
    }
    return source().message("at " + (place.empty() ? "the top" : place), cause);
}

void Json::fail(std::string_view cause, ErrorCode code) const { footwork::fail(code, message(cause)); }

void Json::fail_kind(JsonKind wanted) const {
    constexpr std::array names{"null", "true or false", "a number", "a string", "an array", "an object"};
    fail(std::string("expected ") + names[static_cast<int>(wanted)] + ", but found " +
         names[static_cast<int>(kind())]);
}

Property plain_property(Loader& loader, const Json& value) {
    loader.spend(sizeof(Property), value);
    Property property;
    if (!value) return property;
    switch (value.kind()) {
        case JsonKind::boolean: return {.type = PropertyType::boolean, .number = value.as_flag() ? 1.0 : 0.0};
        case JsonKind::number: return {.type = PropertyType::number, .number = value.as_number()};
        case JsonKind::string: return {.type = PropertyType::text, .text = std::string(value.as_text())};
        default: break;
    }
    property.type = value.kind() == JsonKind::array ? PropertyType::list : PropertyType::record;
    for (const Json member : value) {
        property.members.emplace_back(plain_property(loader, member)).name = member.key();
    }
    return property;
}

}  // namespace footwork::levels
