// Hashes and saves of any objects that are state.
#include <algorithm>

#include "bindings/lua/module.hpp"

namespace footwork::lua {

FOOTWORK_CLASS(Save, "Save");

/// An object whose class has `copy`.
struct AnyState {
    Object* object = nullptr;

    StateRef state() const { return object->type->state(object->value); }
};
template <>
struct Convert<AnyState> {
    static void read(Call& call, int index, AnyState& any, const Where& where) {
        any.object = call.object_at(index);
        if (any.object == nullptr || any.object->type->state == nullptr)
            call.expected(where, "a world, or another object that has copy()", index);
        call.use(index, *any.object->type, where);
    }
    static std::string type(Annotations&) { return "userdata"; }
};

namespace {

void add_part(Save& save, const std::string& name, AnyState part) {
    std::vector<std::uint64_t> users;
    if (part.object->type->users != nullptr) part.object->type->users(part.object->value, users);
    if (std::ranges::any_of(users, [](std::uint64_t user) { return (user & lua_user_bit) != 0; }))
        fail(ErrorCode::unsupported,
             "state carries a Lua value, and a save holds only whole numbers above 0");
    save.add(name, part.state());
}

void restore_parts(const Save& save, Value parts, Call& call) {
    const Where where{nullptr, "parts"};
    if (call.type(parts.index) != Type::table) call.expected(where, "a table", parts.index);
    std::vector<RestoreTarget> targets;
    for (call.push_nil(); call.next(parts.index); call.pop()) {
        const std::string_view name = read_key(call, {}, where);
        AnyState part;
        read(call, call.top(), part, {&where, name});
        if (part.object->calls > 0)
            fail(ErrorCode::wrong_time, "an object cannot be restored from its own hook");
        if (part.object->kept != nullptr) part.object->kept->unsure = part.object->type->users != nullptr;
        targets.push_back(part.object->type->restore_target(std::string(name), part.object->value));
    }
    save.restore(targets);
}

}  // namespace

void add_saves(Module& module) {
    module.function("hash", "state", "16 hexadecimal digits from all that affects an object's later results.",
                    [](AnyState any) {
                        std::string digits(16, '0');
                        std::uint64_t hash = state_hash(any.state());
                        for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit, hash >>= 4U)
                            *digit = "0123456789abcdef"[hash & 15U];
                        return digits;
                    });
    module.function("first_difference", "a b",
                    "The first field in which two objects of one class differ, or nil.",
                    [](AnyState a, AnyState b) {
                        if (a.object->type != b.object->type)
                            fail(ErrorCode::invalid_argument, "a and b must be of one class");
                        return first_difference(a.state(), b.state());
                    });
    module.function(
        "save", "bytes?", "Makes an empty save, or one from its bytes.",
        [](std::optional<std::string_view> bytes) { return bytes ? Save::from_bytes(*bytes) : Save(); });
    module.function("read_save", "path", "Reads a save from disk.", Save::read);
    const auto method = module.methods<Save>();
    method("add", "name state", "Records an object as it is now.", add_part);
    method("restore", "parts", "Restores every object of a table, by its name there; on an error, none.",
           restore_parts);
    method("names", "", "The names of the parts.", &Save::names);
    method("set_blob", "bytes", "Keeps a string of the game's own.", &Save::set_blob);
    method("blob", "", "The game's own string.", &Save::blob);
    method("bytes", "", "The save as a file holds it.", &Save::bytes);
    method("write", "path", "Replaces a file at once.", &Save::write);
}

}  // namespace footwork::lua
