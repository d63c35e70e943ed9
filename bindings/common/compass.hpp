#pragma once

#include <footwork/compass.hpp>

#include "bindings/common/schema.hpp"

namespace footwork::bindings {

FOOTWORK_NAMES(compass::Priority, plain, note, tracked);

FOOTWORK_FIELDS(compass::Mark, x, z, icon, colour, tier, priority, label, user);
FOOTWORK_FIELDS(compass::Viewer, x, z, yaw, tier);
FOOTWORK_FIELDS(compass::StripDef, width, half, fade, label_width, label_gap, measure);
FOOTWORK_FIELDS(compass::StripMark, index, x, alpha, distance, pinned, labelled, label_x, label_width);
FOOTWORK_FIELDS(compass::StripTick, octant, x, alpha);
FOOTWORK_FIELDS(compass::EdgeArrow, at, direction, angle);

}  // namespace footwork::bindings
