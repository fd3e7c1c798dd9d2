#pragma once

#include "core/scene/setup.h"

namespace parallax {

/// Where a model stands before a plain background, only part of the picture needs any work.
struct BusyArea {
    Rect pixels;       ///< Whole ones, from the bottom left of either eye's image.
    glm::vec3 outside; ///< The colour that the view gives all the rest, in sRGB.
};

/// For images of `size`. Empty if anything else is drawn, or if the view is not one evenly mixed
/// picture.
std::optional<BusyArea> busyAreaOf(const Setup& setup, const Solution& solution, glm::ivec2 size);

} // namespace parallax
