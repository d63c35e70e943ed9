#include <tuple>

#include "spatial/buckets.hpp"

namespace footwork {
namespace {

/// Adds the pairs of one entry with some others, without a branch on the distance.
template <class Entry>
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
    const double reach = spatial::padded(distance);
    const double limit = distance * distance;
    std::size_t count = 0;
    for (const Bucket& bucket : buckets_) {
        const std::span<const Entry> entries = entries_of(bucket);
        for (std::size_t i = 0; i < entries.size(); ++i) {
            const Entry& entry = entries[i];
            add_pairs(entry, entries.subspan(i + 1), limit, found, count);
            each_bucket(entry.at - reach, entry.at + reach, [&](const Bucket& other) {
                if (other.key > bucket.key) add_pairs(entry, entries_of(other), limit, found, count);
            });
        }
    }
    found.resize(count);
}

/// Cuts the points into rows as high as the distance, and sweeps each row with the one before it.
void SpatialHash::pairs_by_sorting(double distance, std::vector<Pair>& found) const {
    std::vector<Entry> sorted;
    sorted.reserve(size());
    for (const Bucket& bucket : buckets_) {
        const std::span<const Entry> entries = entries_of(bucket);
        sorted.insert(sorted.end(), entries.begin(), entries.end());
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
            add_pairs<Entry>(*entry, {behind, entry}, limit, found, count);
            add_pairs<Entry>(*entry, {below, below_end}, limit, found, count);
        }
        below = row;
        row = row_end;
    }
    found.resize(count);
}

}  // namespace footwork
