// Hashes and saves of any state.
#include "bindings/c/call.hpp"

using namespace footwork;
using namespace footwork::c;

FOOTWORK_C_NATIVE(fw_save, Save);
FOOTWORK_C_OBJECT(fw_save)

namespace {

const StateKind& kind_of(const fw_state& state) {
    if (state.kind == nullptr || state.object == nullptr) refuse_null("state");
    return *static_cast<const StateKind*>(state.kind);
}

StateRef state_of(const fw_state& state) { return kind_of(state).state(state.object); }

std::string bytes_of(const char* bytes, size_t count) {
    const auto all = array_of(bytes, count, "bytes");
    return {all.begin(), all.end()};
}

}  // namespace

fw_status fw_state_hash(fw_state state, uint64_t seed, uint64_t* hash) {
    return guard([&] { NEED(hash) = state_hash(state_of(state), seed); });
}

fw_status fw_first_difference(fw_state a, fw_state b, fw_bytes* text) {
    return guard([&] {
        if (&kind_of(a) != &kind_of(b)) fail(ErrorCode::invalid_argument, "a and b are of different types");
        put(first_difference(state_of(a), state_of(b)).value_or(""), NEED(text));
    });
}

fw_status fw_save_create(fw_save** save) { return CREATE(save, Save()); }

fw_status fw_save_read(const char* path, fw_save** save) { return CREATE(save, Save::read(&NEED(path))); }

fw_status fw_save_from_bytes(const char* bytes, size_t count, fw_save** save) {
    return CREATE(save, Save::from_bytes(bytes_of(bytes, count)));
}

fw_status fw_save_add(fw_save* save, const char* name, fw_state state) {
    return guard([&] { USE(save)->add(&NEED(name), state_of(state)); });
}

fw_status fw_save_set_blob(fw_save* save, const char* bytes, size_t count) {
    return guard([&] { USE(save)->set_blob(bytes_of(bytes, count)); });
}

fw_status fw_save_blob(const fw_save* save, fw_bytes* blob) {
    return guard([&] { put(USE(save)->blob(), NEED(blob)); });
}

fw_status fw_save_restore(const fw_save* save, const fw_save_part* parts, size_t count) {
    return guard([&] {
        std::vector<RestoreTarget> targets;
        for (const auto& [name, state] : array_of(parts, count, "parts")) {
            Busy::refuse(state.object);
            targets.push_back(kind_of(state).restore_target(&NEED(name), state.object));
        }
        USE(save)->restore(targets);
    });
}

fw_status fw_save_bytes(const fw_save* save, fw_bytes* bytes) {
    return guard([&] { put(USE(save)->bytes(), NEED(bytes)); });
}

fw_status fw_save_write(const fw_save* save, const char* path) {
    return guard([&] { USE(save)->write(&NEED(path)); });
}
