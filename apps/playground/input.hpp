// The keyboard, the mouse and gamepads, as a scene's controls and the playground's own commands.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "apps/playground/playground.hpp"

union SDL_Event;

namespace footwork::playground {

class Input {
public:
    /// Takes every waiting event, and gives the playground those that are its own. False on quitting.
    bool read(Playground& playground);
    /// The controls for one tick. A press counts for a tick, even if it was let go before that came.
    Controls take_controls(const View& view);

private:
    bool handle(const SDL_Event& event, Playground& playground);
    bool is_down(std::initializer_list<int> keys, int button) const;
    void forget_presses();

    std::vector<std::shared_ptr<void>> gamepads_;  // SDL's
    std::vector<int> keys_pressed_;                // since the last tick
    std::vector<int> buttons_pressed_;
    Point mouse_;
    std::optional<Point> pointer_;  // where the button is held, or last was since that tick
    bool pointing_ = false;
};

}  // namespace footwork::playground
