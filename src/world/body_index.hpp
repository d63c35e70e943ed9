#pragma once

#include "world/tier.hpp"

namespace footwork::detail {

// The bodies of one level, in a few tiers by size. The tiers are planned from the sizes that are there,
// and planned again as their number doubles or shrinks. No result depends on the plan.
class BodyIndex {
public:
    explicit BodyIndex(Point level_size) : level_size_(level_size) {}

    // The largest box that the first tier covers in one look.
    int quad_limit() const { return tiers_.empty() ? 64 : tiers_.front().quad_limit(); }
    // These are for a level that has a body.
    const Tier& first_tier() const { return tiers_.front(); }
    Tier& first_tier() { return tiers_.front(); }
    bool has_larger_tiers() const { return &tiers_.back() != tiers_.data(); }
    std::span<const Tier> larger_tiers() const { return std::span(tiers_).subspan(1); }

    // Calls visit(body index) for each body that may overlap the box; maybe more than once.
    template <class Visit>
    void scan(const Box& box, bool inside_level, const Visit& visit) const {
        scan_tiers(tiers_, box, inside_level, visit);
    }
    template <class Visit>
    static void scan_tiers(std::span<const Tier> tiers, const Box& box, bool inside_level,
                           const Visit& visit) {
        for (const Tier& tier : tiers) {
            if (inside_level && tier.fits_quad(box)) {
                tier.visit_quad(tier.quad(box), visit);
            } else if (tier.count() > 0) {
                tier.scan(box, visit);
            }
        }
    }

    // As Contents::reserve_for.
    bool reserve_for(const BodyIndex& other);
    // After this, one insert of a box of that size cannot fail, also after a removal.
    void reserve(const Box& box, std::vector<Body>& bodies);
    void insert(std::uint32_t index, std::vector<Body>& bodies);
    void remove(std::uint32_t index, std::vector<Body>& bodies);

    // Moves a body that is in the index. If it fails, nothing has changed.
    void move(Body& body, Point offset, std::vector<Body>& bodies) {
        tiers_[Tier::tier_of(body.slot)].move(body, offset, bodies);
    }

private:
    void replan(int extra_size, std::vector<Body>& bodies);

    std::vector<Tier> tiers_;  // from the smallest
    Point level_size_;
    std::uint32_t count_ = 0;
    std::uint32_t planned_count_ = 0;
};

}  // namespace footwork::detail
