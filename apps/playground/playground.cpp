#include "apps/playground/playground.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <footwork/levels/mud.hpp>

#include "apps/cli/play_options.hpp"
#include "apps/playground/sliders.hpp"

namespace footwork::playground {
namespace {

constexpr float bar_height = 39;
constexpr float panel_width = 300;

void begin_pane(const char* name, ImVec2 corner, ImVec2 size) {
    ImGui::SetNextWindowPos(corner);
    ImGui::SetNextWindowSize(size);
    ImGui::Begin(
        name, nullptr,
        ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse);
}

void heading(const char* words) {
    ImGui::Spacing();
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("%s", words);
}

}  // namespace

Playground::Playground(const cli::PlayOptions& options, Window& window) : has_panel_(!options.no_panel) {
    for (const auto& [name, make] : {std::pair<const char*, Maker>("platformer", platformer_stage),
                                     {"top-down", top_down_stage},
                                     {"crowd", crowd_stage},
                                     {"trace", trace_stage},
                                     {"tweens", tweens_stage},
                                     {"rooms", rooms_stage}}) {
        entries_.push_back({name, make});
    }
    const std::string& subject = options.subject;
    const auto named =
        static_cast<std::size_t>(std::ranges::find(entries_, subject, &Entry::name) - entries_.begin());
    if (named == entries_.size()) {
        std::error_code unreadable;
        if (!std::filesystem::exists(subject, unreadable) && !unreadable) {
            fail(ErrorCode::not_found,
                 fmt::format("{} is neither a file nor a scene. The scenes are platformer, "
                             "top-down, crowd, trace, tweens and rooms",
                             subject));
        }
        entries_.push_back(
            {"map", {}, is_mud_file(subject) ? area_stage(subject) : map_stage(options, window)});
    }
    show(named);
    view_.reset(options.whole);
}

void Playground::show(std::size_t index) {
    if (index >= entries_.size() || (index == shown_ && !history_.empty())) return;
    shown_ = index;
    if (!entries_[index].stage) entries_[index].stage = entries_[index].make();
    history_ = History();
    remember();
    view_.reset(false);
    paused_ = false;
}

void Playground::act(Action action) {
    switch (action) {
        case Action::pause: paused_ = !paused_; break;
        case Action::step:
            paused_ = true;
            ++steps_owed_;
            break;
        case Action::step_back: rewind(now() - 1); break;
        case Action::restart:
            stage().restart();
            now() = 0;
            remember();
            break;
        case Action::fit: view_.reset(!view_.whole()); break;
        case Action::switch_mode: stage().switch_mode(); break;
        case Action::panel: has_panel_ = !has_panel_; break;
    }
}

int Playground::ticks_to_run(int due) {
    if (stage().refresh()) {
        history_ = History();
        remember();
    }
    return std::exchange(steps_owed_, 0) + (paused_ ? 0 : due);
}

void Playground::tick(const Controls& controls) {
    stage().tick(controls);
    ++now();
    remember();
}

void Playground::remember() {
    history_.record(now(), [&] { return stage().snapshot(); });
}

void Playground::rewind(int tick) {
    paused_ = true;
    if (history_.empty()) return;
    const History::Moment& moment = history_.at(tick);
    stage().restore(moment.state);
    now() = moment.tick;
}

std::string Playground::summary() {
    return fmt::format("{}, tick {}: {}", entries_[shown_].name, now(), stage().status());
}

void Playground::follow(double seconds, double fraction) {
    fraction_ = paused_ ? 1 : fraction;
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    const Rect screen{0, bar_height, std::max(size.x - (has_panel_ ? panel_width : 0), 1.0F),
                      std::max(size.y - 2 * bar_height, 1.0F)};
    view_.follow(stage().framing(fraction_), screen, seconds);
}

// The widgets come first, since they may change or replace the scene and the textures that it draws.
void Playground::draw() {
    draw_top_bar();
    draw_time_bar();
    if (has_panel_) draw_panel();
    follow(0, fraction_);
    stage().draw(Painter(view_.screen(), view_.projection(), view_.zoom()), overlays_, fraction_);
}

void Playground::draw_top_bar() {
    const float width = ImGui::GetIO().DisplaySize.x;
    begin_pane("scenes", {0, 0}, {width, bar_height});
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        const bool chosen = index == shown_;
        ImGui::PushStyleColor(ImGuiCol_Button, packed(chosen ? palette::blue : white));
        ImGui::PushStyleColor(ImGuiCol_ButtonHovered,
                              packed(chosen ? palette::blue : tint(palette::sky, 0.3)));
        ImGui::PushStyleColor(ImGuiCol_Text, packed(chosen ? white : palette::ink));
        if (ImGui::Button(entries_[index].name.c_str())) show(index);
        ImGui::PopStyleColor(3);
        ImGui::SameLine();
    }
    const std::string status = stage().status();
    ImGui::SetCursorPosX(
        std::max(ImGui::GetCursorPosX(), width - ImGui::CalcTextSize(status.c_str()).x - 12));
    ImGui::TextDisabled("%s", status.c_str());
    ImGui::End();
}

