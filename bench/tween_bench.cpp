// Floats that loop for 1 to 10 seconds' worth of ticks, under eight easings in random order. The peer is
// what a game writes by hand: an array of structs and a switch, in single precision.
#include <array>
#include <cmath>
#include <footwork/tween.hpp>

#include "bench/harness.hpp"

namespace footwork::bench {
namespace {

constexpr std::array mixed_curves{ease::linear,   ease::in_quad,  ease::in_out_cubic, ease::in_out_sine,
                                  ease::out_expo, ease::out_back, ease::out_elastic,  ease::out_bounce};

struct PlainTween {
    float* value;
    float from;
    float to;
    float elapsed;
    float duration;
    int curve;
};

float plain_bounce(float t) {
    const auto arc = [t](float middle, float low) { return 7.5625F * (t - middle) * (t - middle) + low; };
    if (t < 1 / 2.75F) return arc(0, 0);
    if (t < 2 / 2.75F) return arc(1.5F / 2.75F, 0.75F);
    return t < 2.5F / 2.75F ? arc(2.25F / 2.75F, 0.9375F) : arc(2.625F / 2.75F, 0.984375F);
}

float plain_ease(int curve, float t) {
    const float left = 1 - t;
    switch (curve) {
        case 1: return t * t;
        case 2: return t < 0.5F ? 4 * t * t * t : 1 - 4 * left * left * left;
        case 3: return (1 - std::cos(3.14159265F * t)) / 2;
        case 4: return 1 - std::exp2(-10 * t);
        case 5: return 1 - left * left * (2.70158F * left - 1.70158F);
        case 6: return 1 + std::exp2(-10 * t) * std::sin((10 * t - 0.75F) * 2.0943951F);
        case 7: return plain_bounce(t);
        default: return t;
    }
}

void advance_plain(std::vector<PlainTween>& tweens, float time) {
    for (PlainTween& tween : tweens) {
        tween.elapsed += time;
        if (tween.elapsed > tween.duration) tween.elapsed -= tween.duration;
        const float t = tween.elapsed / tween.duration;
        *tween.value = t == 1 ? tween.to : tween.from + (tween.to - tween.from) * plain_ease(tween.curve, t);
    }
}

void compare_tweens(Run& run, std::size_t count, const std::string& name, double target) {
    std::vector<float> ours(count);
    std::vector<float> theirs(count);
    Tweens tweens;
    std::vector<PlainTween> plain;
    Random random(11);
    for (std::size_t i = 0; i < count; ++i) {
        const int curve = random.below(mixed_curves.size());
        const auto to = static_cast<float>(random.between(-100, 100));
        const int duration = random.between(60, 600);
        const int head_start = random.below(duration);
        const TweenId id =
            tweens.start(&ours[i], to, duration, {.ease = mixed_curves[curve], .repeat = forever});
        tweens.seek(id, head_start);
        plain.push_back(
            {&theirs[i], 0, to, static_cast<float>(head_start), static_cast<float>(duration), curve});
    }
    for (int tick = 0; tick < 5; ++tick) {
        tweens.advance(1);
        advance_plain(plain, 1);
    }
    run.check(std::equal(ours.begin(), ours.end(), theirs.begin(),
                         [](float a, float b) { return std::fabs(a - b) < 1e-3F; }),
              "the values are the switch's");
    const auto values = static_cast<double>(count);
    run.compare({"footwork", values, [&] { tweens.advance(1); }},
                {{"switch", values, [&] { advance_plain(plain, 1); }, target}}, {name});
}

/// What the loops above leave out: starting a tween, and ending it.
void time_starts(Run& run) {
    std::vector<float> values(1'000);
    Tweens tweens;
    const auto start_and_end = [&] {
        for (float& value : values) tweens.start(&value, 1 - value, 2, {.ease = ease::out_quad});
        tweens.advance(1);
        keep(tweens.advance(1));
    };
    run.compare({"footwork", static_cast<double>(values.size()), start_and_end}, {}, {"tweens start to end"});
}

const Workload tween_workload("tweens", [](Run& run) {
    compare_tweens(run, 100'000, "tweens", 2.5);
    if (run.quick()) return;
    compare_tweens(run, 1'000, "tweens 1,000", 0);
    compare_tweens(run, 1'000'000, "tweens 1,000,000", 0);
    time_starts(run);
});

}  // namespace
}  // namespace footwork::bench
