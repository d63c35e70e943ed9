#pragma once

#include "world/tier.hpp"

namespace footwork::detail {

// The bodies of one level, in a few tiers by size. The tiers are planned from the sizes that are there,
// and planned again as their number doubles or shrinks. No result depends on the plan.
class BodyIndex {
public:
    explicit BodyIndex(Point level_size) : level_size_(level_size) {}

    std::span<const Tier> tiers() const { return tiers_; }
    Tier& first_tier() { return tiers_.front(); }

    // Calls visit(body index) for each body that may overlap the box; maybe more than once.
    template <class Visit>
    void scan(const Box& box, bool inside_level, const Visit& visit) const {
        for (const Tier& tier : tiers_) {
            if (inside_level && tier.fits_quad(box)) {
                tier.visit_quad(box, tier.quad(box), visit);
            } else if (tier.count() > 0) {
                tier.scan(box, visit);
            }
        }
    }

    // Zero only if no body but the one in `slot` can overlap a box that is inside the level and holds it.
    std::uint64_t others_near(const Box& box, std::uint32_t slot) const {
        const Tier& first = tiers_.front();
        if (!first.fits_quad(box) || !first.in_first_cells(slot)) return 1;
        const std::uint64_t hits = first.quad(box).hits;
        std::uint64_t others = hits & (hits - 1);  // one of the hits is its own
        for (const Tier* tier = &first + 1; tier != &tiers_.back() + 1; ++tier) {
            others |= tier->fits_quad(box) ? tier->quad(box).hits : 1;
        }
        return others;
    }

    // As Contents::reserve_for.
    bool reserve_for(const BodyIndex& other);
    // After this, one insert of a box of that size cannot fail, also after a removal.
    void reserve(const Box& box, std::vector<Body>& bodies);
    void insert(std::uint32_t index, std::vector<Body>& bodies);
    void remove(std::uint32_t index, std::vector<Body>& bodies);

    // Moves a body that is in the index. If it fails, nothing has changed.
    void move(Body& body, Point corner, std::vector<Body>& bodies) {
        Tier& tier = tiers_[Tier::tier_of(body.slot)];
        const Box box = body.box.at(corner);
        if (tier.same_cell(body.box.corner(), corner)) [[likely]] {
            body.box = box;
            tier.write(body.slot, box);
        } else {
            change_cell(tier, body, corner, bodies);
        }
    }

private:
    static void change_cell(Tier& tier, Body& body, Point corner, std::vector<Body>& bodies);
    void replan(int extra_size, std::vector<Body>& bodies);

    std::vector<Tier> tiers_;  // from the smallest
    Point level_size_;
    std::uint32_t count_ = 0;
    std::uint32_t planned_count_ = 0;
};

}  // namespace footwork::detail
