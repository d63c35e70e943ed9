#pragma once

#include <footwork/characters/contacts.hpp>
#include <footwork/world/vicinity.hpp>
#include <optional>

namespace footwork::characters {

// Whether it can be stood on, and jumped through from below.
inline bool is_one_way(const Neighbour& neighbour) {
    return (neighbour.blocks & (Sides::top | Sides::bottom)) == Sides::top;
}

// How far `box` can go one way before it touches `other`, were they in line.
inline int gap_between(const Box& box, Dir side, const Box& other) {
    if (side == Dir::east) return other.x - box.right();
    if (side == Dir::west) return box.x - other.right();
    return side == Dir::north ? other.y - box.top() : box.y - other.top();
}

// All the pixels that a box covers on its way by an offset.
inline Box swept(const Box& box, Point offset) { return hull(box, box.shifted(offset.x, offset.y)); }

// The sides of `box` at which a step of one pixel would newly meet a neighbour.
Sides sides_meeting(const Neighbour& neighbour, const Box& box);

// The questions that controllers ask about a body's neighbours, for any position of the body. Like the
// Vicinity beneath it, it changes nothing and must not be used after the world has changed.
class Surroundings {
public:
    Surroundings(const World& world, BodyId body, const Box& box, int z, const Box& region)
        : world_(world), body_(body), z_(z), size_(box), vicinity_(std::in_place, world, body, region, z) {}

    const World& world() const { return world_; }
    BodyId body() const { return body_; }
    int level() const { return z_; }
    Box box_at(Point at) const { return size_.at(at); }
    std::span<const Neighbour> neighbours() const { return vicinity_->neighbours(); }
    const Box& walls() const { return vicinity_->walls(); }
    // No hook has a say, so the neighbours and the walls tell all.
    bool plain() const { return vicinity_->plain(); }

    // Makes sure that the neighbours are those of at least this region.
    void cover(const Box& region) {
        if (!vicinity_->region().contains(region)) [[unlikely]] {
            widen(region);
        }
    }

    // The first thing that would refuse a step of one pixel.
    Thing blocker(Point at, Dir side, std::span<const Thing> ignore = {});
    int clearance(Point at, Dir side, int most, Thing* stopper = nullptr,
                  std::span<const Thing> ignore = {}) {
        cover(swept(box_at(at), offset_of(side) * most));
        return vicinity_->clearance(at, side, most, stopper, ignore);
    }

    // Whether this one neighbour would refuse a step, whatever the others say. The step must be covered.
    bool refuses(const Neighbour& neighbour, Point at, Dir side);
    // What touches one side, or all four, by the rule of Contact.
    Thing touching(Point at, Dir side);
    Contacts contacts(Point at);
    Contact contact_with(Thing thing, Dir side) const {
        return thing ? Contact{thing, world_.surface(thing).on(sides_of(opposite(side)))} : Contact{};
    }
    // Whether a pushable body touches that side.
    bool touches_pushable(Point at, Dir side);

    // The ladder that covers most of a box, which must be covered; null if there is none.
    const Neighbour* ladder_in(const Box& box) const;
    // A ladder whose free top is just underfoot.
    Thing ladder_top(Point at);

    // The shortest way across `side`, of at most `reach` pixels, after which a step to that side is free; 0
    // if there is none. `only` is the sign that it must have, or 0 for either, the negative one first.
    int way_round(Point at, Dir side, int reach, int only, std::span<const Thing> ignore = {});

private:
    Thing solid_edge(const Box& box, Dir side) const;
    void widen(const Box& region);
    bool hooks_refuse(const Neighbour& neighbour, Point at, Dir side);

    const World& world_;
    BodyId body_;
    int z_;
    Box size_;
    std::optional<Vicinity> vicinity_;  // never empty; optional so that it can be made anew in place
};

}  // namespace footwork::characters
