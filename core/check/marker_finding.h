#pragma once

#include "core/check/assignment.h"
#include "core/geometry/plane.h"
#include "core/photo/raster.h"

namespace parallax {

/// A marker in a screenshot. Positions are in pixels, from the top left corner of the first one.
struct MarkerSpot {
    std::size_t marker = 0;
    Point centre{0};
    Rect bounds;
};

/// Finds the test scene's markers on a plain background. A marker may be found more than once.
std::vector<MarkerSpot> markerSpotsIn(const ColourImage& picture, const Assignment& assignment);

/// Returns the part of `room` that holds the spots and the background round them, without a
/// window's frame. There must be a spot.
Rect viewportRound(const std::vector<MarkerSpot>& spots, const ColourImage& picture,
                   const Rect& room);

} // namespace parallax
