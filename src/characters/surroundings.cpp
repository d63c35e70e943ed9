#include "characters/surroundings.hpp"

#include <algorithm>
#include <footwork/world/move.hpp>

namespace footwork {
namespace characters {
namespace {

// Of the things along one side of a box, keeps the one along most of it, then the western or southern.
class LongestContact {
public:
    void offer(const Neighbour& neighbour, const Box& box, Dir side) {
        const Box shared = intersection(neighbour.box, box);
        const bool across = y_of(side) != 0;
        const int length = across ? shared.width : shared.height;
        const int start = across ? neighbour.box.x : neighbour.box.y;
        if (length < length_ || (length == length_ && start >= start_)) return;
        best_ = &neighbour;
        length_ = length;
        start_ = start;
    }

    Thing thing_or(Thing otherwise) const { return best_ != nullptr ? best_->thing : otherwise; }

private:
    const Neighbour* best_ = nullptr;
    int length_ = 0;
    int start_ = 0;
};

// The sides of a mover that a neighbour's blocking sides face.
Sides facing_sides(Sides blocks) { return sides_of(opposite(static_cast<Dir>(blocks))); }

// The side of `box` along which a box that does not overlap it lies, if any.
Sides side_along(const Box& other, const Box& box) {
    if (other.x < box.right() && box.x < other.right()) {
        return other.top() == box.y ? Sides::bottom : (other.y == box.top() ? Sides::top : Sides::none);
    }
    if (other.y >= box.top() || box.y >= other.top()) return Sides::none;
    return other.right() == box.x ? Sides::left : (other.x == box.right() ? Sides::right : Sides::none);
}

bool blocks_by_default(const Neighbour& neighbour, const Box& box, Dir side) {
    return has(facing_sides(neighbour.blocks), sides_of(side)) &&
           neighbour.box.overlaps(box.shifted(x_of(side), y_of(side))) &&
           has(sides_meeting(neighbour, box), sides_of(side));
}

}  // namespace

Sides sides_meeting(const Neighbour& neighbour, const Box& box) {
    if (neighbour.shape == nullptr) return side_along(neighbour.box, box);
    const Box local = box.shifted(-neighbour.origin.x, -neighbour.origin.y);
    Sides sides = Sides::none;
    for (const Box& part : neighbour.shape->boxes()) {
        if (part.top() < local.y) continue;
        if (part.y > local.top()) break;
        if (part.overlaps(local)) return Sides::none;
        sides |= side_along(part, local);
    }
    return sides;
}

Thing Surroundings::solid_edge(const Box& box, Dir side) const {
    return walls().contains(box.shifted(x_of(side), y_of(side))) ? Thing() : Thing::edge();
}

Thing Surroundings::blocker(Point at, Dir side, std::span<const Thing> ignore) {
    const Box box = box_at(at);
    cover(box.grown(1, 1));
    if (!plain() || !ignore.empty()) return vicinity_->blocker(at, side, ignore);
    if (const Thing edge = solid_edge(box, side)) return edge;
    for (const Neighbour& neighbour : neighbours()) {
        if (blocks_by_default(neighbour, box, side)) return neighbour.thing;
    }
    return {};
}

void Surroundings::widen(const Box& region) {
    constexpr int slack = 8;  // a probe that left the region is usually followed by one next to it
    vicinity_.emplace(world_, body_, region.grown(slack, slack), z_);
}

bool Surroundings::hooks_refuse(const Neighbour& neighbour, Point at, Dir side) {
    if (!has(sides_meeting(neighbour, box_at(at)), sides_of(side))) return false;
    Things others;
    for (const Neighbour& other : neighbours()) {
        if (&other != &neighbour) others.push_back(other.thing);
    }
    return vicinity_->blocker(at, side, {others.data(), others.size()}) == neighbour.thing;
}

bool Surroundings::refuses(const Neighbour& neighbour, Point at, Dir side) {
    return plain() ? blocks_by_default(neighbour, box_at(at), side) : hooks_refuse(neighbour, at, side);
}

Thing Surroundings::touching(Point at, Dir side) {
    const Box box = box_at(at);
    cover(box.grown(1, 1));
    if (const Thing edge = solid_edge(box, side)) return edge;
    LongestContact longest;
    for (const Neighbour& neighbour : neighbours()) {
        if (refuses(neighbour, at, side)) longest.offer(neighbour, box, side);
    }
    // With hooks, an area may refuse, or something that it would leave.
    return longest.thing_or(plain() ? Thing() : vicinity_->blocker(at, side));
}

Contacts Surroundings::contacts(Point at) {
    const Box box = box_at(at);
    cover(box.grown(1, 1));
    if (!plain() || !walls().contains(box.grown(1, 1))) {
        const auto on = [&](Dir side) { return contact_with(touching(at, side), side); };
        return {on(Dir::south), on(Dir::north), on(Dir::west), on(Dir::east)};
    }
    // The same in one pass.
    LongestContact floor;
    LongestContact ceiling;
    LongestContact left;
    LongestContact right;
    for (const Neighbour& neighbour : neighbours()) {
        if (!neighbour.box.overlaps(box.grown(1, 1))) continue;
        const Sides sides = facing_sides(neighbour.blocks) & sides_meeting(neighbour, box);
        if (has(sides, Sides::bottom)) floor.offer(neighbour, box, Dir::south);
        if (has(sides, Sides::top)) ceiling.offer(neighbour, box, Dir::north);
        if (has(sides, Sides::left)) left.offer(neighbour, box, Dir::west);
        if (has(sides, Sides::right)) right.offer(neighbour, box, Dir::east);
    }
    return {contact_with(floor.thing_or({}), Dir::south), contact_with(ceiling.thing_or({}), Dir::north),
            contact_with(left.thing_or({}), Dir::west), contact_with(right.thing_or({}), Dir::east)};
}

bool Surroundings::touches_pushable(Point at, Dir side) {
    cover(box_at(at).grown(1, 1));
    return std::ranges::any_of(neighbours(), [&](const Neighbour& neighbour) {
        return neighbour.pushable && refuses(neighbour, at, side);
    });
}

const Neighbour* Surroundings::ladder_in(const Box& box) const {
    const Neighbour* best = nullptr;
    int best_width = 0;
    for (const Neighbour& neighbour : neighbours()) {
        if (!neighbour.ladder || !neighbour.overlaps(box)) continue;
        const int width = intersection(neighbour.box, box).width;
        if (width < best_width ||
            (width == best_width && best != nullptr && neighbour.box.x >= best->box.x)) {
            continue;
        }
        best = &neighbour;
        best_width = width;
    }
    return best;
}

Thing Surroundings::ladder_top(Point at) {
    const Box box = box_at(at);
    cover(box.grown(1, 1));
    LongestContact longest;
    for (const Neighbour& neighbour : neighbours()) {
        if (!neighbour.ladder || neighbour.box.top() != box.y) continue;
        const Box rung = intersection(neighbour.box, box.shifted(0, -1));
        if (!rung.empty() && ladder_in(rung.shifted(0, 1)) == nullptr)
            longest.offer(neighbour, box, Dir::south);
    }
    return longest.thing_or({});
}

int Surroundings::way_round(Point at, Dir side, int reach, int only, std::span<const Thing> ignore) {
    const Point across = y_of(side) != 0 ? Point{1, 0} : Point{0, 1};
    cover(box_at(at).grown(across.x * reach + 1, across.y * reach + 1));
    const int back = only > 0 ? 0 : clearance(at, dir_by_signs(-across.x, -across.y), reach);
    const int forth = only < 0 ? 0 : clearance(at, dir_by_signs(across.x, across.y), reach);
    for (int pixels = 1; pixels <= std::max(back, forth); ++pixels) {
        if (pixels <= back && !blocker(at - across * pixels, side, ignore)) return -pixels;
        if (pixels <= forth && !blocker(at + across * pixels, side, ignore)) return pixels;
    }
    return 0;
}

}  // namespace characters

Contacts contacts_of(const World& world, BodyId body) {
    const Place place = world.place(body);
    if (!place.on_level()) return {};
    const Box box = world.box(body);
    return characters::Surroundings(world, body, box, place.z, box.grown(1, 1)).contacts(box.corner());
}

}  // namespace footwork
