#include "levels/tiled.hpp"

#include <algorithm>

namespace footwork::levels {
namespace {

/// Gives a value that was read as text or a number the meaning of its declared type.
void apply_tiled_type(Property& property, std::string_view type, const TiledNode& place) {
    const bool is_text = property.type == PropertyType::text;
    if (is_text && (type == "int" || type == "float" || type == "object")) {
        property.number = property.text.empty() ? 0 : place.parse_number(property.name, property.text);
        property.type = PropertyType::number;
        property.text.clear();
    } else if (is_text && type == "bool") {
        property.number = !property.text.empty() && place.parse_flag(property.name, property.text) ? 1 : 0;
        property.type = PropertyType::boolean;
        property.text.clear();
    } else if (is_text && type == "color") {
        property.type = PropertyType::color;
    } else if (is_text && type == "file") {
        property.type = PropertyType::file;
        if (property.text.find("://") == std::string::npos) property.text = place.path(property.text);
    }
    if (type == "object") {
        property.type = PropertyType::reference;
        if (property.number != 0) property.text = number_text(property.number);
    }
}

/// The nearest project file at or above the folder of `path`.
std::string find_tiled_project(const Files& files, const std::string& path) {
    constexpr int folders_searched = 4;
    std::string prefix;
    for (int up = 0; files.list && up < folders_searched; ++up, prefix += "../") {
        std::string first;
        for (const std::string& name :
             files.list(std::string(folder_of(resolve_path(path, prefix + "file"))))) {
            if (extension_of(name) == "tiled-project" && (first.empty() || name < first)) first = name;
        }
        if (!first.empty()) return resolve_path(path, prefix + first);
    }
    return {};
}

}  // namespace

Property TiledReader::typed_property(const Json& value, std::string_view type) {
    if (type == "list" && value.kind() == JsonKind::array) {
        Property list{.type = PropertyType::list};
        for (const Json item : value) {
            list.members.push_back(read_property(TiledNode(item.expect(JsonKind::object))));
        }
        return list;
    }
    return plain_property(loader_, value);
}

Property TiledReader::read_property(const TiledNode& node) {
    loader_.spend(sizeof(Property), node);
    const std::string_view type = node.text("type");
    Property property;
    if (!node.is_xml()) {
        property = typed_property(node.json()["value"], type);
    } else if (type == "class") {
        property.type = PropertyType::record;
        property.members = read_properties(node);
    } else if (type == "list") {
        property.type = PropertyType::list;
        node.for_each("item", "",
                      [&](const TiledNode& item) { property.members.push_back(read_property(item)); });
    } else {
        const pugi::xml_attribute value = node.xml().attribute("value");
        property.type = PropertyType::text;
        property.text = value ? value.value() : node.xml().child_value();
    }
    property.name = node.text("name");
    property.type_name = node.text("propertytype");
    // A project file spells the key its own way.
    if (property.type_name.empty() && !node.is_xml()) property.type_name = node.text("propertyType");
    apply_tiled_type(property, type, node);
    if (property.type == PropertyType::record) inherit_class(property.members, property.type_name, node);
    return property;
}

Properties TiledReader::read_properties(const TiledNode& owner) {
    Properties properties;
    const TiledNode list = owner.child("properties");
    if (!list) return properties;
    if (list.json().kind() == JsonKind::object) {
        // Before Tiled 1.2 the values were keyed by name, and their types stood apart, in the same order.
        const Json types = owner.json()["propertytypes"];
        Json::Iterator type = types.begin();
        for (const Json value : list.json()) {
            Property& property = properties.emplace_back(plain_property(loader_, value));
            property.name = value.key();
            if (type != types.end() && (*type).key() == value.key()) {
                apply_tiled_type(property, (*type).as_text(), owner);
                ++type;
            }
        }
        return properties;
    }
    (owner.is_xml() ? list : owner).for_each("property", "properties", [&](const TiledNode& node) {
        properties.push_back(read_property(node));
    });
    return properties;
}

void TiledReader::inherit(Properties& own, const Properties& defaults, const TiledNode& place) {
    if (defaults.empty()) return;
    loader_.spend(bytes_of(defaults), place);
    own.reserve(own.size() + defaults.size());
    std::vector<Property*> by_name;
    by_name.reserve(own.size());
    for (Property& property : own) by_name.push_back(&property);
    const auto name = [](const Property* property) -> const std::string& { return property->name; };
    std::ranges::sort(by_name, {}, name);
    for (const Property& inherited : defaults) {
        const auto found = std::ranges::lower_bound(by_name, inherited.name, {}, name);
        if (found == by_name.end() || (*found)->name != inherited.name) own.push_back(inherited);
    }
}

void TiledReader::inherit_class(Properties& own, std::string_view type, const TiledNode& place) {
    if (type.empty()) return;
    if (!classes_) read_project(place);
    const auto found = classes_->find(type);
    if (found != classes_->end()) inherit(own, found->second, place);
}

void TiledReader::read_project(const TiledNode& place) {
    classes_.emplace();
    const LoadOptions& options = loader_.options;
    const std::string path = options.tiled_project.empty()
                                 ? find_tiled_project(options.files, loader_.map.path)
                                 : options.tiled_project;
    if (path.empty()) return;
    loader_.follow(path, "project", place, [&](const Source& source) {
        const JsonDocument document(source);
        // A class may have members of a class that is listed later. Each round fills in one more level.
        constexpr int rounds = 4;
        for (int round = 0; round < rounds; ++round) {
            std::map<std::string, Properties, std::less<>> classes;
            TiledNode(Json(document)).for_each("", "propertyTypes", [&](const TiledNode& type) {
                Properties& members = classes[std::string(type.text("name"))];
                type.for_each("", "members",
                              [&](const TiledNode& member) { members.push_back(read_property(member)); });
            });
            classes_ = std::move(classes);
        }
    });
}

}  // namespace footwork::levels
