#pragma once

#include "core/check/assignment.h"
#include "core/scene/own_rig.h"

namespace parallax {

/// Returns the cameras that a left projection and view and a right pair of them make. It goes by
/// their products, so an eye's offset may be in either matrix. None may be singular.
PinholePair pinholesOf(const std::array<glm::dmat4, 4>& matrices);

/// The conventions of a student's matrices, and the clip planes that follow from them.
struct Conventions {
    bool isByRows = false;
    bool isOrderAmbiguous = false;
    bool isLeftHanded = false; ///< This is about the scene's frame.
    bool isYDown = false;      ///< Clip space has y downwards, as Vulkan's has.
    bool isDepthReversed = false;
    bool isDepthFromZero = false;
    bool isDepthRangeAmbiguous = false;
    double clipNear = 0;
    std::optional<double> clipFar = std::nullopt; ///< It is empty if the plane is at infinity.

    std::vector<double> possibleNears = {}; ///< One for each depth range that the numbers allow.
    double farthestClipFar = 0;             ///< The most that their rounding allows.
};

/// `assignment` may be null. Its clip planes can settle the depth range.
Conventions conventionsOf(const PrintedMatrices& printed, const Assignment* assignment);

} // namespace parallax
