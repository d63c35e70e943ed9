// Casts of a box that belongs to no body, and the search for a free spot.
#include "world/checks.hpp"
#include "world/gather.hpp"

namespace footwork {
namespace detail {
namespace {

// Calls visit(neighbour) for what a filter lets a cast hit in a region. Its `blocks` are the sides that
// count.
template <class Visit>
void scan_targets(const Contents& contents, int z, const Box& region, bool inside, const CastFilter& filter,
                  const Visit& visit) {
    const Level& level = contents.level(z);
    if (filter.tiles) {
        const TileGrid& tiles = *level.tiles;
        tiles.scan_notable(
            inside ? contents.scale.cells(region) : contents.cells_under(level, region), [&](int x, int y) {
                const TileType type = tiles.type(x, y);
                const TileTraits& traits = contents.catalog->traits(type);
                if (!traits.notable || (traits.layers & filter.mask) == 0) return;
                Neighbour tile;
                locate_tile(tile, contents, {x, y, z}, type);
                tile.blocks = !filter.dense_only && traits.trigger ? Sides::all : traits.blocks;
                visit(tile);
            });
    }
    if (!filter.bodies) return;
    level.bodies.scan(region, inside, [&](std::uint32_t index) {
        const Body& body = contents.bodies.records[index];
        const Profile& profile = contents.bodies.profiles[body.profile];
        const BodyId id{index, body.generation};
        if ((profile.layers & filter.mask) == 0 || id == filter.except ||
            (filter.dense_only && !profile.dense))
            return;
        visit(Neighbour{
            .thing = id, .box = body.box, .blocks = filter.dense_only ? profile.sides : Sides::all});
    });
}

// Marches a box along its path, a stretch at a time.
class Cast {
public:
    Cast(const Contents& contents, const Box& box, int z, Point offset, const CastFilter& filter)
        : contents_(contents),
          filter_(filter),
          z_(z),
          path_((require_box(box), require_offset(offset), box), offset) {
        const Level& level = contents.checked_level(z);
        inside_ = level.box.contains(hull(box, box.shifted(offset.x, offset.y)));
        if (filter.tiles && !inside_) {
            // A box that starts past a solid side can go no further out.
            const Box walls = hull(level.walls(), box);
            edge_ = path_.passes(walls);
        }
    }

    // Calls found(moment, thing) for the hits of one stretch after another, until `enough()`.
    template <class Found, class Enough>
    void march(const Found& found, const Enough& enough) const {
        const int stretch =
            std::max({24, contents_.scale.size().x * 3 / 4, std::min(path_.x.size, path_.y.size)});
        const int longer = std::max({path_.x.left, path_.y.left, 1});
        const Moment period = sooner(path_.x.period, path_.y.period);
        // Pixels along each axis for one along the longer, in units of 2^-32.
        const std::int64_t x_slope = (std::int64_t{path_.x.left} << 32) / longer;
        const std::int64_t y_slope = (std::int64_t{path_.y.left} << 32) / longer;
        Moment from = 0;
        for (int steps = 0;; steps += stretch) {
            // The pixels of a stretch along one axis, with a little to spare for rounding.
            const auto reach = [&](const Track& track, std::int64_t slope) {
                const auto near = static_cast<int>(steps * slope >> 32);
                const int far = std::min(track.left, static_cast<int>((steps + stretch) * slope >> 32) + 2);
                return std::pair(track.at + choose(track.heading > 0, near, -far), track.size + far - near);
            };
            const auto [x, width] = reach(path_.x, x_slope);
            const auto [y, height] = reach(path_.y, y_slope);
            const Moment horizon =
                sooner(steps + stretch < longer ? (steps + stretch) * period : never, edge_);
            scan_targets(contents_, z_, {x, y, width, height}, inside_, filter_,
                         [&](const Neighbour& target) {
                             for_each_entry(target, [&](Moment moment) {
                                 if (moment >= from && moment < horizon &&
                                     has(target.blocks, entry_sides(path_.heading(moment)))) {
                                     found(moment, target.thing);
                                 }
                             });
                         });
            if (enough()) return;
            if (horizon == edge_) return edge_ == never ? void() : found(edge_, Thing::edge());
            from = horizon;
        }
    }

    Hit hit(Moment moment, const Thing& thing) const {
        return {thing, path_.box_before(moment).corner(), thing ? path_.heading(moment) : Dir::centre};
    }

private:
    template <class Visit>
    void for_each_entry(const Neighbour& target, const Visit& visit) const {
        if (target.shape == nullptr) return visit(path_.overlap(target.box).arrival());
        for_each_shape_entry(target, visit);
    }
    template <class Visit>
    [[gnu::noinline]] void for_each_shape_entry(Neighbour target, Visit visit) const {
        Path path = path_;
        for (Moment moment = path.next_change(target); moment != never; moment = path.next_change(target)) {
            path.advance_to(moment);
            if (!target.overlaps(path.box())) visit(moment);
            path.take(moment);
        }
    }

