// The scenes, time, and the bars and the panel round the view.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "apps/playground/history.hpp"
#include "apps/playground/stage.hpp"

namespace footwork::playground {

inline constexpr int ticks_per_second = 40;

enum class Action : std::uint8_t { pause, step, step_back, restart, fit, switch_mode, panel };

class Playground {
public:
    /// Fails if the options name neither a scene nor a file that can be played.
    Playground(const cli::PlayOptions& options, Window& window);

    /// Changes to another scene. A number past the last does nothing.
    void show(std::size_t index);
    void act(Action action);
    /// How many ticks to run now, of those that are `due` by the clock.
    int ticks_to_run(int due);
    void tick(const Controls& controls);
    /// Moves the view on by that many seconds. `fraction` is how far the time is into the next tick.
    void follow(double seconds, double fraction);
    /// Asks Dear ImGui for a whole frame, and applies what was done to the widgets.
    void draw();

    Stage& stage() { return *entries_[shown_].stage; }
    View& view() { return view_; }
    bool paused() const { return paused_; }
    /// The scene's name, the tick and the stage's status.
    std::string summary();

private:
    using Maker = std::unique_ptr<Stage> (*)();
    struct Entry {
        std::string name;
        Maker make = nullptr;
        std::unique_ptr<Stage> stage{};  // once it has been shown
        int tick = 0;
    };

    int& now() { return entries_[shown_].tick; }
    void remember();
    void rewind(int tick);
    void draw_top_bar();
    void draw_time_bar();
    void draw_panel();
    void draw_keys();

    std::vector<Entry> entries_;
    std::size_t shown_ = 0;
    History history_;
    View view_;
    Overlays overlays_;
    double fraction_ = 1;
    double copied_at_ = -1e9;  // seconds
    int steps_owed_ = 0;
    bool paused_ = false;
    bool has_panel_;
};

}  // namespace footwork::playground
