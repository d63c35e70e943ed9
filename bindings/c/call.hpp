// What every function of the C interface is made of.
#pragma once

#include <footwork/saves.hpp>

#include "bindings/c/convert.hpp"

namespace footwork::c {

/// Turns the exception being handled into a status, and keeps its message.
fw_status status_of_failure() noexcept;

template <class Body>
[[gnu::always_inline]] inline fw_status guard(const Body& body) noexcept {
    try {
        body();
        return FW_OK;
    } catch (...) {
        return status_of_failure();
    }
}

/// Marks an object as in use on this thread, so that a callback cannot destroy it under the call.
class Busy {
public:
    explicit Busy(const void* object);
    Busy(const Busy&) = delete;
    Busy& operator=(const Busy&) = delete;
    ~Busy();

    /// Fails with `wrong_time` if the object is.
    static void refuse(const void* object);

private:
    const void* object_;
    const Busy* outer_;
};

/// An opaque pointer is the address of a `Native<Opaque>::Type`.
template <class Opaque>
struct Native;

template <class Opaque>
auto& native(Opaque* object, const char* name) {
    using Type = typename Native<std::remove_const_t<Opaque>>::Type;
    return needed(reinterpret_cast<std::conditional_t<std::is_const_v<Opaque>, const Type, Type>*>(object),
                  name);
}

template <class T>
struct Used : Busy {
    explicit Used(T& used) : Busy(&used), object(&used) {}
    T* operator->() const { return object; }
    T& operator*() const { return *object; }
    T* object;
};

/// Sets a result to a new object, or to null if `make` fails.
template <class Opaque>
fw_status create(Opaque** result, const char* name, const auto& make) {
    return guard([&] {
        needed(result, name) = nullptr;
        *result = reinterpret_cast<Opaque*>(new typename Native<Opaque>::Type(make()));
    });
}

template <class Opaque>
fw_status destroy(Opaque* object) {
    return guard([&] {
        Busy::refuse(object);
        delete reinterpret_cast<typename Native<Opaque>::Type*>(object);
    });
}

/// What an fw_state's `kind` points at.
struct StateKind {
    StateRef (*state)(const void*);
    RestoreTarget (*restore_target)(const std::string&, void*);
};
template <class T>
inline constexpr StateKind state_kind{
    [](const void* object) { return StateRef(*static_cast<const T*>(object)); },
    [](const std::string& name, void* object) { return RestoreTarget(name, *static_cast<T*>(object)); }};

// These carry an argument's name into its error.
#define USE(object) (footwork::c::Used(footwork::c::native(object, #object)))
#define NEED(pointer) footwork::c::needed(pointer, #pointer)
#define AS(Type, value) footwork::c::as<Type>(value, #value)
#define TEXT_OF(text) footwork::c::text_of(text, #text)
#define CREATE(result, ...) footwork::c::create(result, #result, [&] { return __VA_ARGS__; })

#define FOOTWORK_C_NATIVE(opaque, Cpp)   \
    template <>                          \
    struct footwork::c::Native<opaque> { \
        using Type = Cpp;                \
    }

// The functions that FW_OBJECT and FW_STATE declare, and an fw_default_ function.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
#define FOOTWORK_C_OBJECT(opaque) \
    fw_status opaque##_destroy(opaque* self) { return footwork::c::destroy(self); }
#define FOOTWORK_C_STATE(opaque)                                                                          \
    FOOTWORK_C_OBJECT(opaque)                                                                             \
    fw_status opaque##_copy(const opaque* self, opaque** copy) { return CREATE(copy, *USE(self)); }       \
    fw_status opaque##_assign(opaque* self, const opaque* snapshot) {                                     \
        return footwork::c::guard([&] { footwork::c::Busy::refuse(self), *USE(self) = *USE(snapshot); }); \
    }                                                                                                     \
    fw_state opaque##_state(opaque* self) {                                                               \
        return {&footwork::c::state_kind<footwork::c::Native<opaque>::Type>, self};                       \
    }
// NOLINTEND(bugprone-macro-parentheses)
#define FOOTWORK_C_DEFAULT(name, Cpp) \
    fw_##name fw_default_##name(void) { return footwork::c::default_of<fw_##name, Cpp>(); }

inline BodyId body_id(fw_body body) { return BodyId::from_bits(body); }

}  // namespace footwork::c

FOOTWORK_C_NATIVE(fw_world, footwork::World);
