#pragma once

#include "levels/fields.hpp"
#include "levels/source.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace footwork::levels {

enum class JsonKind : std::uint8_t { null, boolean, number, string, array, object };

/// A JSON file, parsed by nlohmann/json into one flat array in document order. That allocates nothing for
/// each value, and lets the limits apply while parsing.
class JsonDocument {
public:
    struct Entry {
        std::uint32_t key = 0;  ///< Offset into the strings.
        std::uint32_t key_size : 28 = 0;
        std::uint32_t kind : 4 = 0;
        union {
            double number = 0;
            /// A string's offset and length; or how many entries a container spans, and its children.
            struct {
                std::uint32_t first;
                std::uint32_t size;
            } span;
        };

        const Entry* next() const {
            return this + (static_cast<JsonKind>(kind) >= JsonKind::array ? span.first : 1);
        }
    };

    explicit JsonDocument(const Source& source);
    JsonDocument(const JsonDocument&) = delete;
    JsonDocument& operator=(const JsonDocument&) = delete;

private:
    friend class Json;
    class Builder;

    Source source_;
    std::vector<Entry> entries_;
    std::string strings_;
};

/// A value in a JsonDocument, or none. A member that is absent and one that is null read alike.
class Json : public Fields<Json> {
public:
    Json() = default;
    explicit Json(const JsonDocument& document) : document_(&document), entry_(document.entries_.data()) {}

    JsonKind kind() const { return entry_ != nullptr ? static_cast<JsonKind>(entry_->kind) : JsonKind::null; }
    explicit operator bool() const { return kind() != JsonKind::null; }
    const Source& source() const { return document_->source_; }
    /// Its name in the object that holds it.
    std::string_view key() const { return {document_->strings_.data() + entry_->key, entry_->key_size}; }
    /// The number of children; 0 for other kinds.
    std::size_t size() const { return kind() >= JsonKind::array ? entry_->span.size : 0; }

    /// The value itself. Each fails on another kind.
    double as_number() const { return expect(JsonKind::number).entry_->number; }
    bool as_flag() const { return expect(JsonKind::boolean).entry_->number != 0; }
    std::string_view as_text() const {
        expect(JsonKind::string);
        return {document_->strings_.data() + entry_->span.first, entry_->span.size};
    }
    const Json& expect(JsonKind wanted) const {
        if (kind() != wanted) fail_kind(wanted);
        return *this;
    }

    /// An object's member; none if it is absent, or if this is none. Fails on other kinds.
    Json operator[](std::string_view name) const;
    std::optional<double> number(std::string_view name) const;
    std::string_view text(std::string_view name) const;
    bool flag(std::string_view name, bool absent) const;
    /// A member that is an array or none; with `required`, one that is there.
    Json array(std::string_view name) const;
    Json required(std::string_view name, JsonKind wanted) const;

    /// Walks the children of an array or object.
    struct Iterator {
        const JsonDocument* document;
        const JsonDocument::Entry* entry;

        Json operator*() const { return {document, entry}; }
        void operator++() { entry = entry->next(); }
        bool operator!=(const Iterator& other) const { return entry != other.entry; }
    };
    Iterator begin() const { return {document_, size() > 0 ? entry_ + 1 : nullptr}; }
    Iterator end() const { return {document_, size() > 0 ? entry_->next() : nullptr}; }

    /// "path: at layers[2].data: cause".
    std::string message(std::string_view cause) const;
    [[noreturn]] void fail(std::string_view cause, ErrorCode code = ErrorCode::bad_file) const;

private:
    Json(const JsonDocument* document, const JsonDocument::Entry* entry)
        : document_(document), entry_(entry) {}
    [[noreturn]] void fail_kind(JsonKind wanted) const;

    const JsonDocument* document_ = nullptr;
    const JsonDocument::Entry* entry_ = nullptr;
};

class Loader;

/// A value as an unnamed property of the nearest type.
Property plain_property(Loader& loader, const Json& value);

}  // namespace footwork::levels
