// What depends on the viewer: bearings, distances and the radar.
#include <footwork/compass.hpp>

#include <algorithm>
#include <utility>

#include "compass/sight.hpp"

namespace footwork {
namespace {

compass::Viewer checked_viewer(const compass::Viewer& viewer) {
    require_finite(viewer.x, "viewer.x");
    require_finite(viewer.z, "viewer.z");
    require_finite(viewer.yaw, "viewer.yaw");
    return viewer;
}

}  // namespace

double compass::bearing_from(const Viewer& viewer, double x, double z) {
    return rel(heading(x - viewer.x, z - viewer.z), viewer.yaw);
}

double compass::distance_from(const Viewer& viewer, double x, double z) {
    return euclidean_distance(Vec2{viewer.x, viewer.z}, Vec2{x, z});
}

void Compass::set_viewer(const compass::Viewer& viewer) {
    viewer_ = checked_viewer(viewer);
    viewer_source_ = nullptr;
}

void Compass::follow_viewer(std::function<compass::Viewer()> source) {
    if (!source) fail(ErrorCode::invalid_argument, "source is empty");
    viewer_source_ = std::make_shared<const std::function<compass::Viewer()>>(std::move(source));
}

compass::Viewer Compass::viewer() const {
    const auto source = viewer_source_;  // held, in case the source replaces itself
    return source ? checked_viewer((*source)()) : viewer_;
}

double Compass::bearing(std::size_t index) const { return bearing_to(at(index).x, at(index).z); }

double Compass::bearing_to(double x, double z) const {
    require_finite(x, "x");
    require_finite(z, "z");
    return compass::bearing_from(viewer(), x, z);
}

double Compass::distance(std::size_t index) const { return distance_to(at(index).x, at(index).z); }

double Compass::distance_to(double x, double z) const {
    require_finite(x, "x");
    require_finite(z, "z");
    return compass::distance_from(viewer(), x, z);
}

double Compass::rel(double heading) const { return compass::rel(heading, viewer().yaw); }

void Compass::set_radar(std::vector<double> ranges, int from_tier) {
    for (const double range : ranges) {
        require_finite(range, "ranges");
        if (range < 0) fail(ErrorCode::invalid_argument, "ranges must not be negative");
    }
    radar_ranges_ = std::move(ranges);
    radar_from_tier_ = from_tier;
}

double Compass::range_at(int tier) const {
    if (radar_ranges_.empty() || tier < 0) return 0;
    return radar_ranges_[std::min(static_cast<std::size_t>(tier), radar_ranges_.size() - 1)];
}

double Compass::radar_range() const { return range_at(viewer().tier); }

bool Compass::radar_has(std::size_t index) const {
    const compass::Viewer from = viewer();
    const Mark& blip = at(index);
    const double range = range_at(from.tier);
    return range > 0 && (blip.tier >= radar_from_tier_ || blip.priority == compass::Priority::tracked) &&
           compass::distance_from(from, blip.x, blip.z) <= range;
}

Vec2 Compass::radar_point(std::size_t index) const {
    const compass::Viewer from = viewer();
    const Mark& blip = at(index);
    const double range = range_at(from.tier);
    if (range == 0) return {};
    const double out = std::min(compass::distance_from(from, blip.x, blip.z) / range, 1.0);
    const double turn = compass::bearing_from(from, blip.x, blip.z);
    return {0 - out * math::sin(turn), 0 - out * math::cos(turn)};
}

}  // namespace footwork
