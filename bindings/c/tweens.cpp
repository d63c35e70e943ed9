#include <footwork/tween.hpp>

#include "bindings/c/call.hpp"

namespace footwork::bindings {
FOOTWORK_FIELDS(TweenOptions, delay, repeat, yoyo, time_scale);
}  // namespace footwork::bindings

using namespace footwork;
using namespace footwork::c;

FOOTWORK_C_NATIVE(fw_tweens, Tweens);
FOOTWORK_C_NATIVE(fw_ease, Ease);
FOOTWORK_C_NATIVE(fw_plan, Tween);
FOOTWORK_C_STATE(fw_tweens)
FOOTWORK_C_OBJECT(fw_ease)
FOOTWORK_C_OBJECT(fw_plan)
FOOTWORK_C_DEFAULT(tween_options, TweenOptions)

namespace {

TweenId tween_id(fw_tween tween) { return TweenId::from_bits(tween); }

TweenOptions tween_options(const fw_tween_options* given) {
    TweenOptions options = AS(TweenOptions, given);
    if (given == nullptr) return options;
    options.owner = given->owner;
    if (given->ease != nullptr) options.ease = native(given->ease, "ease");
    if (given->on_end != nullptr) {
        options.on_end = [on_end = given->on_end, context = given->context](Tweens& tweens, TweenId id) {
            on_end(reinterpret_cast<fw_tweens*>(&tweens), id.bits(), context);
        };
    }
    return options;
}

Ease ease_from(double (*curve)(double, void*), void* context) {
    if (curve == nullptr) refuse_null("curve");
    return [curve, context](double t) { return curve(t, context); };
}

std::vector<Tween> plans_of(fw_plan* const* parts, size_t count) {
    std::vector<Tween> plans;
    for (const fw_plan* part : array_of(parts, count, "parts")) plans.push_back(*USE(part));
    return plans;
}

bool steer(Tweens& tweens, TweenId id, int32_t command, double amount) {
    switch (command) {
        case FW_TWEEN_CANCEL: return tweens.cancel(id);
        case FW_TWEEN_REMOVE: return tweens.remove(id);
        case FW_TWEEN_COMPLETE: return tweens.complete(id);
        case FW_TWEEN_PAUSE: return tweens.pause(id);
        case FW_TWEEN_RESUME: return tweens.resume(id);
        case FW_TWEEN_SEEK: return tweens.seek(id, amount);
        case FW_TWEEN_TIME_SCALE: return tweens.set_time_scale(id, amount);
        default: refuse_value("command", command);
    }
}

}  // namespace

fw_status fw_ease_named(const char* name, fw_ease** ease) {
    return CREATE(ease, Ease(ease::named(TEXT_OF(name))));
}

fw_status fw_ease_function(double (*curve)(double t, void* context), void* context, fw_ease** ease) {
    return CREATE(ease, ease_from(curve, context));
}

fw_status fw_ease_pow(double exponent, fw_ease** ease) { return CREATE(ease, ease::pow(exponent)); }

fw_status fw_ease_cubic_bezier(double x1, double y1, double x2, double y2, fw_ease** ease) {
    return CREATE(ease, ease::cubic_bezier(x1, y1, x2, y2));
}

fw_status fw_ease_steps(int32_t count, bool jump_at_start, fw_ease** ease) {
    return CREATE(ease, ease::steps(count, jump_at_start ? ease::Jump::start : ease::Jump::end));
}

fw_status fw_ease_at(const fw_ease* ease, double t, double* share) {
    return guard([&] { NEED(share) = (*USE(ease))(t); });
}

fw_status fw_plan_double(double* value, double target, double duration, const fw_tween_options* options,
                         fw_plan** plan) {
    return CREATE(plan, Tween::of(value, target, duration, tween_options(options)));
}

fw_status fw_plan_float(float* value, float target, double duration, const fw_tween_options* options,
                        fw_plan** plan) {
    return CREATE(plan, Tween::of(value, target, duration, tween_options(options)));
}

fw_status fw_plan_int(int32_t* value, int32_t target, double duration, const fw_tween_options* options,
                      fw_plan** plan) {
    return CREATE(plan, Tween::of(value, target, duration, tween_options(options)));
}

fw_status fw_plan_to(double target, double duration, const fw_tween_options* options, fw_plan** plan) {
    return CREATE(plan, Tween::to(target, duration, tween_options(options)));
}

fw_status fw_plan_wait(double duration, const fw_tween_options* options, fw_plan** plan) {
    return CREATE(plan, Tween::wait(duration, tween_options(options)));
}

fw_status fw_plan_sequence(fw_plan* const* parts, size_t count, const fw_tween_options* options,
                           fw_plan** plan) {
    return CREATE(plan, Tween::sequence(plans_of(parts, count), tween_options(options)));
}

fw_status fw_plan_parallel(fw_plan* const* parts, size_t count, const fw_tween_options* options,
                           fw_plan** plan) {
    return CREATE(plan, Tween::parallel(plans_of(parts, count), tween_options(options)));
}

fw_status fw_tweens_create(fw_tweens** tweens) { return CREATE(tweens, Tweens()); }

fw_status fw_tweens_start(fw_tweens* tweens, const fw_plan* plan, fw_tween* tween) {
    return guard([&] { offer(USE(tweens)->start(*USE(plan)), tween); });
}

fw_status fw_tweens_own(fw_tweens* tweens, double from, const fw_plan* plan, fw_tween* tween) {
    return guard([&] { offer(USE(tweens)->own(from, *USE(plan)), tween); });
}

fw_status fw_tweens_value(const fw_tweens* tweens, fw_tween tween, double* value) {
    return guard([&] { NEED(value) = USE(tweens)->value(tween_id(tween)); });
}

fw_status fw_tweens_retarget(fw_tweens* tweens, fw_tween tween, const fw_plan* plan) {
    return guard([&] { USE(tweens)->retarget(tween_id(tween), *USE(plan)); });
}

fw_status fw_tweens_then(fw_tweens* tweens, fw_tween tween, const fw_plan* plan) {
    return guard([&] { USE(tweens)->then(tween_id(tween), *USE(plan)); });
}

fw_status fw_tweens_advance(fw_tweens* tweens, double time, fw_ids* ended) {
    return guard([&] { offer(USE(tweens)->advance(time), ended); });
}

fw_status fw_tweens_active(const fw_tweens* tweens, fw_tween tween, bool* active) {
    return guard([&] { NEED(active) = USE(tweens)->active(tween_id(tween)); });
}

fw_status fw_tweens_steer(fw_tweens* tweens, fw_tween tween, int32_t command, double amount, bool* done) {
    return guard([&] { offer(steer(*USE(tweens), tween_id(tween), command, amount), done); });
}

fw_status fw_tweens_remove_owner(fw_tweens* tweens, uint64_t owner) {
    return guard([&] { USE(tweens)->remove_owner(owner); });
}
