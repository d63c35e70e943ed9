#include "apps/playground/painter.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace footwork::playground {
namespace {

ImVec2 im(Vec2 point) { return {static_cast<float>(point.x), static_cast<float>(point.y)}; }

std::array<Vec2, 4> corners_of(const Rect& rect) {
    const Vec2 far{rect.x + rect.width, rect.y + rect.height};
    return {{{rect.x, far.y}, far, {far.x, rect.y}, {rect.x, rect.y}}};
}

Rect hull_of(const Rect& rect, auto across) {
    Vec2 low = across(Vec2(rect.x, rect.y));
    Vec2 high = low;
    for (const Vec2 corner : corners_of(rect)) {
        const Vec2 point = across(corner);
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
    return {low.x, low.y, high.x - low.x, high.y - low.y};
}

// On whole pixels of the display, so that neighbouring tiles leave no seam.
ImVec2 snapped(ImVec2 spot) {
    const float density = ImGui::GetIO().DisplayFramebufferScale.x;
    return {std::floor(spot.x * density + 0.51F) / density, std::floor(spot.y * density + 0.51F) / density};
}

}  // namespace

Colour tint(Colour colour, double share) {
    const auto mixed = [&](int paper, int ink) {
        return static_cast<std::uint8_t>(paper + (ink - paper) * share);
    };
    return {mixed(palette::paper.red, colour.red), mixed(palette::paper.green, colour.green),
            mixed(palette::paper.blue, colour.blue)};
}

Rect rect_of(const Box& box) { return {1.0 * box.x, 1.0 * box.y, 1.0 * box.width, 1.0 * box.height}; }

Box box_round(const Rect& rect) {
    constexpr double reach = 1 << 26;
    const auto whole = [&](double pixels) { return static_cast<int>(std::clamp(pixels, -reach, reach)); };
    const Point low{whole(rect.x), whole(rect.y)};
    return Box{low.x, low.y, whole(rect.x + rect.width) - low.x, whole(rect.y + rect.height) - low.y}.grown(
        2, 2);
}

Rect rect_around(Vec2 centre, Vec2 size) {
    return {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
}

Vec2 centre_of(const Rect& rect) { return {rect.x + rect.width / 2, rect.y + rect.height / 2}; }

Vec2 Projection::to_scene(Vec2 spot) const {
    const Vec2 offset = spot - origin;
    return Vec2(offset.cross(y_axis), x_axis.cross(offset)) / x_axis.cross(y_axis);
}

Rect Projection::to_screen(const Rect& rect) const {
    return hull_of(rect, [&](Vec2 point) { return to_screen(point); });
}

Rect Projection::to_scene(const Rect& rect) const {
    return hull_of(rect, [&](Vec2 spot) { return to_scene(spot); });
}

Painter::Painter(const Rect& screen, const Projection& projection, double zoom)
    : list_(ImGui::GetBackgroundDrawList()), screen_(screen), projection_(projection), zoom_(zoom) {
    // Dear ImGui joins a line's segments only when it smooths them. Without smoothing, give the fringe no
    // width.
    if (!ImGui::GetStyle().AntiAliasedLines) {
        list_->Flags |= ImDrawListFlags_AntiAliasedLines;
        list_->_FringeScale = 0.001F;
    }
}

Painter Painter::overlay() const { return {screen_, {{screen_.x, screen_.y}, {1, 0}, {0, 1}}, 1}; }

Box Painter::visible() const { return box_round(projection_.to_scene(screen_)); }

ImVec2 Painter::spot(Vec2 point) const { return im(projection_.to_screen(point)); }

void Painter::trace_outline(const Rect& rect, double rounding) const {
    if (upright()) {
        const Rect area = projection_.to_screen(rect);
        list_->PathRect(snapped(im({area.x, area.y})),
                        snapped(im({area.x + area.width, area.y + area.height})),
                        static_cast<float>(rounding * zoom_));
    } else {
        for (const Vec2 corner : corners_of(rect)) list_->PathLineTo(spot(corner));
    }
}

void Painter::fill(const Rect& rect, Colour colour, double rounding) const {
    if (upright() && rounding * zoom_ < 1) {
        list_->AddRectFilled(snapped(spot({rect.x, rect.y})),
                             snapped(spot({rect.x + rect.width, rect.y + rect.height})), packed(colour));
        return;
    }
    trace_outline(rect, rounding);
    list_->PathFillConvex(packed(colour));
}

void Painter::outline(const Rect& rect, Colour colour, double thickness, double rounding) const {
    trace_outline(rect, rounding);
    list_->PathStroke(packed(colour), ImDrawFlags_Closed, static_cast<float>(thickness));
}

void Painter::polygon(std::initializer_list<Vec2> corners, Colour colour) const {
    for (const Vec2 corner : corners) list_->PathLineTo(spot(corner));
    list_->PathFillConvex(packed(colour));
}

void Painter::line(Vec2 from, Vec2 to, Colour colour, double thickness) const {
    polyline(std::array{from, to}, colour, thickness);
}

void Painter::polyline(std::span<const Vec2> points, Colour colour, double thickness) const {
    for (const Vec2 point : points) list_->PathLineTo(spot(point));
    list_->PathStroke(packed(colour), 0, static_cast<float>(thickness));
}

// The dots are counted from the end, so that they stand still while the start is walked away.
void Painter::dotted(std::span<const Vec2> points, Colour colour) const {
    const double pitch = 9 / zoom_;
    double along = 0;
    for (std::size_t end = points.size(); end-- > 1;) {
        const Vec2 leg = points[end - 1] - points[end];
        for (; along < leg.magnitude(); along += pitch)
            disc(points[end] + leg.normalized() * along, 1.7 / zoom_, colour);
        along -= leg.magnitude();
    }
}

void Painter::arrowhead(Vec2 at, Vec2 way, Colour colour) const {
    const Vec2 across = Vec2(-way.y, way.x) * 0.45;
    polygon({at + way * 0.5, at - way * 0.5 - across, at - way * 0.5 + across}, colour);
}

void Painter::disc(Vec2 centre, double radius, Colour colour) const {
    list_->AddCircleFilled(spot(centre), static_cast<float>(radius * zoom_), packed(colour));
}

void Painter::ring(Vec2 centre, double radius, Colour colour, double thickness) const {
    list_->AddCircle(spot(centre), static_cast<float>(radius * zoom_), packed(colour), 0,
                     static_cast<float>(thickness));
}

void Painter::text(Vec2 at, std::string_view words, Colour colour, double align) const {
    if (words.empty()) return;
    const char* end = words.data() + words.size();
    const ImVec2 size = ImGui::CalcTextSize(&words.front(), end);
    const Vec2 corner = projection_.to_screen(at) - Vec2(size.x * align, size.y / 2);
    list_->AddText(im(corner), packed(colour), &words.front(), end);
}

void Painter::notice(Vec2 at, std::string_view words, Colour colour) const {
    if (words.empty()) return;
    constexpr double margin = 8;
    const Vec2 corner = projection_.to_screen(at);
    const auto wrap = static_cast<float>(screen_.x + screen_.width - corner.x - 4 * margin);
    const char* end = words.data() + words.size();
    const ImVec2 size = ImGui::CalcTextSize(&words.front(), end, false, wrap);
    const ImVec2 far = im(corner + Vec2(size.x, size.y) + 2 * margin);
    list_->AddRectFilled(im(corner), far, packed(white), 4);
    list_->AddRect(im(corner), far, packed(colour), 4);
    list_->AddText(nullptr, 0, im(corner + margin), packed(colour), &words.front(), end, wrap);
}

}  // namespace footwork::playground
