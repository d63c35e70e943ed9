#include <footwork/compass.hpp>

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "compass/sight.hpp"

namespace footwork::compass {
namespace {

constexpr double largest_size = 1e9;

void require_between(double value, double low, double high, std::string_view argument,
                     std::string_view range) {
    require_finite(value, argument);
    if (value < low || value > high) {
        fail(ErrorCode::invalid_argument, std::string(argument) + " must be from " + std::string(range));
    }
}

}  // namespace

Strip::Strip(StripDef def) : def_(std::move(def)) {
    require_between(def_.width, 1e-9, largest_size, "width", "1e-9 to 1e9");
    require_between(def_.half, 0.001, math::pi + 1e-6, "half", "0.001 to pi radians");
    require_between(def_.fade, 0, 1, "fade", "0 to 1");
    require_between(def_.label_width, 0, largest_size, "label_width", "0 to 1e9");
    require_between(def_.label_gap, 0, largest_size, "label_gap", "0 to 1e9");
}

double Strip::x_at(double t) const { return (1 - std::clamp(t, -1.0, 1.0)) * def_.width / 2; }

double Strip::alpha_at(double t) const {
    const double inside = 1 - std::fabs(t);
    return inside >= def_.fade ? 1 : inside / def_.fade;
}

void Strip::layout(const Compass& compass) {
    const Viewer viewer = compass.viewer();
    place_ticks(viewer.yaw);
    place_marks(compass, viewer);
    spread_labels();
}

void Strip::place_ticks(double yaw) {
    ticks_.clear();
    ticks_.reserve(8);
    for (int point = 0; point < 8; ++point) {
        const double t = strip_t(rel(point * math::pi / 4, yaw), def_.half);
        if (std::fabs(t) <= 1) ticks_.push_back({point, x_at(t), alpha_at(t)});
    }
    std::sort(ticks_.begin(), ticks_.end(), [](const StripTick& a, const StripTick& b) { return a.x < b.x; });
}

void Strip::place_marks(const Compass& compass, const Viewer& viewer) {
    marks_.clear();
    labelled_.clear();
    // Room for every mark, so that turning round allocates nothing.
    marks_.reserve(compass.count());
    labelled_.reserve(compass.count());
    clusters_.reserve(compass.count());
    double room = def_.width + def_.label_gap;
    for (std::size_t index = 0; index < compass.count(); ++index) {
        const Mark& mark = compass.at(index);
        const double t = strip_t(bearing_from(viewer, mark.x, mark.z), def_.half);
        const bool tracked = mark.priority == Priority::tracked;
        const bool off = std::fabs(t) > 1;
        if (off && !tracked) continue;
        StripMark placed{.index = index,
                         .x = x_at(t),
                         .alpha = tracked ? 1 : alpha_at(t),
                         .distance = distance_from(viewer, mark.x, mark.z),
                         .pinned = off,
                         .label_x = x_at(t)};
        if (!mark.label.empty()) {
            placed.label_width = def_.measure ? def_.measure(mark) : def_.label_width;
            require_between(placed.label_width, 0, largest_size, "the result of measure", "0 to 1e9");
            placed.labelled = placed.label_width + def_.label_gap <= room;
        }
        if (placed.labelled) {
            room -= placed.label_width + def_.label_gap;
            labelled_.push_back(marks_.size());
        }
        marks_.push_back(placed);
    }
}

/// Least squares by pooling: from left to right, a cluster that runs into the one before it joins it, and
/// each cluster sits at the mean of its labels' wishes.
void Strip::spread_labels() {
    std::sort(labelled_.begin(), labelled_.end(), [this](std::size_t a, std::size_t b) {
        return std::tie(marks_[a].x, a) < std::tie(marks_[b].x, b);
    });
    const auto left_of = [this](const Cluster& cluster) {
        const double wished = cluster.wished_lefts / static_cast<double>(cluster.count);
        return std::max(0.0, std::min(wished, def_.width + def_.label_gap - cluster.width));
    };
    clusters_.clear();
    for (const std::size_t place : labelled_) {
        const StripMark& mark = marks_[place];
        Cluster last{1, mark.label_width + def_.label_gap, mark.x - mark.label_width / 2};
        while (!clusters_.empty() && left_of(clusters_.back()) + clusters_.back().width > left_of(last)) {
            const Cluster before = clusters_.back();
            clusters_.pop_back();
            last = {before.count + last.count, before.width + last.width,
                    before.wished_lefts + last.wished_lefts - before.width * static_cast<double>(last.count)};
        }
        clusters_.push_back(last);
    }
    std::size_t next = 0;
    for (const Cluster& cluster : clusters_) {
        double left = left_of(cluster);
        for (std::size_t i = 0; i < cluster.count; ++i) {
            StripMark& mark = marks_[labelled_[next++]];
            mark.label_x = left + mark.label_width / 2;
            left += mark.label_width + def_.label_gap;
        }
    }
}

std::optional<EdgeArrow> edge_arrow(Vec2 point, Vec2 screen_size, double margin) {
    require_finite(point.x, "point");
    require_finite(point.y, "point");
    require_between(screen_size.x, 1e-9, largest_size, "screen_size", "1e-9 to 1e9");
    require_between(screen_size.y, 1e-9, largest_size, "screen_size", "1e-9 to 1e9");
    const Vec2 centre = screen_size / 2;
    require_between(margin, 0, std::min(centre.x, centre.y), "margin", "0 to half the shorter side");
    const Vec2 offset = point - centre;
    if (std::fabs(offset.x) <= centre.x && std::fabs(offset.y) <= centre.y) return std::nullopt;

    const Vec2 direction = offset.normalized();
    const auto reach = [margin](double half_side, double part) {
        return part == 0 ? std::numeric_limits<double>::max() : (half_side - margin) / std::fabs(part);
    };
    const double length = std::min(reach(centre.x, direction.x), reach(centre.y, direction.y));
    return EdgeArrow{centre + direction * length, direction, math::atan2(offset.y, offset.x)};
}

}  // namespace footwork::compass
