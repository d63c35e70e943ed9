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

bool newly_meets(const Neighbour& neighbour, const Box& box, Dir side) {
    return neighbour.overlaps(box.shifted(x_of(side), y_of(side))) && !neighbour.overlaps(box);
}

bool blocks_by_default(const Neighbour& neighbour, const Box& box, Dir side) {
    return has(neighbour.blocks, sides_of(opposite(side))) && newly_meets(neighbour, box, side);
}

}  // namespace

void Surroundings::widen(const Box& region) {
    constexpr int slack = 8;  // a probe that left the region is usually followed by one next to it
    vicinity_.emplace(world_, body_, region.grown(slack, slack), z_);
}

bool Surroundings::hooks_refuse(const Neighbour& neighbour, Point at, Dir side) {
    if (!newly_meets(neighbour, box_at(at), side)) return false;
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
    if (!walls().contains(box.shifted(x_of(side), y_of(side)))) return Thing::edge();
    LongestContact longest;
    for (const Neighbour& neighbour : neighbours()) {
        if (refuses(neighbour, at, side)) longest.offer(neighbour, box, side);
    }
    // With hooks, an area may refuse, or something that it would leave.
    return longest.thing_or(plain() ? Thing() : vicinity_->blocker(at, side));
}

Contact Surroundings::contact_with(Thing thing, Dir side) const {
    if (!thing) return {};
    return {thing, world_.surface(thing).on(sides_of(opposite(side)))};
}

Contacts Surroundings::contacts(Point at) {
    const Box box = box_at(at);
    cover(box.grown(1, 1));
    // Most sides are free, and one pass over the boxes says which may not be.
    Sides close = plain() && walls().contains(box.grown(1, 1)) ? Sides::none : Sides::all;
    for (const Neighbour& neighbour : neighbours()) {
        const Box& other = neighbour.box;
        if (!other.overlaps(box.grown(1, 1))) continue;
        if (other.overlaps(box.shifted(0, -1))) close |= Sides::bottom;
        if (other.overlaps(box.shifted(0, 1))) close |= Sides::top;
        if (other.overlaps(box.shifted(-1, 0))) close |= Sides::left;
        if (other.overlaps(box.shifted(1, 0))) close |= Sides::right;
    }
    const auto on = [&](Dir side) {
        return has(close, sides_of(side)) ? contact_with(touching(at, side), side) : Contact{};
    };
    return {on(Dir::south), on(Dir::north), on(Dir::west), on(Dir::east)};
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