void Playground::draw_time_bar() {
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    begin_pane("time", {0, size.y - bar_height}, {size.x, bar_height});
    for (const auto& [label, action] : {std::pair(paused_ ? "play###pause" : "pause###pause", Action::pause),
                                        {"step", Action::step},
                                        {"restart", Action::restart}}) {
        if (ImGui::Button(label, {64, 0})) act(action);
        ImGui::SameLine();
    }
    int tick = now();
    ImGui::SetNextItemWidth(-56);
    const int end =
        std::max({history_.last_tick(), now(), 2 * ticks_per_second});  // or the grip would fill the bar
    if (ImGui::SliderInt("rewind", &tick, history_.first_tick(), end, "tick %d",
                         ImGuiSliderFlags_AlwaysClamp)) {
        rewind(tick);
    }
    ImGui::End();
}

void Playground::draw_panel() {
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    begin_pane("panel", {size.x - panel_width, bar_height}, {panel_width, size.y - 2 * bar_height});
    ImGui::BeginChild("scrolled");
    draw_keys();
    heading("Overlays");
    ImGui::Columns(2, nullptr, false);
    tick_box("boxes", overlays_.boxes);
    tick_box("contacts", overlays_.contacts);
    ImGui::NextColumn();
    tick_box("events", overlays_.events);
    tick_box("routes", overlays_.routes);
    ImGui::Columns(1);

    heading("Settings");
    ImGui::SameLine(ImGui::GetContentRegionAvail().x - 110);
    if (ImGui::Button(ImGui::GetTime() < copied_at_ + 1 ? "copied###copy" : "copy as C++###copy", {110, 0})) {
        ImGui::SetClipboardText(stage().settings_code().c_str());
        copied_at_ = ImGui::GetTime();
    }
    if (ImGui::IsItemHovered()) ImGui::SetTooltip("%s", stage().settings_code().c_str());
    ImGui::PushItemWidth(120);
    stage().edit_settings();
    ImGui::PopItemWidth();
    ImGui::EndChild();
    ImGui::End();
}

void Playground::draw_keys() {
    std::vector<KeyHelp> keys = stage().keys();
    keys.insert(keys.end(), {{"pause, restart", "P  R", "Start  Back"},
                             {"back, step", ",  .", "LB  RB"},
                             {"whole level", "F", "right stick"},
                             {"zoom, pan", "wheel, right drag", ""}});
    for (const KeyHelp& key : keys) {
        ImGui::TextDisabled("%s", key.action);
        ImGui::SameLine(108);
        ImGui::TextUnformatted(key.keys);
        ImGui::SameLine(184);
        ImGui::TextUnformatted(key.gamepad);
    }
}

}  // namespace footwork::playground
