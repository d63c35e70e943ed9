#include <footwork/geometry.hpp>

#include <algorithm>
#include <cmath>

#include "tween/recipe.hpp"

namespace footwork {
namespace {

using detail::EaseRecipe;

/// One coordinate of the Bezier curve from 0 to 1 with control values a and b.
double bezier_part(double a, double b, double s) {
    return ((1 + 3 * (a - b)) * s + 3 * (b - 2 * a)) * s * s + 3 * a * s;
}

/// Newton's method, which halves its bracket instead wherever the curve is too flat for it.
double bezier_at(const std::array<double, 4>& points, double t) {
    const auto [x1, y1, x2, y2] = points;
    if (t == 0 || t == 1) return t;
    double low = 0;
    double high = 1;
    double s = t;
    for (int round = 0; round < 64; ++round) {
        const double error = bezier_part(x1, x2, s) - t;
        if (std::fabs(error) < 1e-15) break;
        (error < 0 ? low : high) = s;
        const double slope = (3 * (1 + 3 * (x1 - x2)) * s + 6 * (x2 - 2 * x1)) * s + 3 * x1;
        const double next = slope > 0 ? s - error / slope : low;
        s = next > low && next < high ? next : (low + high) / 2;
    }
    return bezier_part(y1, y2, s);
}

double steps_at(double count, bool early, double t) {
    // The nudge keeps a time such as 29 of 100 ticks, which is not exact, on its step.
    return std::min(std::floor(t * count * (1 + 1e-14)) + (early ? 1 : 0), count) / count;
}

double custom_at(const EaseRecipe& recipe, double t) {
    const double eased = recipe.function(t);
    if (!std::isfinite(eased)) {
        const std::string name = recipe.name.empty() ? "" : " '" + printable(recipe.name) + "'";
        fail(ErrorCode::invalid_argument, "ease" + name + " gave NaN or infinity");
    }
    return eased;
}

}  // namespace

int EaseRecipe::size() const {
    int curves = 1;
    for (const Ease& part : inner) curves += part.recipe() != nullptr ? part.recipe()->size() : 1;
    return curves;
}

const char* EaseRecipe::problem() const {
    const auto between = [this](int at, double low, double high) {
        return numbers[at] >= low && numbers[at] <= high;
    };
    if (size() > max_size) return "an easing is made of more than 64 curves";
    switch (kind) {
        case Kind::power:
            return numbers[0] > 0 && std::isfinite(numbers[0]) ? nullptr
                                                               : "exponent must be finite and above 0";
        case Kind::bezier:
            if (!between(0, 0, 1) || !between(2, 0, 1)) return "x1 and x2 must be from 0 to 1";
            return between(1, -1e6, 1e6) && between(3, -1e6, 1e6) ? nullptr
                                                                  : "y1 and y2 must be within 1e6 of 0";
        case Kind::steps:
            if (!between(0, 1, INT32_MAX)) return "count must be at least 1";
            return between(1, 0, 1) ? nullptr : "jump is unknown";
        case Kind::out: return inner.size() == 1 ? nullptr : "out takes one curve";
        case Kind::in_out: return inner.size() == 2 ? nullptr : "in_out takes two curves";
        case Kind::custom: return function ? nullptr : "ease is an empty function";
    }
    return "the kind of easing is unknown";
}

Ease::Ease(EaseRecipe recipe) {
    if (const char* problem = recipe.problem()) fail(ErrorCode::invalid_argument, problem);
    recipe_ = std::make_shared<const EaseRecipe>(std::move(recipe));
}

Ease Ease::custom(std::string_view name, std::function<double(double)> function) {
    return Ease(EaseRecipe{
        .kind = EaseRecipe::Kind::custom, .function = std::move(function), .name = std::string(name)});
}

double Ease::operator()(double t) const {
    if (!recipe_) return curve_(t);
    require_finite(t, "t");
    t = std::clamp(t, 0.0, 1.0);
    const EaseRecipe& made = *recipe_;
    switch (made.kind) {
        case EaseRecipe::Kind::power: return t == 0 ? 0 : math::pow(t, made.numbers[0]);
        case EaseRecipe::Kind::bezier: return bezier_at(made.numbers, t);
        case EaseRecipe::Kind::steps: return steps_at(made.numbers[0], made.numbers[1] != 0, t);
        case EaseRecipe::Kind::out: return 1 - made.inner[0](1 - t);
        case EaseRecipe::Kind::in_out:
            return t < 0.5 ? made.inner[0](2 * t) / 2 : 1 - made.inner[1](2 - 2 * t) / 2;
        case EaseRecipe::Kind::custom: break;
    }
    return custom_at(made, t);
}

namespace ease {
namespace {

/// Whether it is a built-in in form, whose out and in-out forms have the next two ids and run in batches.
bool is_built_in_rise(const Ease& f) { return f.recipe() == nullptr && f.curve().id % 3 == 1; }

Curve later_form(const Ease& f, int by) { return {static_cast<std::uint8_t>(f.curve().id + by)}; }

}  // namespace

Ease in(Ease f) { return f; }

Ease out(Ease g) {
    if (is_built_in_rise(g)) return later_form(g, 1);
    return Ease(EaseRecipe{.kind = EaseRecipe::Kind::out, .inner = {std::move(g)}});
}

Ease in_out(Ease f, Ease g) {
    const bool same_halves = is_built_in_rise(f) && is_built_in_rise(g) && f.curve() == g.curve();
    if (same_halves && f.curve() != in_back && f.curve() != in_elastic) return later_form(f, 2);
    return Ease(EaseRecipe{.kind = EaseRecipe::Kind::in_out, .inner = {std::move(f), std::move(g)}});
}

Ease in_out(const Ease& f) { return in_out(f, f); }

Ease in_pow(double exponent) {
    double whole = 1;
    for (const Curve curve : {linear, in_quad, in_cubic, in_quart, in_quint}) {
        if (exponent == whole++) return curve;
    }
    return Ease(EaseRecipe{.kind = EaseRecipe::Kind::power, .numbers = {exponent}});
}

Ease out_pow(double exponent) { return out(in_pow(exponent)); }

Ease pow(double exponent) { return in_out(in_pow(exponent)); }

Ease cubic_bezier(double x1, double y1, double x2, double y2) {
    return Ease(EaseRecipe{.kind = EaseRecipe::Kind::bezier, .numbers = {x1, y1, x2, y2}});
}

Ease steps(int count, Jump jump) {
    return Ease(
        EaseRecipe{.kind = EaseRecipe::Kind::steps,
                   .numbers = {static_cast<double>(count), static_cast<double>(static_cast<int>(jump))}});
}

}  // namespace ease
}  // namespace footwork
