// Turns a C++ function into one of the module, by the types of its parameters and its result.
#pragma once

#include <cstring>

#include "bindings/lua/convert.hpp"

namespace footwork::lua {

/// How a parameter takes its arguments.
template <class T>
struct Parameter {
    static T take(Call& call) {
        const Call::Argument argument = call.next_argument();
        T value{};
        if (!argument.left_out) read(call, argument.index, value, argument.where);
        return value;
    }
    static void describe(Annotations& annotations) { annotations.parameter(type_of<T>(annotations)); }
};

template <ObjectType T>
struct ObjectParameter {
    static T& take(Call& call) {
        const Call::Argument argument = call.next_argument();
        return Convert<T>::use(call, argument.index, argument.where);
    }
    static void describe(Annotations& annotations) { annotations.parameter(type_of<T>(annotations)); }
};
template <ObjectType T>
struct Parameter<T> : ObjectParameter<T> {};

template <Spread T>
struct Parameter<T> {
    static T take(Call& call) {
        T value{};
        Table<T>::each(value,
                       [&]<class Part>(const char*, Part& part) { part = Parameter<Part>::take(call); });
        return value;
    }
    static void describe(Annotations& annotations) {
        const T value{};
        Table<T>::each(value,
                       [&]<class Part>(const char*, const Part&) { Parameter<Part>::describe(annotations); });
    }
};

template <>
struct Parameter<Call> {
    static Call& take(Call& call) { return call; }
    static void describe(Annotations&) {}
};

/// How a result is given back: `push` returns the number of Lua values.
template <class T>
struct Result {
    static constexpr bool plain = requires { Convert<T>::plain; };
    static int push(Call& call, const T& value) { return lua::push(call, value), 1; }
    static void describe(Annotations& annotations) { annotations.result(type_of<T>(annotations)); }
};

template <Spread T>
struct Result<T> {
    static constexpr bool plain = true;
    static int push(Call& call, const T& value) {
        int count = 0;
        Table<T>::each(value, [&](const char*, auto part) { lua::push(call, part), ++count; });
        return count;
    }
    static void describe(Annotations& annotations, const char* mark = "") {
        const T value{};
        Table<T>::each(value, [&]<class Part>(const char* name, Part) {
            annotations.result(type_of<Part>(annotations) + mark, name);
        });
    }
};

template <Spread T>
struct Result<std::optional<T>> {
    static constexpr bool plain = true;
    static int push(Call& call, const std::optional<T>& value) {
        return value ? Result<T>::push(call, *value) : (call.push_nil(), 1);
    }
    static void describe(Annotations& annotations) { Result<T>::describe(annotations, "?"); }
};

template <class First, class Second>
struct Result<std::pair<First, Second>> {
    static constexpr bool plain = Result<First>::plain && Result<Second>::plain;
    static int push(Call& call, const std::pair<First, Second>& both) {
        const int count = Result<First>::push(call, both.first);
        return count + Result<Second>::push(call, both.second);
    }
    static void describe(Annotations& annotations) {
        Result<First>::describe(annotations);
        Result<Second>::describe(annotations);
    }
};

/// The result of a function that has given its new object a value itself.
template <ObjectType T>
struct Made {};
template <class T>
struct Result<Made<T>> {
    static constexpr bool plain = true;
    static int push(Call& call, Made<T>) { return call.push_copy(call.made_index()), 1; }
    static void describe(Annotations& annotations) { annotations.result(type_of<T>(annotations)); }
};

template <class T>
inline constexpr const Class* class_made = nullptr;
template <ObjectType T>
inline constexpr const Class* class_made<T> = &class_of<T>;
template <class T>
inline constexpr const Class* class_made<Made<T>> = &class_of<T>;

template <class T>
int give(Call& call, T&& value) {
    if constexpr (ObjectType<T>) {
        call.push_made(new T(std::forward<T>(value)));
        return 1;
    } else if constexpr (Result<T>::plain) {
        return Result<T>::push(call, value);
    } else {
        return call.protect([&] { return Result<T>::push(call, value); });
    }
}

/// One is compiled for each signature, and serves every function that has it.
template <class Pointer, class Returned, class... Argument>
struct Binding {
    using Value = std::remove_cvref_t<Returned>;
    template <class T>
    using Of = Parameter<std::remove_cvref_t<T>>;

