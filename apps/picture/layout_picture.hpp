// Draws what collides in a map.
#pragma once

#include <footwork/levels/layout.hpp>

#include <vector>

#include "apps/picture/canvas.hpp"

namespace footwork::picture {

/// The listed levels of the world, in rows from the top left with a gap between them. `scale` is image pixels
/// for each of the map's; 0 chooses 1, or less if the image would pass 4,096 pixels a side. Solid is slate,
/// one-way blue, ladders green, triggers orange, and the void between connected maps nearly black.
Canvas draw_layout(const MapLayout& layout, const std::vector<int>& levels, double scale);

}  // namespace footwork::picture
