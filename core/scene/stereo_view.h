#pragma once

#include "core/geometry/plane.h"
#include "core/text/message.h"

#include <glm/mat3x3.hpp>

#include <span>
#include <string_view>

namespace parallax {

/// How the two eyes' pictures reach the viewer.
enum class StereoView { AnaglyphRedCyan, SideBySide, Left, Right };

/// A picture on show: `fromLeft`·left + `fromRight`·right, in linear light.
struct ColourMix {
    glm::mat3 fromLeft{0};
    glm::mat3 fromRight{0};
};

struct StereoViewSpec {
    std::string_view id;
    StereoView view;
    Message name;
    std::vector<ColourMix> pictures; ///< Shown in a row, from left to right.
};

std::span<const StereoViewSpec> stereoViewTable();
const StereoViewSpec& specOf(StereoView view);

/// Where the view's pictures go in a target of `size` pixels: whole pixels, in the display's
/// `aspect`, as large as they fit, and centred.
std::vector<Rect> pictureFrames(StereoView view, glm::ivec2 size, double aspect);

} // namespace parallax
