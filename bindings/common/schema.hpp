// Each struct's fields and each enum's names, listed once for both bindings. The C binding pairs a field
// with the one of that name in its own struct; the Lua binding, with a key of a table.
#pragma once

#include <footwork/geometry.hpp>

namespace footwork::bindings {

/// Has `name`, and `each(a, b, visit)`, which calls `visit("field", a.field, b.field)` for every field
/// that `b` has too: a C struct leaves out lists that have a parameter of their own.
template <class T>
struct Fields;

/// Has `name`, and `list`, an array of Name.
template <class T>
struct Names;

struct Name {
    const char* text;
    int value;
};

template <class T>
concept Record = requires { Fields<T>::name; };
template <class T>
concept Named = requires { Names<T>::name; };
template <class T>
concept Optional = requires(T& value) { value.has_value(); };
template <class T>
concept List = requires(T& list) { list.emplace_back(); };

template <class T>
inline constexpr bool is_handle = false;
template <class Tag>
inline constexpr bool is_handle<Handle<Tag>> = true;

// Applies a macro to each of up to 64 arguments. The preprocessor has no loops, only rescans.
#define FOOTWORK_SCAN4(...) __VA_ARGS__
#define FOOTWORK_SCAN3(...) FOOTWORK_SCAN4(FOOTWORK_SCAN4(FOOTWORK_SCAN4(FOOTWORK_SCAN4(__VA_ARGS__))))
#define FOOTWORK_SCAN2(...) FOOTWORK_SCAN3(FOOTWORK_SCAN3(FOOTWORK_SCAN3(FOOTWORK_SCAN3(__VA_ARGS__))))
#define FOOTWORK_SCAN(...) FOOTWORK_SCAN2(FOOTWORK_SCAN2(FOOTWORK_SCAN2(__VA_ARGS__)))
#define FOOTWORK_PARENTHESES ()
#define FOOTWORK_AGAIN() FOOTWORK_NEXT
#define FOOTWORK_NEXT(macro, first, ...) \
    macro(first) __VA_OPT__(FOOTWORK_AGAIN FOOTWORK_PARENTHESES(macro, __VA_ARGS__))
#define FOOTWORK_EACH(macro, ...) FOOTWORK_SCAN(FOOTWORK_NEXT(macro, __VA_ARGS__))

#define FOOTWORK_VISIT(field) \
    if constexpr (requires { b.field; }) visit(#field, a.field, b.field);
#define FOOTWORK_FIELDS(Type, ...)                                                                      \
    template <>                                                                                         \
    struct Fields<Type> {                                                                               \
        static constexpr const char* name = #Type;                                                      \
        static void each(auto& a, auto& b, auto&& visit) { FOOTWORK_EACH(FOOTWORK_VISIT, __VA_ARGS__) } \
    }

#define FOOTWORK_NAME(value) {#value, static_cast<int>(Enum::value)},
#define FOOTWORK_NAMES(Type, ...)                                                   \
    template <>                                                                     \
    struct Names<Type> {                                                            \
        using Enum = Type;                                                          \
        static constexpr const char* name = #Type;                                  \
        static constexpr Name list[] = {FOOTWORK_EACH(FOOTWORK_NAME, __VA_ARGS__)}; \
    }

FOOTWORK_NAMES(Dir, centre, north, south, east, west, north_east, south_east, north_west, south_west);
FOOTWORK_FIELDS(Point, x, y);
FOOTWORK_FIELDS(Vec2, x, y);
FOOTWORK_FIELDS(Cell, x, y, z);
FOOTWORK_FIELDS(Coord, x, y, z);
FOOTWORK_FIELDS(Box, x, y, width, height);

}  // namespace footwork::bindings
