#pragma once

#include "core/input/user_error.h"
#include "core/photo/raster.h"
#include "core/scene/own_rig.h"

#include <span>

namespace parallax {

/// Throws `BadInput` unless there are one or two pictures. Call it before decoding them.
void checkPictureCount(std::size_t count);

/// Finds the test scene's markers in a left and a right picture, or in one that holds both eyes.
/// Throws `BadInput`, naming the cause.
FoundMarkers readScreenshots(std::span<const ColourImage> pictures, const Parameters& assigned);

} // namespace parallax
