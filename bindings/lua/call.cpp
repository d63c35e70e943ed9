// A call's arguments and errors.
#include "bindings/lua/call.hpp"

#include <cstdio>
#include <footwork/geometry/error.hpp>

#include "bindings/lua/annotations.hpp"

namespace footwork::lua {

void Object::destroy() {
    if (value != nullptr) type->destroy(value);
    delete kept;
    value = nullptr;
    kept = nullptr;
}

void Call::refuse_extra_arguments() const {
    for (int index = taken_ + 1; index <= count_; ++index) {
        if (type(index) == Type::nil && index < taken_ + 8) continue;
        const int self = function_.owner != nullptr ? 1 : 0;
        fail(ErrorCode::invalid_argument, "argument " + std::to_string(index - self) +
                                              " is one too many; it takes (" +
                                              parameter_list(function_.parameters) + ")");
    }
}

std::string Call::name_of(const Where& where) const {
    if (where.parent != nullptr) {
        return name_of(*where.parent) + (where.field.empty() ? "[" + std::to_string(where.number) + "]"
                                                             : "." + printable(where.field));
    }
    if (!where.field.empty()) return std::string(where.field);
    const int number = where.number - (function_.owner != nullptr ? 1 : 0);
    return number < 0 ? "self (call a method with a colon)" : parameter_name(function_.parameters, number);
}

void Call::refuse(const Where& where, std::string_view complaint) const {
    fail(ErrorCode::invalid_argument, name_of(where) + " " + std::string(complaint));
}

void Call::expected(const Where& where, std::string_view wanted, int index) const {
    constexpr std::size_t longest_quote = 40;
    std::string found = type(index) == Type::nil ? "nil" : std::string("a ") + type_name(index);
    if (double value = 0; number(index, value)) {
        char text[32];
        std::snprintf(text, sizeof text, "%.14g", value);
        found = text;
    } else if (type(index) == Type::string) {
        found = '"' + printable(string(index).substr(0, longest_quote)) + '"';
    } else if (const Object* object = object_at(index)) {
        found = std::string("a footwork.") + object->type->name;
    }
    refuse(where, "must be " + std::string(wanted) + ", not " + found);
}

void* Call::use(int index, const Class& type, const Where& where) {
    Object* object = object_at(index);
    if (object == nullptr || object->type != &type)
        expected(where, std::string("a footwork.") + type.name, index);
    if (object->finalized || object->value == nullptr) refuse(where, "has been finalized by the collector");
    if (index <= count_ && protections_ == 0 && used_count_ < max_objects) {
        ++object->calls;
        used_[used_count_++] = {object, index};
    }
    return object->value;
}

void Call::push_argument(const void* value, const Class& type) {
    int found = 0;
    for (int i = used_count_ - 1; i >= 0; --i) {
        const Object& object = *used_[i].object;
        if (object.type != &type) continue;
        found = used_[i].index;
        if (object.value == value) break;
    }
    found != 0 ? push_copy(found) : push_nil();
}

void Call::push_made(void* value) {
    object_at(frame_)->value = value;
    push_copy(frame_);
}

}  // namespace footwork::lua
