#pragma once

#include "core/photo/kernels/bit_differences.h"
#include "core/photo/raster.h"

namespace parallax {

/// A place where the picture changes in every direction, so that it can be found again.
struct Corner {
    glm::ivec2 place;
    float strength;
    /// Its BRIEF descriptor (Calonder et al.): for 256 fixed pairs of pixels round it, which one is
    /// the darker.
    BitPattern pattern;
};

/// Returns the strongest corner in each square of `cellSide` pixels, so that corners cover the
/// whole picture.
std::vector<Corner> cornersOf(const GreyImage& image, int cellSide);

} // namespace parallax
