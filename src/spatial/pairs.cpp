#include <tuple>

#include "spatial/buckets.hpp"

namespace footwork {
namespace {

struct Entry {
    Vec2 at;
    SpatialHash::Id id = 0;
};

/// Adds the pairs of one entry with some others, without a branch on the distance.
void add_pairs(const Entry& entry, std::span<const Entry> others, double limit,
               std::vector<SpatialHash::Pair>& found, std::size_t& count) {
    if (found.size() < count + others.size()) found.resize(count + others.size() + 256);
    SpatialHash::Pair* next = found.data() + count;
    const Entry one = entry;
    for (const Entry& other : others) {
        *next = {std::min(one.id, other.id), std::max(one.id, other.id)};
        next += spatial::squared_distance(one.at, other.at) <= limit ? 1 : 0;
    }
    count = static_cast<std::size_t>(next - found.data());
}

}  // namespace

void SpatialHash::pairs(double distance, std::vector<Pair>& found) const {
    spatial::check_distance(distance, "distance");
    // Buckets win while they suit the distance and are not crowded. Sorting is good whatever they are.
    double tests = 0;
    for (const Bucket& bucket : buckets_) tests += static_cast<double>(bucket.count) * bucket.count;
    if (distance <= 2 * cell_size_ && tests <= 48 * static_cast<double>(size())) {
        pairs_by_buckets(distance, found);
    } else {
        pairs_by_sorting(distance, found);
    }
}

std::vector<SpatialHash::Pair> SpatialHash::pairs(double distance) const {
    std::vector<Pair> found;
    pairs(distance, found);
    return found;
}

void SpatialHash::pairs_by_buckets(double distance, std::vector<Pair>& found) const {
    found.clear();
    Places close;
    for (const Bucket& bucket : buckets_) {
        for (std::uint32_t at = bucket.first; at < bucket.first + bucket.count; ++at) {
            close.clear();
            gather_circle(points_[at], distance, close);
            close.keep_if([&](std::uint32_t other) { return id_at(other) > id_at(at); });
            for (const std::uint32_t other : close) found.push_back({id_at(at), id_at(other)});
        }
    }
}

/// Cuts the points into rows as high as the distance, and sweeps each row with the one before it.
void SpatialHash::pairs_by_sorting(double distance, std::vector<Pair>& found) const {
    std::vector<Entry> sorted;
    sorted.reserve(size());
    for (const Bucket& bucket : buckets_) {
        for (std::uint32_t at = bucket.first; at < bucket.first + bucket.count; ++at) {
            sorted.push_back({points_[at], id_at(at)});
        }
    }
    std::sort(sorted.begin(), sorted.end(), [](const Entry& a, const Entry& b) { return a.at.y < b.at.y; });

    const double reach = spatial::padded(distance);
    const double limit = distance * distance;
    std::size_t count = 0;
    const Entry* below = sorted.data();
    Entry* const end = sorted.data() + sorted.size();
    for (Entry* row = sorted.data(); row != end;) {
        Entry* const row_end =
            std::find_if(row, end, [&](const Entry& entry) { return entry.at.y - row->at.y > reach; });
        std::sort(row, row_end, [](const Entry& a, const Entry& b) {
            return std::tie(a.at.x, a.id) < std::tie(b.at.x, b.id);
        });
        const Entry* behind = row;
        const Entry* below_end = below;
        for (const Entry* entry = row; entry != row_end; ++entry) {
            while (entry->at.x - behind->at.x > reach) ++behind;
            while (below_end != row && below_end->at.x - entry->at.x <= reach) ++below_end;
            while (below != below_end && entry->at.x - below->at.x > reach) ++below;
            add_pairs(*entry, {behind, entry}, limit, found, count);
            add_pairs(*entry, {below, below_end}, limit, found, count);
        }
        below = row;
        row = row_end;
    }
    found.resize(count);
}

}  // namespace footwork
