#include "tween/blend.hpp"

namespace footwork {
namespace {

using detail::TweenValue;

/// IEEE 754 defines the remainder exactly, so this is the same on every platform.
Lerp short_way_round(double turn) {
    return [turn](double from, double to, double t) { return from + std::remainder(to - from, turn) * t; };
}

}  // namespace

Vec2 lerp(Vec2 from, Vec2 to, double t) { return {tween::mix(from.x, to.x, t), tween::mix(from.y, to.y, t)}; }

Point lerp(Point from, Point to, double t) {
    const auto part = [t](int a, int b) {
        return static_cast<int>(std::clamp<std::int64_t>(tween::mix_whole(a, b, t), INT32_MIN, INT32_MAX));
    };
    return {part(from.x, to.x), part(from.y, to.y)};
}

Coord lerp(const Coord& from, const Coord& to, double t) { return {lerp(from.vec2(), to.vec2(), t), from.z}; }

std::int64_t TweenValue::as_whole() const {
    return kind == Kind::whole ? whole : tween::nearest_whole(parts.x);
}

Lerp Lerp::under(std::string_view name) const {
    if (!function_) fail(ErrorCode::invalid_argument, "lerp is empty");
    detail::LerpFunction named = *function_;
    named.name = name;
    Lerp result;
    result.function_ = std::make_shared<const detail::LerpFunction>(std::move(named));
    return result;
}

Lerp Lerp::degrees() { return short_way_round(360).under("degrees"); }

Lerp Lerp::radians() { return short_way_round(2 * math::pi).under("radians"); }

void tween::check_value(const TweenValue& value, std::string_view argument) {
    if (is_usable(value)) return;
    require_finite(value.parts.x, argument);
    require_finite(value.parts.y, argument);
    fail(ErrorCode::limit, std::string(argument) + " is beyond 1e300");
}

void tween::coerce(TweenValue& value, const detail::TweenType& type) {
    if (value.kind == type.kind) return;
    value =
        type.kind == TweenValue::Kind::whole ? detail::wrap(value.as_whole()) : detail::wrap(value.as_real());
}

void tween::blend(const detail::TweenType& type, const Lerp& lerp, const TweenValue& from,
                  const TweenValue& to, double t, TweenValue& value) {
    if (lerp.function() != nullptr && type.kind == TweenValue::Kind::custom) {
        lerp.function()->call(from, to, t, value);
    } else if (type.kind == TweenValue::Kind::custom) {
        type.blend(from, to, t, value);
    } else if (type.kind == TweenValue::Kind::whole && lerp.function() == nullptr) {
        value.whole = mix_whole(from.whole, to.whole, t);
    } else if (lerp.function() == nullptr) {
        const Vec2 mixed = footwork::lerp(from.parts, to.parts, t);
        if (!std::isfinite(mixed.x + mixed.y)) fail(ErrorCode::limit, "ease took the value to infinity");
        value.parts = mixed;
    } else {
        TweenValue result;
        lerp.function()->call(from, to, t, result);
        check_value(result, "the result of lerp");
        coerce(result, type);
        value = std::move(result);
    }
}

}  // namespace footwork
