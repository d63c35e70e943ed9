#include "bindings/lua/convert.hpp"

#include <algorithm>

namespace footwork::lua {
namespace {

// A handle is its generation times 2^24 plus its index, which LuaJIT's 53 bits can hold.
constexpr unsigned index_bits = 24;
constexpr std::uint64_t index_mask = (std::uint64_t{1} << index_bits) - 1;

constexpr int deepest_table = 140;  // a tween of the greatest depth has two for each level

constexpr Name side_names[] = {{"none", 0},  {"top", 1},  {"bottom", 2},
                               {"right", 4}, {"left", 8}, {"all", 15}};

std::string quoted(std::span<const Name> names, const char* between) {
    std::string text;
    for (const Name& name : names)
        text += (text.empty() ? "" : between) + ('"' + std::string(name.text) + '"');
    return text;
}

const Name* find_name(std::span<const Name> names, std::string_view text) {
    for (const Name& name : names) {
        if (text == name.text) return &name;
    }
    return nullptr;
}

}  // namespace

void Convert<bool>::read(Call& call, int index, bool& value, const Where& where) {
    if (call.type(index) != Type::boolean) call.expected(where, "true or false", index);
    value = call.boolean(index);
}

std::int64_t read_whole(Call& call, int index, std::int64_t least, std::int64_t most, const Where& where) {
    std::int64_t value = 0;
    if (!call.whole(index, value)) call.expected(where, "a whole number", index);
    if (value < least || value > most)
        call.expected(where, "from " + std::to_string(least) + " to " + std::to_string(most), index);
    return value;
}

int read_name(Call& call, int index, std::span<const Name> names, const Where& where) {
    const Name* name = call.type(index) == Type::string ? find_name(names, call.string(index)) : nullptr;
    if (name == nullptr) call.expected(where, "one of " + quoted(names, ", "), index);
    return name->value;
}

void push_name(Call& call, int value, std::span<const Name> names) {
    for (const Name& name : names) {
        if (name.value == value) return call.push_string(name.text);
    }
    call.push_nil();
}

std::string names_type(Annotations& annotations, const char* name, std::span<const Name> names) {
    return annotations.alias(name, quoted(names, "|"));
}

void Convert<Sides>::read(Call& call, int index, Sides& value, const Where& where) {
    std::string_view rest = call.type(index) == Type::string ? call.string(index) : "";
    value = Sides::none;
    do {
        const std::string_view word = rest.substr(0, rest.find(' '));
        const Name* name = find_name(side_names, word);
        if (name == nullptr)
            call.expected(where, "any of " + quoted(side_names, ", ") + " with spaces between", index);
        value |= static_cast<Sides>(name->value);
        rest.remove_prefix(std::min(rest.size(), word.size() + 1));
    } while (!rest.empty());
}

void Convert<Sides>::push(Call& call, Sides value) {
    if (value == Sides::none || value == Sides::all)
        return push_name(call, static_cast<int>(value), side_names);
    char text[sizeof "top bottom right left"];
    char* end = text;
    for (const Name& side : std::span(side_names).subspan(1, 4)) {
        if (!has(value, static_cast<Sides>(side.value))) continue;
        if (end != text) *end++ = ' ';
        end = std::ranges::copy(std::string_view(side.text), end).out;
    }
    call.push_string({text, end});
}

std::string Convert<Sides>::type(Annotations& annotations) {
    return annotations.alias("Sides", quoted(side_names, "|") + "|string");
}

std::uint64_t read_handle(Call& call, int index, const Where& where) {
    std::int64_t number = 0;
    if (!call.whole(index, number) || number >> index_bits < 1 || number >> index_bits > UINT32_MAX) {
        if (where.parent != nullptr && call.type(index) == Type::boolean && !call.boolean(index)) return 0;
        call.expected(where, "a handle", index);
    }
    const auto bits = static_cast<std::uint64_t>(number);
    return bits >> index_bits << 32U | (bits & index_mask);
}

void push_handle(Call& call, std::uint64_t bits) {
    if (bits == 0) return call.push_nil();
    if ((bits & UINT32_MAX) > index_mask) fail(ErrorCode::limit, "Lua has handles for 2^24 things at a time");
    call.push_whole(static_cast<std::int64_t>(bits >> 32U << index_bits | (bits & index_mask)));
}

std::size_t read_length(Call& call, int index, const Where& where) {
    if (call.type(index) != Type::table) call.expected(where, "a list", index);
    call.reserve();
    const std::size_t length = call.length(index);
    std::size_t keys = 0;
    for (call.push_nil(); call.next(index); call.pop()) ++keys;
    if (keys != length) call.refuse(where, "must be a list, with the keys 1 to n and no others");
    return length;
}

std::string_view read_key(Call& call, std::span<const char* const> parts, const Where& where) {
    // A table that holds itself would otherwise be read for ever.
    int depth = 0;
    for (const Where* link = &where; link != nullptr; link = link->parent) ++depth;
    if (depth > deepest_table) fail(ErrorCode::limit, "a table is nested too deep, or holds itself");
    if (call.type(-2) == Type::string) return call.string(-2);
    std::int64_t position = 0;
    if (!call.whole(-2, position) || position < 1 || static_cast<std::size_t>(position) > parts.size())
        call.refuse(where, "must have only named fields");
    return parts[position - 1];
}

void refuse_key(Call& call, std::string_view key, const std::string& fields, const Where& where) {
    call.refuse(where, "has no field \"" + printable(key) + "\"; its fields are " + fields);
}

Ref read_function(Call& call, int index, const Where& where) {
    if (call.type(index) != Type::function) call.expected(where, "a function", index);
    return call.keep(index);
}

}  // namespace footwork::lua
