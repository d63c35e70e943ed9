#include <string>
#include <utility>

#include "spatial/buckets.hpp"

namespace footwork {

void spatial::refuse_point(Vec2 point, std::string_view argument) {
    require_finite(point.x, argument);
    require_finite(point.y, argument);
    fail(ErrorCode::limit, std::string(argument) + " has a coordinate beyond 1e150");
}

void spatial::refuse_distance(double distance, std::string_view argument) {
    require_finite(distance, argument);
    fail(ErrorCode::invalid_argument, std::string(argument) + " must not be negative");
}

namespace {

constexpr std::uint32_t smallest_run = 1;  // a size class

bool is_cell_size(double size) {
    return size >= 1 / SpatialHash::max_coordinate && size <= SpatialHash::max_coordinate;
}

void check_points(std::span<const Vec2> points) {
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (!spatial::is_usable(points[i]))
            spatial::refuse_point(points[i], "points[" + std::to_string(i) + "]");
    }
}

void check_room(std::size_t points) {
    if (points > SpatialHash::max_points) fail(ErrorCode::limit, "a spatial hash holds at most 2^27 points");
}

}  // namespace

SpatialHash::SpatialHash(double cell_size) : cell_size_(cell_size) {
    require_finite(cell_size, "cell_size");
    if (cell_size <= 0) fail(ErrorCode::invalid_argument, "cell_size must be above 0");
    if (!is_cell_size(cell_size)) fail(ErrorCode::limit, "cell_size must be from 1e-150 to 1e150");
    buckets_per_unit_ = 0.5 / cell_size;
}

std::optional<Vec2> SpatialHash::position(Id id) const {
    const std::uint32_t place = places_.find(id);
    if (place == detail::IndexMap::absent) return std::nullopt;
    return entries_[place].at;
}

std::vector<SpatialHash::Id> SpatialHash::ids() const {
    std::vector<Id> all;
    all.reserve(size());
    for (const Bucket& bucket : buckets_) {
        for (const Entry& entry : entries_of(bucket)) all.push_back(entry.id);
    }
    return all;
}

void SpatialHash::store(Id id, Vec2 point) {
    spatial::check_point(point, "point");
    if (size() == max_points && !contains(id)) check_room(size() + 1);
    place(id, point);
}

void SpatialHash::store_all(std::span<const Id> ids, std::span<const Vec2> points) {
    if (ids.size() != points.size()) {
        fail(ErrorCode::invalid_argument, "ids and points must have one length, not " +
                                              std::to_string(ids.size()) + " and " +
                                              std::to_string(points.size()));
    }
    check_points(points);
    if (size() + ids.size() > max_points) {
        check_room(size() + std::count_if(ids.begin(), ids.end(), [this](Id id) { return !contains(id); }));
    }
    for (std::size_t i = 0; i < ids.size(); ++i) place(ids[i], points[i]);
}

void SpatialHash::store_all(std::span<const Vec2> points) {
    check_points(points);
    if (size() + points.size() > max_points) {
        std::size_t after = size();
        for (std::size_t i = 0; i < points.size(); ++i) after += contains(i) ? 0 : 1;
        check_room(after);
    }
    for (std::size_t i = 0; i < points.size(); ++i) place(i, points[i]);
}

bool SpatialHash::remove(Id id) {
    const std::uint32_t at = places_.find(id);
    if (at == detail::IndexMap::absent) return false;
    unlink(at, bucket_key(entries_[at].at));
    places_.erase(id);
    return true;
}

void SpatialHash::clear() {
    entries_.clear();
    buckets_.clear();
    for (std::vector<std::uint32_t>& runs : free_runs_) runs.clear();
    places_.clear();
    bucket_places_.clear();
}

void SpatialHash::place(Id id, Vec2 point) {
    const std::uint64_t key = bucket_key(point);
    const std::uint32_t at = places_.find(id);
    if (at != detail::IndexMap::absent) {
        const std::uint64_t old_key = bucket_key(entries_[at].at);
        if (old_key == key) {
            entries_[at].at = point;
            return;
        }
        unlink(at, old_key);
    }
    link(id, point, key);
}

void SpatialHash::link(Id id, Vec2 point, std::uint64_t key) {
    std::uint32_t index = bucket_places_.find(key);
    if (index == detail::IndexMap::absent) {
        index = static_cast<std::uint32_t>(buckets_.size());
        buckets_.push_back({key, take_run(smallest_run), 0, smallest_run});
        bucket_places_.set(key, index);
    }
    Bucket& bucket = buckets_[index];
    if (bucket.count == 1U << bucket.size_class) resize_run(bucket, bucket.size_class + 1);
    const std::uint32_t at = bucket.first + bucket.count++;
    entries_[at] = {point, id};
    places_.set(id, at);
}

void SpatialHash::unlink(std::uint32_t place, std::uint64_t key) {
    const std::uint32_t index = bucket_places_.find(key);
    Bucket& bucket = buckets_[index];
    entries_[place] = entries_[bucket.first + --bucket.count];
    places_.set(entries_[place].id, place);
    if (bucket.count > 0) {
        // A crowd that passes through must not leave its room behind in every bucket.
        if (bucket.count * 8 <= 1U << bucket.size_class) resize_run(bucket, bucket.size_class - 2);
        return;
    }
    free_runs_[bucket.size_class].push_back(bucket.first);
    bucket = buckets_.back();
    bucket_places_.set(bucket.key, index);
    buckets_.pop_back();
    bucket_places_.erase(key);
}

std::uint32_t SpatialHash::take_run(std::uint32_t size_class) {
    std::vector<std::uint32_t>& runs = free_runs_[size_class];
    if (runs.empty()) {
        const std::size_t first = entries_.size();
        const std::size_t length = std::size_t{1} << size_class;
        if (length >= detail::IndexMap::absent - first) fail(ErrorCode::limit, "the spatial hash is full");
        entries_.resize(first + length);
        return static_cast<std::uint32_t>(first);
    }
    const std::uint32_t first = runs.back();
    runs.pop_back();
    return first;
}

void SpatialHash::resize_run(Bucket& bucket, std::uint32_t size_class) {
    const std::uint32_t first = take_run(size_class);
    for (std::uint32_t i = 0; i < bucket.count; ++i) {
        entries_[first + i] = entries_[bucket.first + i];
        places_.set(entries_[first + i].id, first + i);
    }
    free_runs_[bucket.size_class].push_back(bucket.first);
    bucket.first = first;
    bucket.size_class = size_class;
}

// Storing the points again in this order rebuilds the same buckets in the same order.
void SpatialHash::write_state(StateWriter& field) const {
    field("cell_size", cell_size_);
    field.count("count", size());
    std::int64_t index = 0;
    for (const Bucket& bucket : buckets_) {
        for (const Entry& entry : entries_of(bucket)) {
            field.enter("points", index++);
            field("id", entry.id);
            field("at", entry.at);
            field.leave();
        }
    }
}

void SpatialHash::read_state(StateReader& field) {
    const auto cell_size = field.get<double>("cell_size");
    StateReader::require(is_cell_size(cell_size), "cell_size");
    SpatialHash loaded(cell_size);
    for (std::size_t left = field.count("count"); left > 0; --left) {
        const auto id = field.get<Id>("id");
        const auto at = field.get<Vec2>("at");
        StateReader::require(!loaded.contains(id), "a point's id");
        StateReader::require(spatial::is_usable(at), "a point's position");
        loaded.store(id, at);
    }
    *this = std::move(loaded);
}

}  // namespace footwork
