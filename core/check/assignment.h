#pragma once

#include "core/check/pinhole.h"

#include <parallax/parameters.h>

namespace parallax {

/// A correct rig: two parallel cameras that look through one window. A fixed screen, a tracked one
/// and a headset all have such a rig.
struct SharedWindow {
    Pinhole middle;         ///< The camera between the eyes, which faces along −z.
    glm::dvec3 baseline{0}; ///< From the left eye to the right one.
    double nearness = 0;    ///< One over the window's distance. A headset's is 0 or negative.

    [[nodiscard]] PinholePair eyes() const;
};

/// What a student's renderer is meant to do.
struct Assignment {
    Parameters parameters; ///< They have the off-axis rig and no mistake.
    SharedWindow rig;
    double clipNear = 0;
    double clipFar = 0;
    /// The depths of the part of the scene that is drawn, from the middle camera.
    double nearest = 0;
    double farthest = 0;
};

Assignment assignmentOf(const Parameters& parameters);

/// The colours of markers. They are the pure hues, which survive lighting and compression.
enum class Hue { Red, Yellow, Green, Cyan, Blue, Magenta };
inline constexpr std::size_t hueCount = 6;
glm::ivec3 colourOf(Hue hue); ///< Each channel is 0 or 1.

/// A flat disc of the test scene, which faces along +z. The colours of its halves identify it.
struct TestMarker {
    Hue upper = Hue::Red;
    Hue lower = Hue::Red;
    glm::dvec3 centre{0};
    double radius = 0;
};

inline constexpr std::size_t markerCount = 12;

/// Spreads the markers over the assignment's picture and its range of depths.
std::array<TestMarker, markerCount> markersOf(const Assignment& assignment);

} // namespace parallax
