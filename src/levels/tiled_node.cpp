#include "levels/tiled_node.hpp"

#include "levels/loader.hpp"

#include <algorithm>

namespace footwork::levels {
namespace {

/// Bounds the recursion of every reader.
class XmlDepthCheck : public pugi::xml_tree_walker {
public:
    explicit XmlDepthCheck(const Source& source) : source_(source) {}

    bool for_each(pugi::xml_node& node) override {
        if (depth() >= max_map_nesting) check_nesting(depth() + 1, TiledNode(source_, node));
        return true;
    }

private:
    const Source& source_;
};

}  // namespace

std::string_view TiledNode::file_kind() const {
    if (is_xml_) return xml_.name();
    if (const std::string_view kind = json_.text("type"); !kind.empty()) return kind;
    // Files from before Tiled 1.0, and worlds written by hand, do not say.
    if (json_["layers"]) return "map";
    if (json_["maps"] || json_["patterns"]) return "world";
    return json_["tilewidth"] ? "tileset" : "";
}

double TiledNode::parse_number(std::string_view key, std::string_view value) const {
    const std::optional<double> parsed = to_number(trimmed(value));
    if (!parsed) fail(quote(key) + " is " + quote(value) + ", which is not a number");
    return *parsed;
}

bool TiledNode::parse_flag(std::string_view key, std::string_view value) const {
    value = trimmed(value);
    if (value == "1" || same_letters(value, "true")) return true;
    if (value == "0" || same_letters(value, "false")) return false;
    fail(quote(key) + " is " + quote(value) + ", which is neither true nor false");
}

std::optional<double> TiledNode::number(const char* key) const {
    if (!is_xml_) return json_.number(key);
    const pugi::xml_attribute attribute = xml_.attribute(key);
    return attribute ? std::optional(parse_number(key, attribute.value())) : std::nullopt;
}

std::string_view TiledNode::text(const char* key) const {
    return is_xml_ ? xml_.attribute(key).value() : json_.text(key);
}

bool TiledNode::flag(const char* key, bool absent) const {
    if (!is_xml_) return json_.flag(key, absent);
    const pugi::xml_attribute attribute = xml_.attribute(key);
    return attribute ? parse_flag(key, attribute.value()) : absent;
}

std::string_view TiledNode::type() const {
    const std::string_view name = text("type");
    return name.empty() ? text("class") : name;
}

std::string TiledNode::path(std::string_view reference) const {
    return reference.empty() ? std::string() : resolve_path(source_->path(), reference);
}

std::string TiledNode::message(std::string_view cause) const {
    if (!is_xml_) return json_.message(cause);
    const auto offset = static_cast<std::size_t>(std::max<std::ptrdiff_t>(xml_.offset_debug(), 0));
    return source_->message("line " + std::to_string(source_->line_of(offset)), cause);
}

void TiledNode::fail(std::string_view cause, ErrorCode code) const { footwork::fail(code, message(cause)); }

TiledDocument::TiledDocument(const Source& source) : source_(source) {
    const std::string_view text = source.text();
    if (trimmed(text).empty()) source.fail("the file is empty");
    if (!trimmed(text).starts_with('<')) {
        json_.emplace(source);
        return;
    }
    // The parser takes up to 128 bytes for each mark, so they are counted before it runs.
    const auto is_mark = [](char c) { return c == '<' || c == '='; };
    if (text.size() > max_xml_marks &&
        static_cast<std::size_t>(std::count_if(text.begin(), text.end(), is_mark)) > max_xml_marks) {
        source.fail("there are more tags and attributes than the limit of " + std::to_string(max_xml_marks),
                    ErrorCode::limit);
    }
    const pugi::xml_parse_result result = xml_.load_buffer(text.data(), text.size());
    if (!result) {
        const auto offset = static_cast<std::size_t>(result.offset);
        const bool at_end = trimmed(text.substr(std::min(offset + 1, text.size()))).empty();
        source.fail_at(offset,
                       std::string(at_end ? "the XML is cut short: " : "bad XML: ") + result.description());
    }
    XmlDepthCheck depth_check(source_);
    xml_.traverse(depth_check);
    const pugi::xml_node second = xml_.document_element().next_sibling();
    if (second) TiledNode(source_, second).fail("bad XML: there is more after the root element");
}

TiledNode TiledDocument::root() const {
    return json_ ? TiledNode(Json(*json_).expect(JsonKind::object))
                 : TiledNode(source_, xml_.document_element());
}

TiledNode TiledDocument::root(std::string_view kind, const TiledNode& referrer) const {
    const TiledNode node = root();
    if (node.file_kind() != kind)
        referrer.fail(quote(source_.path()) + " is not a Tiled " + std::string(kind));
    return node;
}

}  // namespace footwork::levels
