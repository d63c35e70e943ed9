#include "characters/surroundings.hpp"

#include <algorithm>
#include <cstdint>
#include <footwork/world/move.hpp>

namespace footwork {
namespace characters {
namespace {

// Ranks things along one side of a box: the one along more of it is higher, then the western or southern.
std::int64_t rank_along(const Box& other, const Box& box, bool horizontal) {
    const Box shared = intersection(other, box);
    return (horizontal ? shared.width : shared.height) * (std::int64_t{1} << 32U) -
           (horizontal ? other.x : other.y);
}

// The sides of a mover that a neighbour's blocking sides face.
Sides facing_sides(Sides blocks) { return sides_of(opposite(static_cast<Dir>(blocks))); }

// The side of `box` along which a box that does not overlap it lies, if any.
Sides side_along(const Box& other, const Box& box) {
    // With no branches: which way it goes is what a processor cannot guess.
    const unsigned in_column = unsigned{other.x < box.right()} & unsigned{box.x < other.right()};
    const unsigned in_row = unsigned{other.y < box.top()} & unsigned{box.y < other.top()};
    const unsigned vertical = unsigned{other.y == box.top()} | unsigned{other.top() == box.y} << 1U;
    const unsigned horizontal = unsigned{other.x == box.right()} << 2U | unsigned{other.right() == box.x}
                                                                             << 3U;
    return static_cast<Sides>(in_column * vertical | in_row * horizontal);
}

[[gnu::noinline]] Sides sides_meeting_shape(const Shape& shape, const Box& box) {
    Sides sides = Sides::none;
    for (const Box& part : shape.boxes()) {
        if (part.top() < box.y || part.x > box.right() || part.right() < box.x) continue;
        if (part.y > box.top()) break;
        if (part.overlaps(box)) return Sides::none;
        sides |= side_along(part, box);
    }
    return sides;
}

}  // namespace

Sides sides_meeting(const Neighbour& neighbour, const Box& box) {
    if (neighbour.shape == nullptr) return side_along(neighbour.box, box);
    if (!neighbour.box.overlaps(box.grown(1, 1))) return Sides::none;
    return sides_meeting_shape(*neighbour.shape, box.shifted(-neighbour.origin.x, -neighbour.origin.y));
}

[[gnu::noinline]] void Surroundings::widen(const Box& region) {
    constexpr int slack = 8;  // a probe that left the region is usually followed by one next to it
    survey_.fresh = false;
    vicinity_.emplace(world_, body_, region.grown(slack, slack), z_);
}

[[gnu::noinline]] bool Surroundings::hooks_refuse(const Neighbour& neighbour, Point at, Dir side) {
    if (!has(sides_meeting(neighbour, box_at(at)), sides_of(side))) return false;
    Things others;
    for (const Neighbour& other : neighbours()) {
        if (&other != &neighbour) others.push_back(other.thing);
    }
    return vicinity_->blocker(at, side, {others.data(), others.size()}) == neighbour.thing;
}

bool Surroundings::refuses(const Neighbour& neighbour, Point at, Dir side) {
    if (!plain()) return hooks_refuse(neighbour, at, side);
    return has(facing_sides(neighbour.blocks) & sides_meeting(neighbour, box_at(at)), sides_of(side));
}

[[gnu::flatten]] void Surroundings::take_survey(Point at) {
    const Box box = box_at(at);
    cover(box.grown(1, 1));
    survey_ = {at, true, false, plain() && walls().contains(box.grown(1, 1))};
    std::array<std::int64_t, 4> ranks = {};
    for (const Neighbour& neighbour : neighbours()) {
        survey_.near_ladder |= neighbour.ladder;
        const Sides met = sides_meeting(neighbour, box);
        auto bits = static_cast<unsigned>(plain() ? met & facing_sides(neighbour.blocks) : met);
        for (; bits != 0; bits &= bits - 1) {
            const int slot = std::countr_zero(bits);
            const auto side = static_cast<Dir>(1U << static_cast<unsigned>(slot));
            const std::int64_t rank = rank_along(neighbour.box, box, y_of(side) != 0);
            if (rank <= ranks[slot] || (!plain() && !hooks_refuse(neighbour, at, side))) continue;
            ranks[slot] = rank;
            survey_.neighbours[slot] = &neighbour;
        }
    }
}

// The level's edge; or with hooks an area, or something that it would leave.
Thing Surroundings::other_blocker(Point at, Dir side) {
    if (!plain()) return vicinity_->blocker(at, side);
    return walls().contains(box_at(at + offset_of(side))) ? Thing() : Thing::edge();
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

Thing Surroundings::find_ladder_top(Point at) {
    const Box box = box_at(at);
    Thing best;
    std::int64_t best_rank = 0;
    for (const Neighbour& neighbour : neighbours()) {
        if (!neighbour.ladder || neighbour.box.top() != box.y) continue;
        const Box rung = intersection(neighbour.box, box.shifted(0, -1));
        const std::int64_t rank = rank_along(neighbour.box, box, true);
        if (rung.empty() || rank <= best_rank || ladder_in(rung.shifted(0, 1)) != nullptr) continue;
        best = neighbour.thing;
        best_rank = rank;
    }
    return best;
}

int Surroundings::way_round(Point at, Dir side, int reach, int only, std::span<const Thing> ignore) {
    const Point across = y_of(side) != 0 ? Point{1, 0} : Point{0, 1};
    int best = 0;
    for (const int way : {-1, 1}) {
        if (way * only < 0) continue;
        const Dir aside = dir_by_signs(across.x * way, across.y * way);
        const int most = best == 0 ? reach : -best - 1;
        // Each try goes to the far end of the box in the way, or one pixel along anything else.
        int pixels = 0;
        for (Point spot = at; pixels <= most && blocker(spot, side, ignore);
             spot = at + offset_of(aside) * pixels) {
            const Neighbour* box = ignore.empty() ? blocking_box(spot, side) : nullptr;
            pixels += box != nullptr ? pixels_to_clear(box_at(spot), aside, box->box) : 1;
        }
        if (pixels > 0 && pixels <= most && clearance(at, aside, pixels) == pixels) best = way * pixels;
    }
    return best;
}

}  // namespace characters

Contacts contacts_of(const World& world, BodyId body) {
    const Place place = world.place(body);
    if (!place.on_level()) return {};
    const Box box = world.box(body);
    Contacts contacts;
    characters::Surroundings(world, body, box, place.z, box.grown(1, 1))
        .find_contacts(box.corner(), contacts);
    return contacts;
}

}  // namespace footwork
