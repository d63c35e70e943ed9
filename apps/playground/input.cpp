#include "apps/playground/input.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "apps/playground/window.hpp"

namespace footwork::playground {
namespace {

struct Binding {
    SDL_Keycode key;
    SDL_GameControllerButton button;
    Action action;
};

constexpr std::array bindings{
    Binding{SDLK_p, SDL_CONTROLLER_BUTTON_START, Action::pause},
    Binding{SDLK_PERIOD, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Action::step},
    Binding{SDLK_COMMA, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, Action::step_back},
    Binding{SDLK_r, SDL_CONTROLLER_BUTTON_BACK, Action::restart},
    Binding{SDLK_f, SDL_CONTROLLER_BUTTON_RIGHTSTICK, Action::fit},
    Binding{SDLK_TAB, SDL_CONTROLLER_BUTTON_Y, Action::switch_mode},
    Binding{SDLK_F1, SDL_CONTROLLER_BUTTON_INVALID, Action::panel},
};

SDL_GameController* gamepad_of(const std::shared_ptr<void>& held) {
    return static_cast<SDL_GameController*>(held.get());
}

void press_key(const SDL_KeyboardEvent& key, Playground& playground) {
    for (const Binding& binding : bindings) {
        const bool repeats = binding.action == Action::step || binding.action == Action::step_back;
        if (binding.key == key.keysym.sym && (key.repeat == 0 || repeats)) playground.act(binding.action);
    }
    if (key.repeat == 0 && key.keysym.scancode >= SDL_SCANCODE_1 && key.keysym.scancode <= SDL_SCANCODE_9)
        playground.show(static_cast<std::size_t>(key.keysym.scancode - SDL_SCANCODE_1));
}

}  // namespace

bool Input::read(Playground& playground) {
    bool going_on = true;
    for (SDL_Event event; Window::poll(event);) going_on = handle(event, playground) && going_on;
    if (playground.paused()) forget_presses();
    return going_on;
}

bool Input::handle(const SDL_Event& event, Playground& playground) {
    View& view = playground.view();
    if (event.type == SDL_MOUSEMOTION) mouse_ = {event.motion.x, event.motion.y};
    if (event.type == SDL_MOUSEBUTTONDOWN) mouse_ = {event.button.x, event.button.y};
    // Not Dear ImGui's WantCaptureMouse, which is a frame late for a click that comes with its move.
    const bool on_scene =
        view.screen().rounded().contains(mouse_) && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    switch (event.type) {
        case SDL_QUIT: return false;
        case SDL_KEYDOWN:
            if (ImGui::GetIO().WantTextInput) break;
            if (event.key.keysym.sym == SDLK_ESCAPE) return false;
            if (event.key.repeat == 0) keys_pressed_.push_back(event.key.keysym.scancode);
            press_key(event.key, playground);
            break;
        case SDL_CONTROLLERDEVICEADDED:
            if (SDL_GameController* gamepad = SDL_GameControllerOpen(event.cdevice.which))
                gamepads_.emplace_back(gamepad, SDL_GameControllerClose);
            break;
        case SDL_CONTROLLERBUTTONDOWN:
            buttons_pressed_.push_back(event.cbutton.button);
            for (const Binding& binding : bindings) {
                if (binding.button == event.cbutton.button) playground.act(binding.action);
            }
            break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            if (event.button.button != SDL_BUTTON_LEFT) break;
            pointing_ = event.type == SDL_MOUSEBUTTONDOWN && on_scene;
            if (pointing_) pointer_ = mouse_;
            break;
        case SDL_MOUSEMOTION:
            if (pointing_) pointer_ = mouse_;
            if (on_scene && (event.motion.state & (SDL_BUTTON_RMASK | SDL_BUTTON_MMASK)) != 0)
                view.pan({event.motion.xrel, event.motion.yrel});
            break;
        case SDL_MOUSEWHEEL:
            if (on_scene) view.zoom_at(mouse_.vec2(), std::pow(1.2, event.wheel.y));
            break;
        default: break;
    }
    return true;
}

bool Input::is_down(std::initializer_list<int> keys, int button) const {
    const auto key_is_down = [&](int key) {
        return SDL_GetKeyboardState(nullptr)[key] != 0 || std::ranges::count(keys_pressed_, key) > 0;
    };
    const auto button_is_down = [&](const std::shared_ptr<void>& gamepad) {
        return SDL_GameControllerGetButton(gamepad_of(gamepad),
                                           static_cast<SDL_GameControllerButton>(button)) != 0;
    };
    return (!ImGui::GetIO().WantTextInput && std::ranges::any_of(keys, key_is_down)) ||
           std::ranges::count(buttons_pressed_, button) > 0 || std::ranges::any_of(gamepads_, button_is_down);
}

Controls Input::take_controls(const View& view) {
    constexpr double dead_zone = 0.25;
    Vec2 way{is_down({SDL_SCANCODE_RIGHT, SDL_SCANCODE_D}, SDL_CONTROLLER_BUTTON_DPAD_RIGHT) -
                 is_down({SDL_SCANCODE_LEFT, SDL_SCANCODE_A}, SDL_CONTROLLER_BUTTON_DPAD_LEFT),
             is_down({SDL_SCANCODE_UP, SDL_SCANCODE_W}, SDL_CONTROLLER_BUTTON_DPAD_UP) -
                 is_down({SDL_SCANCODE_DOWN, SDL_SCANCODE_S}, SDL_CONTROLLER_BUTTON_DPAD_DOWN)};
    for (const std::shared_ptr<void>& gamepad : gamepads_) {
        const auto tilt = [&](SDL_GameControllerAxis axis) {
            const double share = SDL_GameControllerGetAxis(gamepad_of(gamepad), axis) / 32767.0;
            return std::abs(share) > dead_zone ? share : 0;
        };
        way += Vec2(tilt(SDL_CONTROLLER_AXIS_LEFTX), -tilt(SDL_CONTROLLER_AXIS_LEFTY));
    }
    Controls controls{
        {.x = std::clamp(way.x, -1.0, 1.0),
         .y = std::clamp(way.y, -1.0, 1.0),
         .jump = is_down({SDL_SCANCODE_SPACE, SDL_SCANCODE_Z}, SDL_CONTROLLER_BUTTON_A),
         .dash = is_down({SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT, SDL_SCANCODE_X}, SDL_CONTROLLER_BUTTON_X),
         .drop = way.y < -0.7}};
    if (pointer_) controls.pointer = view.projection().to_scene(pointer_->vec2());
    forget_presses();
    return controls;
}

void Input::forget_presses() {
    keys_pressed_.clear();
    buttons_pressed_.clear();
    if (!pointing_) pointer_.reset();
}

}  // namespace footwork::playground
