// Every named curve at once, and a sequence that uses the chosen one.
#pragma once

#include <array>
#include <footwork/tween.hpp>

#include "scenes/controls.hpp"

namespace footwork::scenes {

struct EasingSettings {
    ease::Curve curve = ease::in_out_cubic;  ///< Of the sequence.
    int duration = 50;                       ///< Ticks a pass.
    bool yoyo = true;

    friend constexpr bool operator==(const EasingSettings&, const EasingSettings&) = default;
};

/// All its tweens own their values, so a copy is a snapshot.
struct Easings {
    /// Penner's thirty curves lie in a grid of cards, above the track of the sequence.
    static constexpr int columns = 6;
    static constexpr int rows = 5;
    static constexpr Box area = {0, 0, 960, 640};
    static constexpr std::array<Vec2, 4> stops = {{{190, 24}, {900, 24}, {900, 86}, {190, 86}}};
    static Box card(ease::Curve curve);

    explicit Easings(const EasingSettings& chosen = {});

    /// The pointer or the keys choose a curve, which starts everything again.
    void tick(const Controls& controls);
    /// Steps to the next curve every few seconds.
    Controls script() const;

    EasingSettings settings;
    Tweens tweens;
    std::array<TweenId, ease::Curve::count> shares;  ///< From 0 to 1 by each curve; the first is the time.
    TweenId runner;                                  ///< A Vec2 that visits `stops`, and waits at each.
    int ticks = 0;
    Dir held = Dir::centre;
};

}  // namespace footwork::scenes
