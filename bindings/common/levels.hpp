#pragma once

#include <footwork/levels.hpp>

#include "bindings/common/world.hpp"

namespace footwork::bindings {

FOOTWORK_NAMES(ObjectShape, rectangle, ellipse, capsule, point, polygon, polyline, text, tile);
FOOTWORK_NAMES(LayerKind, tiles, values, stacks, objects, image);

FOOTWORK_FIELDS(Rect, x, y, width, height);
FOOTWORK_FIELDS(TileRef, tileset, id, flip_x, flip_y, flip_diagonal, turn_120);
FOOTWORK_FIELDS(TriggerSource, layer, what, level, layer_index, object, box);
FOOTWORK_FIELDS(Sprite, image, source, position, extent, rotation, tile, opacity);

/// BuildOptions, with the rules as the text of a rules file.
struct BuildSettings {
    std::string rules = "defaults";
    bool allow_no_collision = false;
    Sides open = Sides::none;
    std::uint64_t seed = 0;

    BuildOptions options() const { return {parse_rules(rules), allow_no_collision, open, seed}; }
};
FOOTWORK_FIELDS(BuildSettings, rules, allow_no_collision, open, seed);

/// An item of a list by its number from 0. Fails with `out_of_range`, naming `what`.
template <class T>
const T& item_at(const std::vector<T>& items, int number, const char* what) {
    if (number < 0 || static_cast<std::size_t>(number) >= items.size()) {
        fail(ErrorCode::out_of_range, std::string(what) + " is " + std::to_string(number) +
                                          ", but there are " + std::to_string(items.size()) +
                                          ", counted from 0");
    }
    return items[number];
}

}  // namespace footwork::bindings
