#pragma once

#include "core/figures/picture/draw_calls.h"

namespace parallax {

/// A smoothed picture, for a driver that pays for every sample. Floor, wall and shadows smooth
/// their own patterns, and cutouts their rims. Only the other things, and the outlines of floor and
/// wall, need several samples.
struct SparingPasses {
    /// Into the picture. Neither it nor the multisampled buffer need be cleared.
    std::vector<DrawCall> under;
    /// Into that buffer. They write the root of the light, of which 8 bits are as good as sRGB's
    /// and cost far less.
    std::vector<DrawCall> sampled;
    /// Into the picture again, with those samples as the texture in unit 0.
    std::vector<DrawCall> over;
};

/// They give the picture that `drawCallsOf` does with four samples at every pixel, except that a
/// cutout's rim is smoother, and a floor's shadow stays off the lowest pixel of what stands in it.
/// Empty where they would save nothing, or where rounding would show.
std::optional<SparingPasses> sparingPassesOf(const Shot& shot);

} // namespace parallax
