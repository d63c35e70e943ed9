// What a player, or a scene's own script, does in one tick of the playground's scenes.
#pragma once

#include <footwork/characters/platformer.hpp>
#include <optional>

namespace footwork::scenes {

/// Scenes that are not platformers read `jump` as their one button.
struct Controls : PlatformerInput {
    /// The point of the scene that the mouse button is held on.
    std::optional<Vec2> pointer = {};

    /// The way that the keys or the stick point; centre within the inner half of a stick's travel.
    Dir heading() const { return dir_by_signs(static_cast<int>(x * 1.99), static_cast<int>(y * 1.99)); }
};

}  // namespace footwork::scenes