    const Contents& contents_;
    const CastFilter& filter_;
    int z_;
    Path path_;
    bool inside_ = false;  // the whole path lies in the level
    Moment edge_ = never;
};

struct Ray {
    Box box;
    Point offset;

    Ray(const Coord& from, Vec2 to)
        : box(Box{0, 0, 1, 1}.at(pixel_of(from))), offset(pixel_of(to) - box.corner()) {}
};

// The open stretch of a row, nearest to x = 0, among blocked ones that are sorted by their start.
std::optional<int> nearest_gap(std::span<const Box> blocked, int y, int low, int high) {
    std::optional<int> best;
    const auto offer = [&](int from, int to) {
        const int x = from <= to ? std::clamp(0, from, to) : 0;
        if (from <= to && (!best || std::abs(x) < std::abs(*best))) best = x;
    };
    for (const Box& box : blocked) {
        if (y < box.y || y >= box.top()) continue;
        offer(low, std::min(high, box.x - 1));
        low = std::max(low, box.right());
    }
    offer(low, high);
    return best;
}

}  // namespace
}  // namespace detail

[[gnu::flatten]] Hit World::cast(const Box& box, int z, Point offset, const CastFilter& filter) const {
    const detail::Cast cast(*state_, box, z, offset, filter);
    detail::Moment first = detail::never;
    Thing thing;
    cast.march(
        [&](detail::Moment moment, const Thing& other) {
            if (moment > first || (moment == first && thing < other)) return;
            first = moment;
            thing = other;
        },
        [&] { return first != detail::never; });
    return cast.hit(first, thing);
}

void World::cast_all(const Box& box, int z, Point offset, std::vector<Hit>& out,
                     const CastFilter& filter) const {
    const detail::Cast cast(*state_, box, z, offset, filter);
    struct Entry {
        detail::Moment moment;
        Thing thing;
    };
    SmallVector<Entry, 32> entries;
    cast.march([&](detail::Moment moment, const Thing& thing) { entries.push_back({moment, thing}); },
               [] { return false; });
    detail::sort_things(entries, [](const Entry& entry) { return std::pair(entry.moment, entry.thing); });
    out.clear();
    for (const Entry& entry : entries) out.push_back(cast.hit(entry.moment, entry.thing));
}

Hit World::cast_ray(const Coord& from, Vec2 to, const CastFilter& filter) const {
    const detail::Ray ray(from, to);
    return cast(ray.box, from.z, ray.offset, filter);
}

void World::cast_ray_all(const Coord& from, Vec2 to, std::vector<Hit>& out, const CastFilter& filter) const {
    const detail::Ray ray(from, to);
    cast_all(ray.box, from.z, ray.offset, out, filter);
}

std::optional<Point> World::free_spot(const Box& box, int z, int radius, const CastFilter& filter) const {
    detail::require_box(box);
    detail::require_range(radius, "radius", 0, 1024);
    const Box level = level_box(z);
    // A small search first, since most boxes need only a nudge.
    for (int reach = std::min(radius, 16);; reach = std::min(radius, reach * 4)) {
        // The offsets at which the box would overlap each obstacle.
        std::vector<Box> blocked;
        const auto block = [&](const Box& part) {
            blocked.push_back({part.x - box.right() + 1, part.y - box.top() + 1, part.width + box.width - 1,
                               part.height + box.height - 1});
        };
        detail::scan_targets(*state_, z, box.grown(reach, reach), false, filter,
                             [&](const Neighbour& target) {
                                 if (target.blocks != Sides::all) return;
                                 if (target.shape == nullptr) return block(target.box);
                                 for (const Box& part : target.shape->boxes())
                                     block(part.shifted(target.origin.x, target.origin.y));
                             });
        std::ranges::sort(blocked, {}, &Box::x);

        std::optional<Point> best;
        int best_square = reach * reach + 1;
        for (int dy = std::max(-reach, -box.y); dy <= std::min(reach, level.height - box.top()); ++dy) {
            if (dy * dy >= best_square) continue;
            const auto dx = detail::nearest_gap(blocked, dy, std::max(-reach, -box.x),
                                                std::min(reach, level.width - box.right()));
            if (!dx || *dx * *dx + dy * dy >= best_square) continue;
            best_square = *dx * *dx + dy * dy;
            best = box.corner() + Point{*dx, dy};
        }
        if (best || reach == radius) return best;
    }
}

}  // namespace footwork
