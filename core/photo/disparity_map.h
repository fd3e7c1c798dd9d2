#pragma once

#include "core/photo/raster.h"

#include <limits>

namespace parallax {

/// Holds each pixel's disparity, x(left) − x(right), in pixels.
using DisparityMap = Raster<float>;
inline constexpr float unknownDisparity = std::numeric_limits<float>::infinity();

/// Applies a median filter along rows and then columns, which removes isolated errors and gaps.
void filterByMedian(DisparityMap& map);

/// Marks small islands of similar disparity as unknown. They are nearly always false matches.
void forgetSpeckles(DisparityMap& map, int smallestKept);

/// Marks a disparity as unknown if it lies far behind everything that `coarse` shows round it,
/// which was matched in copies `factor` times smaller. A repeating pattern causes such holes in a
/// surface.
void forgetFalseHoles(DisparityMap& map, const DisparityMap& coarse, double factor);

/// Fills each gap in a row that is at most `widest` pixels wide and has the same surface on both
/// sides.
void closeSmallGaps(DisparityMap& map, int widest);

} // namespace parallax