    static Returned invoke(Pointer target, auto&& first, auto&&... rest) {
        if constexpr (std::is_member_pointer_v<Pointer>) {
            return (first.*target)(static_cast<decltype(rest)>(rest)...);
        } else {
            return target(static_cast<decltype(first)>(first), static_cast<decltype(rest)>(rest)...);
        }
    }
    static Returned invoke(Pointer target) { return target(); }

    // A constructor, because only braces evaluate arguments from left to right.
    explicit Binding(Call& call, decltype(Of<Argument>::take(call))&&... arguments) {
        call.end_arguments();
        Pointer target;
        std::memcpy(&target, call.function().target, sizeof target);
        if constexpr (std::is_void_v<Returned>) {
            invoke(target, static_cast<decltype(arguments)>(arguments)...);
        } else {
            // A reference is copied, as a finalizer could change what it refers to while it is pushed.
            results =
                give<Value>(call, Value(invoke(target, static_cast<decltype(arguments)>(arguments)...)));
        }
    }
    int results = 0;

    static int run(Call& call) { return Binding{call, Of<Argument>::take(call)...}.results; }

    static void describe(Annotations& annotations) {
        annotations.input = true;
        (Of<Argument>::describe(annotations), ...);
        annotations.input = false;
        if constexpr (!std::is_void_v<Returned>) Result<Value>::describe(annotations);
    }
};

template <class R, class... A>
Binding<R (*)(A...), R, A...> binding_for(R (*)(A...));
template <class R, class Self, class... A>
Binding<R (Self::*)(A...), R, Self&, A...> binding_for(R (Self::*)(A...));
template <class R, class Self, class... A>
Binding<R (Self::*)(A...) const, R, const Self&, A...> binding_for(R (Self::*)(A...) const);

/// Collects the module's functions. A lambda may take a `Call&` too, as its last parameter.
class Module {
public:
    /// Adds to the module's own table; a name such as "ease.pow" is in a table within it.
    void function(const char* name, const char* parameters, const char* about, auto target) {
        add(nullptr, name, parameters, about, target);
    }

    /// Adds methods to the class T.
    template <ObjectType T>
    struct Methods {
        Module& module;

        void operator()(const char* name, const char* parameters, const char* about, auto target) const {
            module.add(&class_of<T>, name, parameters, about, target);
        }

        /// Adds `copy` and `assign`, and lets fw.hash and saves take the class.
        void state() const {
            class_of<T>.state = [](const void* value) { return StateRef(*static_cast<const T*>(value)); };
            class_of<T>.restore_target = [](const std::string& name, void* value) {
                return RestoreTarget(name, *static_cast<T*>(value));
            };
            (*this)("copy", "", "A snapshot, which shares the original's functions and user values.",
                    [](const T& self, Call& call) {
                        call.copy_kept(1, call.made_index(),
                                       [&] { call.object_at(call.made_index())->value = new T(self); });
                        return Made<T>{};
                    });
            (*this)("assign", "snapshot", "Rolls back to a snapshot.",
                    [](T& self, const T& snapshot, Call& call) {
                        call.copy_kept(2, 1, [&] { self = snapshot; });
                    });
        }
    };
    template <ObjectType T>
    Methods<T> methods() {
        return {*this};
    }

    std::vector<Function> functions;

private:
    template <class Target>
    void add(const Class* owner, const char* name, const char* parameters, const char* about, Target target) {
        if constexpr (std::is_class_v<Target>) {
            add(owner, name, parameters, about, +target);
        } else {
            using Bound = decltype(binding_for(target));
            static_assert(sizeof target <= sizeof(Function::target));
            add({name, parameters, about, owner, class_made<typename Bound::Value>, 0, Bound::run,
                 Bound::describe},
                &target, sizeof target);
        }
    }
    void add(Function function, const void* target, std::size_t size);
};

void add_geometry(Module& module);
void add_world(Module& module);
void add_moves(Module& module);
void add_characters(Module& module);
void add_paths(Module& module);
void add_spatial(Module& module);
void add_tweens(Module& module);
void add_compass(Module& module);
void add_rooms(Module& module);
void add_levels(Module& module);
void add_saves(Module& module);

}  // namespace footwork::lua
