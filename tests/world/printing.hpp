// Readable failures.
#pragma once

#include <footwork/world.hpp>
#include <ostream>

namespace footwork {

inline std::ostream& operator<<(std::ostream& out, const Thing& thing) {
    if (const auto cell = thing.cell()) return out << "tile " << cell->x << ' ' << cell->y;
    if (const auto body = thing.body()) return out << "body " << body->index;
    if (const auto area = thing.area()) return out << "area " << area->index;
    return out << (thing.is_edge() ? "edge" : "nothing");
}

inline std::ostream& operator<<(std::ostream& out, const Event& event) {
    return out << Thing(event.mover) << ' ' << name_of(event.kind) << ' ' << event.other << " at "
               << event.at.x << ' ' << event.at.y << ' ' << event.z << " by " << name_of(event.cause) << ' '
               << name_of(event.side) << " (users " << event.mover_user << ' ' << event.other_user << ')';
}

}  // namespace footwork
