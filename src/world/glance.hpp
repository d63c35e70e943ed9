#pragma once

#include "world/gather.hpp"

namespace footwork::detail {

// The gather of a short move inside a level, as bits: one word for the tiles and one for the bodies of the
// first tier. Most moves meet nothing, and this is all that they cost, so it has no unpredictable branch.
struct Glance {
    Point first_cell;
    std::uint64_t tiles;  // as TileGrid::board
    Tier::Quad bodies;    // the mover's own lane is among the hits

    // Whether a glance can cover the box that a body sweeps.
    static bool covers(const Contents& contents, const Level& level, const Body& body, Edges swept) {
        const Tier& tier = level.bodies.first_tier();
        return tier.in_first_cells(body.slot) &&
               swept.fits({level.box.width, level.box.height},
                          std::min(tier.quad_limit(), contents.scale.board_reach()));
    }

    [[gnu::always_inline]] static Glance at(const Contents& contents, const Level& level, Edges swept) {
        const auto [west, south, east, north] = swept.values();
        const Box cells = contents.scale.cells({west, south, east - west + 1, north - south + 1});
        return {cells.corner(), level.tiles->board(cells),
                level.bodies.first_tier().quad({west, south}, swept)};
    }

    bool sees_nothing() const { return (tiles | (bodies.hits & (bodies.hits - 1))) == 0; }

    // Lists what it saw, as `gather` would, but for bodies that the mover overlaps from start to end.
    // Returns what `gather` does.
    bool list(const Mover& mover, const Level& level, Point offset, Obstacles& out) const {
        for (std::uint64_t bits = tiles; bits != 0; bits &= bits - 1) {
            const int bit = std::countr_zero(bits);
            const Cell cell{first_cell.x + (bit & 7), first_cell.y + (bit >> 3), mover.body.z};
            add_tile(mover, cell, level.tiles->type(cell.x, cell.y), out);
        }
        const Box start = mover.body.box;
        const Box end = start.shifted(offset.x, offset.y);
        const Box swept = hull(start, end);
        const Box core = intersection(start, end);  // inside out if they are apart, which is right here too
        const auto visit = [&](std::uint32_t index) {
            if (!overlap(mover.contents.bodies.records[index].box, core)) add_body(mover, index, swept, out);
        };
        const Tier& tier = level.bodies.first_tier();
        tier.visit_quad({bodies.probe, bodies.corner, bodies.hits & ~tier.bit_of(bodies, mover.body.slot)},
                        visit);
        BodyIndex::scan_tiers(level.bodies.larger_tiers(), swept, true, visit);
        return tiles != 0 && level.tiles->has_areas();
    }
};

}  // namespace footwork::detail
