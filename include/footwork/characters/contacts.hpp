#pragma once

#include <footwork/world/world.hpp>

#include <cstdint>

namespace footwork {

/// What touches one side of a body. Of several things it is the one along more of that side; on a tie, the
/// western or the southern one.
struct Contact {
    Thing thing = {};         ///< Nothing, when the side is free.
    std::uint32_t flags = 0;  ///< That thing's surface on the side that faces the body.

    explicit constexpr operator bool() const { return static_cast<bool>(thing); }
    friend constexpr bool operator==(const Contact&, const Contact&) = default;
    static void fields(auto& self, auto& field) {
        field("thing", self.thing);
        field("flags", self.flags);
    }
};

/// What would refuse a body a step of one pixel each way.
struct Contacts {
    Contact floor = {};
    Contact ceiling = {};
    Contact left = {};
    Contact right = {};

    friend constexpr bool operator==(const Contacts&, const Contacts&) = default;
    static void fields(auto& self, auto& field) {
        field("floor", self.floor);
        field("ceiling", self.ceiling);
        field("left", self.left);
        field("right", self.right);
    }
};

/// A body's contacts as the world is now; none off a level. It asks the hooks and tells nobody.
Contacts contacts_of(const World& world, BodyId body);

}  // namespace footwork
