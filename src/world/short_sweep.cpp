#include "world/short_sweep.hpp"

#include "world/placing.hpp"
#include "world/sweep.hpp"

namespace footwork::detail {

[[gnu::noinline, gnu::flatten]] void sweep_among(const Attempt& attempt, std::uint32_t index,
                                                 const Glance& glance, Point offset, MoveResult& result) {
    WorldState& state = attempt.state;
    Body& body = state.bodies.records[index];
    Level& level = state.level(body.z);
    const Mover mover(state, index);
    attempt.scratch.nearby.clear();
    const bool near_areas = glance.list(mover, level, offset, attempt.scratch.nearby);
    if (near_areas || !attempt.scratch.nearby.empty()) {
        Referee referee(attempt.world, state, mover, attempt.options, result);
        referee.from = {body.box.x, body.box.y, body.z};
        referee.to = {body.box.x + offset.x, body.box.y + offset.y, body.z};
        Sweep sweep(referee, attempt.scratch, body.z, body.box, offset,
                    on_block_of(attempt.verb, attempt.options));
        offset = sweep.run_gathered(near_areas) - body.box.corner();
    }
    measure_sweep(result, offset);
    if (result.left_level) [[unlikely]] {  // after a bounce
        return set_place(state, index, {body.box.x + offset.x, body.box.y + offset.y});
    }
    level.bodies.first_tier().move(body, offset, state.bodies.records);
}

[[gnu::noinline]] bool near_larger_bodies(const Level& level, Edges swept) {
    const Point corner{swept.values()[0], swept.values()[1]};
    std::uint64_t hits = 0;
    for (const Tier& tier : level.bodies.larger_tiers()) hits |= tier.quad(corner, swept).hits;
    return hits != 0;
}

[[gnu::noinline]] void prefetch_for(const WorldState& state, const Level& level, std::uint32_t index) {
    if (index >= state.bodies.records.size()) return;
    const Point corner = state.bodies.records[index].box.corner();
    if (!level.box.contains(corner)) return;
    level.bodies.first_tier().prefetch(corner);
    level.tiles->prefetch(state.scale.column(corner.x), state.scale.row(corner.y));
}

}  // namespace footwork::detail
