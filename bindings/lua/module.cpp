#include "bindings/lua/module.hpp"

namespace footwork::lua {

void Module::add(Function function, const void* target, std::size_t size) {
    std::memcpy(function.target, target, size);
    unsigned bit = function.owner != nullptr ? 2 : 1;
    for (const char letter : std::string_view(function.parameters)) {
        if (letter == '?') function.optional |= bit;
        if (letter == ' ') bit <<= 1U;
    }
    functions.push_back(function);
}

const std::vector<Function>& functions() {
    static const std::vector<Function> all = [] {
        Module module;
        for (const auto add : {add_geometry, add_world, add_moves, add_characters, add_paths, add_spatial,
                               add_tweens, add_compass, add_rooms, add_levels, add_saves})
            add(module);
        module.function("annotations", "", "The text of this file.", Annotations::write);
        return std::move(module.functions);
    }();
    return all;
}

}  // namespace footwork::lua
