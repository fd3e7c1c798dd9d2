#pragma once

#include <glm/glm.hpp>
#include <parallax/eye_camera.h>

#include <array>
#include <optional>

namespace parallax {

/// A camera without its clip planes, in a right-handed frame.
struct Pinhole {
    glm::dvec3 place{0};
    glm::dmat3 axes{1}; ///< The columns point to its right, up and backwards.
    /// Its window at a depth of 1. The size is negative if the picture is turned over.
    glm::dvec2 halfSize{1};
    glm::dvec2 shear{0}; ///< The centre of that window.
    double skew = 0;     ///< How far the picture leans. It is 0 in every real camera.

    /// Returns where a point is drawn, from −1 to 1, or nothing if it is behind the camera.
    [[nodiscard]] std::optional<glm::dvec2> imageOf(const glm::dvec3& point) const;
    /// Returns the point that is drawn at `image`, and lies at `depth`.
    [[nodiscard]] glm::dvec3 pointAt(glm::dvec2 image, double depth) const;
    /// Returns the same camera, turned about its own axes by a rotation vector in radians.
    [[nodiscard]] Pinhole turned(const glm::dvec3& rotation) const;
    [[nodiscard]] EyeCamera withClipPlanes(double clipNear, double clipFar) const;
};

Pinhole pinholeOf(const EyeCamera& camera);

/// The left camera and the right one.
using PinholePair = std::array<Pinhole, 2>;

/// Returns the camera that is halfway between the two in every respect.
Pinhole middleOf(const PinholePair& pair);
/// Moves and turns both cameras together, so that their middle has the pose of `middle`.
PinholePair posedLike(PinholePair pair, const Pinhole& middle);
/// Returns the rotation vector that turns the left camera as the right one is turned.
glm::dvec3 turnBetween(const PinholePair& pair);

/// Returns the depth at which the lines through the two pictures' centres meet, if they do so
/// ahead.
std::optional<double> zeroParallaxDepthOf(const PinholePair& pair);

} // namespace parallax
