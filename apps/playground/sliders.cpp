#include "apps/playground/sliders.hpp"

#include <imgui.h>

#include <algorithm>
#include <string>

namespace footwork::playground {
namespace {

std::string label_of(std::string_view name) {
    std::string label(name);
    std::ranges::replace(label, '_', ' ');
    return label;
}

}  // namespace

bool slider(std::string_view name, int& value, int least, int most) {
    return ImGui::SliderInt(label_of(name).c_str(), &value, least, most, "%d", ImGuiSliderFlags_AlwaysClamp);
}

bool slider(std::string_view name, double& value, double least, double most) {
    return ImGui::SliderScalar(label_of(name).c_str(), ImGuiDataType_Double, &value, &least, &most, "%.2f",
                               ImGuiSliderFlags_AlwaysClamp);
}

bool tick_box(std::string_view name, bool& value) { return ImGui::Checkbox(label_of(name).c_str(), &value); }

bool choice(std::string_view name, int& index, std::span<const char* const> choices) {
    return ImGui::Combo(label_of(name).c_str(), &index, choices.data(), static_cast<int>(choices.size()));
}

SliderRange range_of(std::string_view name, bool whole_number, double scale) {
    if (name == "jump_cut") return {0, 1};
    if (name == "air_control") return {0, 2};
    if (name.starts_with("air_")) return {0, 5};
    if (name.ends_with("_ticks")) return {name == "dash_ticks" ? 1.0 : 0.0, 30};
    if (whole_number) return {0, std::clamp(16 * scale, 4.0, 64.0)};
    return {0, (name.find("speed") == std::string_view::npos ? 4 : 30) * scale};
}

}  // namespace footwork::playground
