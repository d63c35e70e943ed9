// A scene as the playground shows it: its simulation, which lives in scenes/, with its drawing and settings.
#pragma once

#include <any>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "apps/playground/view.hpp"
#include "apps/playground/world_drawing.hpp"
#include "scenes/controls.hpp"

namespace footwork::cli {
struct PlayOptions;
}

namespace footwork::playground {

using scenes::Controls;
class Window;

/// One row of the list of keys.
struct KeyHelp {
    const char* action;
    const char* keys;
    const char* gamepad;
};

inline constexpr KeyHelp move_keys{"move", "arrows", "stick"};

class Stage {
public:
    virtual ~Stage() = default;

    virtual void tick(const Controls& controls) = 0;
    /// The controls with which the scene plays itself.
    virtual Controls script() = 0;
    virtual std::any snapshot() const = 0;
    /// The settings stay as they are, so that the same moment can be tried with others.
    virtual void restore(const std::any& snapshot) = 0;

    /// `fraction` is how far the frame is from the tick before the last to the last.
    virtual Framing framing(double fraction) const = 0;
    virtual void draw(const Painter& painter, const Overlays& overlays, double fraction) = 0;
    /// One line on how things stand.
    virtual std::string status() const = 0;
    virtual std::vector<KeyHelp> keys() const = 0;
    /// Shows the widgets, and applies them.
    virtual void edit_settings() = 0;
    virtual std::string settings_code() const = 0;

    /// Called once a frame. True if the scene was made anew, so that its snapshots no longer apply.
    virtual bool refresh() { return false; }
    virtual void switch_mode() {}
    virtual void restart() = 0;
};

/// A stage whose snapshot is a copy of one value, and of what the overlays remember.
template <class Scene>
class StageOf : public Stage {
public:
    explicit StageOf(Scene scene = Scene()) : scene_(std::move(scene)), start_(scene_) {}

    std::any snapshot() const override { return std::pair(scene_, trail_); }
    void restore(const std::any& snapshot) override {
        const auto& [scene, trail] = std::any_cast<const std::pair<Scene, Trail>&>(snapshot);
        become(scene);
        trail_ = trail;
    }
    void restart() override {
        become(start_);
        trail_ = {};
    }

protected:
    /// Takes on another state of the scene, but for the settings.
    virtual void become(const Scene& scene) { scene_ = scene; }

    Scene scene_;
    Scene start_;
    Trail trail_;
};

std::unique_ptr<Stage> platformer_stage();
std::unique_ptr<Stage> top_down_stage();
std::unique_ptr<Stage> crowd_stage();
std::unique_ptr<Stage> trace_stage();
std::unique_ptr<Stage> tweens_stage();
std::unique_ptr<Stage> rooms_stage();
/// These two fail if the file cannot be played, and read it again whenever it changes.
std::unique_ptr<Stage> area_stage(const std::string& path);
std::unique_ptr<Stage> map_stage(const cli::PlayOptions& options, Window& window);

}  // namespace footwork::playground
