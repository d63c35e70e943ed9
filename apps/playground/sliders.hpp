// The panel's widgets. Each returns whether it changed its value.
#pragma once

#include <span>
#include <string_view>
#include <type_traits>

namespace footwork::playground {

/// A name such as "move_speed" is shown as "move speed".
bool slider(std::string_view name, int& value, int least, int most);
bool slider(std::string_view name, double& value, double least, double most);
bool tick_box(std::string_view name, bool& value);
bool choice(std::string_view name, int& index, std::span<const char* const> choices);

struct SliderRange {
    double least = 0;
    double most = 1;
};

/// The useful values of a controller's setting, with tiles `scale` times the usual 32 pixels.
SliderRange range_of(std::string_view name, bool whole_number, double scale);

/// A widget for each number and switch of a controller's settings.
template <class Controller>
void edit_controller(Controller& controller, double scale = 1) {
    auto settings = controller.settings();
    auto edit = [&]<class Value>(std::string_view name, Value& value) {
        if constexpr (std::is_same_v<Value, bool>) {
            tick_box(name, value);
        } else if constexpr (std::is_arithmetic_v<Value>) {
            const SliderRange range = range_of(name, std::is_integral_v<Value>, scale);
            slider(name, value, static_cast<Value>(range.least), static_cast<Value>(range.most));
        }
    };
    decltype(settings)::fields(settings, edit);
    if (settings != controller.settings()) controller.set_settings(settings);
}

}  // namespace footwork::playground
