#include "world/path.hpp"

namespace footwork::detail {

Moment Path::next_change(const Shape& shape, Point origin) const {
    Path local = *this;
    local.x.at -= origin.x;
    local.y.at -= origin.y;
    const Box swept = hull(local.box(), local.box_before(never));
    Moment first_arrival = never;
    Moment last_departure = past;
    for (const Box& part : shape.boxes()) {
        if (part.y >= swept.top()) break;
        if (!part.overlaps(swept)) continue;
        const Overlap meeting = local.overlap(part);
        if (meeting.now()) last_departure = std::max(last_departure, meeting.ends);
        first_arrival = std::min(first_arrival, meeting.arrival());
    }
    return last_departure != past ? last_departure : first_arrival;
}

}  // namespace footwork::detail
