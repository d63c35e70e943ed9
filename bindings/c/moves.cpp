// Moves and traces.
#include <bit>

#include "bindings/c/call.hpp"

using namespace footwork;
using namespace footwork::c;

FOOTWORK_C_NATIVE(fw_trace, Trace);
FOOTWORK_C_OBJECT(fw_trace)
FOOTWORK_C_DEFAULT(move_options, MoveOptions)

// The world is not marked as busy here, for speed: its hooks do that themselves.
[[gnu::flatten]] fw_status fw_world_slide(fw_world* world, fw_body body, double dx, double dy,
                                          fw_move_result* result, fw_events* events) {
    return guard([&] {
        offer(native(world, "world").slide(body_id(body), bindings::by_numbers(dx, dy)), result, events);
    });
}

[[gnu::flatten]] fw_status fw_world_slide_pixels(fw_world* world, fw_body body, fw_point offset,
                                                 fw_move_result* result, fw_events* events) {
    // Copied whole: reading back as one word what was stored as two halves stalls the processor.
    const Target target{.whole = std::bit_cast<Point>(offset)};
    return guard([&] { offer(native(world, "world").slide(body_id(body), target), result, events); });
}

fw_status fw_world_move(fw_world* world, fw_verb verb, fw_body body, fw_target target,
                        const fw_move_options* options, fw_move_result* result, fw_events* events) {
    return guard([&] {
        offer(native(world, "world")
                  .perform(AS(Verb, verb), body_id(body), AS(Target, target), AS(MoveOptions, options)),
              result, events);
    });
}

fw_status fw_world_trace(const fw_world* world, fw_verb verb, fw_body body, fw_target target,
                         const fw_move_options* options, fw_trace** trace) {
    return CREATE(trace, USE(world)->trace(AS(Verb, verb), body_id(body), AS(Target, target),
                                           AS(MoveOptions, options)));
}

fw_status fw_trace_inspect(const fw_trace* trace, fw_trace_report* report, fw_things* crossing,
                           fw_things* uncrossing, fw_events* events) {
    return guard([&] {
        const Trace& traced = *USE(trace);
        put(traced, NEED(report));
        offer(traced.crossing, crossing);
        offer(traced.uncrossing, uncrossing);
        offer(traced.result.events, events);
    });
}

fw_status fw_world_finalize(fw_world* world, fw_trace* trace, int32_t* outcome, fw_move_result* result,
                            fw_events* events) {
    return guard([&] {
        const Finalized finalized = USE(world)->finalize(*USE(trace));
        offer(finalized.status, outcome);
        offer(finalized, result, events);
    });
}
