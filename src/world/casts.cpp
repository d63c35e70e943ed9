// Casts of a box that belongs to no body.
#include "world/checks.hpp"
#include "world/targets.hpp"

namespace footwork {
namespace detail {
namespace {

// One axis of a path that nothing will turn. Unlike a Track it lets moments run on before the start and
// past the end, which makes a box's test a few multiplications.
class Line {
public:
    Line(const Track& track, Moment end)
        : backward_(track.heading >> 1),
          front_(choose(track.heading > 0, track.at + track.size, ~track.at)),
          size_(track.size),
          // An axis with no steps gets them all after the end.
          first_(choose(track.left > 0, track.next, end)),
          period_(choose(track.left > 0, track.period, end + 1)) {}

    // When the box begins and ceases to overlap [low, low + length).
    Overlap overlap(int low, int length) const {
        const Moment begins = first_ + (((low + (length & backward_)) ^ backward_) - front_) * period_;
        return {begins, begins + (length + size_ - 1) * period_};
    }

private:
    int backward_;  // all bits set if it heads west or south, which mirrors a coordinate
    int front_;
    int size_;
    Moment first_;
    Moment period_;
};

// The pixels that a box covers along one axis in one stretch of its path, with a little to spare for
// rounding.
class Window {
public:
    // A stretch is `stretch` steps of the `longer` that the path has along its longer axis.
    Window(const Track& track, int longer, int stretch) {
        const std::int64_t advance = track.left * one / longer * stretch;
        const int extra = std::min(std::min(static_cast<int>(advance / one) + 3, stretch + 2), track.left);
        length_ = track.size + extra;
        advance_ = advance * track.heading;
        low_ = track.at * one + choose<std::int64_t>(track.heading > 0, 0, one - 1 - extra * one);
    }

    int low() const { return static_cast<int>(low_ >> 32); }
    int length() const { return length_; }
    void advance() { low_ += advance_; }

private:
    static constexpr std::int64_t one = std::int64_t{1} << 32;

    std::int64_t low_;  // in 2^-32 px
    std::int64_t advance_;
    int length_;
};

// Marches a box along its path, a stretch at a time.
class Cast {
public:
    Cast(const Contents& contents, const Box& box, int z, Point offset, const CastFilter& filter)
        : contents_(contents),
          filter_(filter),
          z_(z),
          path_((require_box(box), require_offset(offset), box), offset) {
        const Level& level = contents.checked_level(z);
        // As far as one look at the index can cover, unless the box or the tiles are much larger.
        const int size = std::max(box.width, box.height);
        const int least =
            std::max(std::max(16, contents.scale.size().x / 4), std::min(box.width, box.height));
        stretch_ = std::max(least, std::min(level.bodies.quad_limit() - size - 2, 32));
        if (filter.tiles && !level.box.contains(hull(box, box.shifted(offset.x, offset.y)))) {
            // A box that starts past a solid side can go no further out.
            const Box walls = hull(level.walls(), box);
            edge_ = path_.passes(walls);
        }
    }

    // Calls found(moment, thing) for the hits of one stretch after another, until `enough()`.
    template <class Found, class Enough>
    void march(const Found& found, const Enough& enough) const {
        const int longer = std::max(std::max(path_.x.left, path_.y.left), 1);
        const Moment period = sooner(path_.x.period, path_.y.period);
        Window x(path_.x, longer, stretch_);
        Window y(path_.y, longer, stretch_);
        const Box& level = contents_.level(z_).box;
        Moment from = 0;
        for (int steps = stretch_;; steps += stretch_, x.advance(), y.advance()) {
            const Box region{x.low(), y.low(), x.length(), y.length()};
            const Moment horizon = sooner(choose(steps < longer, steps * period, never), edge_);
            scan_targets(contents_, z_, region, level.contains(region), filter_,
                         [&](const Neighbour& target) {
                             for_each_entry(target, [&](Moment moment) {
                                 // From `from` up to `horizon`, in one comparison.
                                 if (static_cast<std::uint64_t>(moment) - static_cast<std::uint64_t>(from) <
                                         static_cast<std::uint64_t>(horizon - from) &&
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
        if (target.shape != nullptr) [[unlikely]] {
            return for_each_shape_entry(target, visit);
        }
        const Overlap along_x = x_.overlap(target.box.x, target.box.width);
        const Overlap along_y = y_.overlap(target.box.y, target.box.height);
        const Moment begins = later(along_x.begins, along_y.begins);
        visit(choose(begins < sooner(sooner(along_x.ends, along_y.ends), end_), begins, never));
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
    Moment end_ = path_.x.period * path_.y.period / 2;  // every step is due before this
    Line x_{path_.x, end_};
    Line y_{path_.y, end_};
    int stretch_ = 0;
    Moment edge_ = never;
};

struct Ray {
    Box box;
    Point offset;

    Ray(const Coord& from, Vec2 to)
        : box(Box{0, 0, 1, 1}.at(pixel_of(from))), offset(pixel_of(to) - box.corner()) {}
};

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

}  // namespace footwork
