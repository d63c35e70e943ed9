// A settings struct as C++, from its list of fields.
#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace footwork::playground {

template <class Settings>
std::vector<std::string> changed_fields(const Settings& settings);

/// Each field as a designated initialiser, such as ".gravity = 0.5".
template <class Settings>
std::vector<std::string> all_fields(const Settings& settings) {
    std::vector<std::string> fields;
    auto add = [&]<class Value>(std::string_view name, const Value& value) {
        if constexpr (std::is_arithmetic_v<Value>) {
            fields.push_back(fmt::format(".{} = {}", name, value));
        } else {
            std::vector<std::string> items;
            items.reserve(value.size());
            for (const auto& item : value)
                items.push_back(fmt::format("{{{}}}", fmt::join(changed_fields(item), ", ")));
            fields.push_back(fmt::format(".{} = {{{}}}", name, fmt::join(items, ", ")));
        }
    };
    Settings::fields(settings, add);
    return fields;
}

/// Those that differ from the defaults.
template <class Settings>
std::vector<std::string> changed_fields(const Settings& settings) {
    const std::vector<std::string> defaults = all_fields(Settings{});
    std::vector<std::string> fields = all_fields(settings);
    for (std::size_t index = fields.size(); index-- > 0;) {
        if (fields[index] == defaults[index])
            fields.erase(fields.begin() + static_cast<std::ptrdiff_t>(index));
    }
    return fields;
}

/// A declaration of `settings`, of the named type.
template <class Settings>
std::string code_of(std::string_view type, const Settings& settings) {
    std::string code = fmt::format("const footwork::{} settings{{\n", type);
    for (const std::string& field : changed_fields(settings)) code += "    " + field + ",\n";
    return code + "};\n";
}

}  // namespace footwork::playground
