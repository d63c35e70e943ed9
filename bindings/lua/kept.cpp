// The table in which an object keeps the Lua values that its C++ value refers to.
#include <algorithm>
#include <atomic>
#include <footwork/geometry/error.hpp>

#include "bindings/lua/call.hpp"

namespace footwork::lua {

thread_local constinit std::uint64_t expiries = 0;

namespace {

// Keys are unique in the process, so that objects can take over one another's.
std::atomic<std::int64_t> last_ref_key{0};

std::int64_t key_of_user(std::uint64_t user) { return static_cast<std::int64_t>(user & ~lua_user_bit); }

}  // namespace

Kept& Call::push_table_of(int index) {
    Object& object = *object_at(index);
    if (object.kept == nullptr) {
        push_table(0, 0);
        // A finalizer may have run just now, and made one.
        object.kept == nullptr ? set_table_of(index) : pop();
        if (object.kept == nullptr) object.kept = new Kept{.expiries_seen = expiries};
    }
    push_existing_table(index);
    return *object.kept;
}

Ref Call::keep(int index) {
    Ref ref(new std::int64_t(--last_ref_key), [](const std::int64_t* key) {
        ++expiries;
        delete key;
    });
    protect(
        [&] {
            push_table_of(owner_index()).refs.emplace(*ref, ref);
            push_whole(*ref);
            push_copy(-3);
            raw_set(-3);
            return 0;
        },
        index);
    return ref;
}

// Pushes the value under a key in the table of any argument, or of the object being made.
bool Call::find_kept(std::int64_t key) {
    for (int index = 1; index <= frame_; ++index) {
        const Object* object = object_at(index);
        // Only the keys of Refs are unique among objects.
        if (object == nullptr || object->kept == nullptr || (key > 0 && object->type->users == nullptr))
            continue;
        push_existing_table(index);
        raw_get(-1, key);
        if (type(-1) != Type::nil) {
            remove_below_top();
            return true;
        }
        pop(2);
    }
    return false;
}

void Call::push_kept(const Ref& ref) {
    if (!find_kept(*ref))
        fail(ErrorCode::invalid_argument, "a function that another object defined was used here");
}

std::uint64_t Call::keep_user(int index) {
    if (type(index) == Type::nil) return 0;
    if (std::int64_t value = 0; whole(index, value) && value > 0) return static_cast<std::uint64_t>(value);
    changes_users_ = true;
    std::int64_t key = 0;
    protect(
        [&] {
            key = ++push_table_of(owner_index()).last_user;
            push_whole(key);
            push_copy(-3);
            raw_set(-3);
            return 0;
        },
        index);
    return lua_user_bit | static_cast<std::uint64_t>(key);
}

std::optional<std::uint64_t> Call::intern_user(int index, bool add) {
    std::int64_t key = 0;
    if (whole(index, key) && key > 0) return static_cast<std::uint64_t>(key);
    if (object_at(owner_index())->kept != nullptr) {
        push_existing_table(owner_index());
        push_copy(index);
        raw_get(-2);
        const bool known = whole(-1, key);
        pop(2);
        if (known) return lua_user_bit | static_cast<std::uint64_t>(key);
    }
    if (!add) return std::nullopt;
    const std::uint64_t user = keep_user(index);
    protect([&] {
        push_table_of(owner_index());
        push_copy(index);
        push_whole(key_of_user(user));
        raw_set(-3);
        return 0;
    });
    return user;
}

void Call::push_user(std::uint64_t user) {
    if (user != 0 && (user & lua_user_bit) == 0) return push_whole(static_cast<std::int64_t>(user));
    if (user == 0 || !find_kept(key_of_user(user))) push_nil();
}

void Call::drop_user(std::uint64_t user) {
    Kept* kept = object_at(owner_index())->kept;
    if (kept != nullptr && (user & lua_user_bit) != 0) kept->dropped_users.push_back(user);
}

void Call::copy_kept(int from, int to, const std::function<void()>& copy) {
    if (equal(from, to) || (object_at(from)->kept == nullptr && object_at(to)->kept == nullptr))
        return copy();
    protect([&] {
        push_table_of(from);
        const int source = top();
        const Kept& old = push_table_of(to);
        push_table(0, 0);
        for (push_nil(); next(source); pop()) {
            push_copy(-2);
            push_copy(-2);
            raw_set(source + 2);
        }
        // A callback of the old value may be running, so its Refs stay until they expire.
        for (const auto& [key, ref] : old.refs) {
            push_whole(key);
            raw_get(source + 1, key);
            raw_set(source + 2);
        }
        return 1;
    });
    Kept& kept = *object_at(to)->kept;
    Kept merged = *object_at(from)->kept;
    merged.refs.insert(kept.refs.begin(), kept.refs.end());
    merged.expiries_seen = std::min(merged.expiries_seen, kept.expiries_seen);
    copy();
    kept = std::move(merged);
    set_table_of(to);
}

// Clears a key, and the way back from its value if that was interned. Clearing a key that is set cannot
// raise.
void Call::forget(int table, std::int64_t key) {
    raw_get(table, key);
    if (type(-1) != Type::nil) {
        push_copy(-1);
        raw_get(table);
        if (std::int64_t interned = 0; key > 0 && whole(-1, interned) && interned == key) {
            push_copy(-2);
            push_nil();
            raw_set(table);
        }
        pop();
        push_whole(key);
        push_nil();
        raw_set(table);
    }
    pop();
}

void Call::sweep_users(int table, const Object& object) {
    std::vector<std::uint64_t> held;
    try {
        object.type->users(object.value, held);
    } catch (const std::bad_alloc&) {
        return;  // the next call tries again
    }
    std::sort(held.begin(), held.end());
    for (push_nil(); next(table); pop()) {
        std::int64_t key = 0;
        if (whole(-2, key) && key > 0 &&
            !std::binary_search(held.begin(), held.end(), lua_user_bit | static_cast<std::uint64_t>(key)))
            forget(table, key);
    }
    object.kept->unsure = false;
}

// Lets go of what the object no longer refers to. It raises no error.
void Call::settle(int index, Object& object) {
    Kept& kept = *object.kept;
    // Looking costs a step for each Ref, so it waits until a quarter of them may have expired.
    const bool prune =
        expiries != kept.expiries_seen && (expiries - kept.expiries_seen) * 4 >= kept.refs.size();
    if (!prune && !kept.unsure && kept.dropped_users.empty()) return;
    push_existing_table(index);
    const int table = top();
    for (const std::uint64_t user : kept.dropped_users) forget(table, key_of_user(user));
    kept.dropped_users.clear();
    if (kept.unsure && object.type->users != nullptr) sweep_users(table, object);
    if (prune) {
        std::erase_if(kept.refs, [&](const auto& entry) {
            if (entry.second.expired()) forget(table, entry.first);
            return entry.second.expired();
        });
        kept.expiries_seen = expiries;
    }
    pop();
}

}  // namespace footwork::lua
