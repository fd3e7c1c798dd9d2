#pragma once

#include <parallax/eye_camera.h>
#include <parallax/parameters.h>
#include <parallax/solution.h>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <optional>

namespace parallax {

/// −1, 0 or +1.
constexpr double signOf(Eye eye)
{
    return static_cast<double>(static_cast<int>(eye));
}

double aspectOf(const Parameters& parameters);
glm::dvec3 probeOf(const Parameters& parameters);
/// W(Z): the width of the mono view volume at depth `z`.
double viewWidth(const Parameters& parameters, double z);
Frustum perspectiveVolume(double fovYDegrees, double aspect, double zNear, double zFar);
/// The same pyramid, cut by the clip planes of `parameters`.
Frustum atClipPlanes(const Frustum& volume, const Parameters& parameters);

/// Two cameras about the origin. Points are (x, y, Z), with Z positive ahead.
struct CameraRig {
    Rig kind = Rig::OffAxis;
    double tc = 0; ///< Negative with the eyes swapped.
    double zZps = 1;
    Frustum mono;
    bool isShiftReversed = false;

    [[nodiscard]] EyeCamera camera(Eye eye) const;
    /// The whole image shift on the plane at depth `z`.
    [[nodiscard]] double shiftAt(double z) const;
    /// Whether the two pictures agree at the axis point at Zzps.
    [[nodiscard]] bool convergesAtZps() const;
    /// A point's depth along one camera's own axis.
    [[nodiscard]] double depthOf(Eye eye, const glm::dvec3& point) const;
    /// From the centre of that eye's picture, in widths of it. Empty behind the camera.
    [[nodiscard]] std::optional<glm::dvec2> imageOf(Eye eye, const glm::dvec3& point) const;
    /// Right image minus left image, in widths of the picture. Empty behind a camera.
    [[nodiscard]] std::optional<glm::dvec2> parallaxOf(const glm::dvec3& point) const;
    /// The same for the point on the axis at depth `z` > 0, which both cameras always face.
    [[nodiscard]] double axisParallax(double z) const;
    /// The direction (x, Z) of a frustum's side seen from above; `side` is −1 left, +1 right.
    [[nodiscard]] glm::dvec2 edgeDirection(Eye eye, double side) const;
};

/// The cameras as they are built from the chosen tc and Zzps, with any mistake.
CameraRig rigFor(const Parameters& parameters, double tc, double zZps, const Frustum& mono);
CameraRig rigOf(const Solution& solution);

inline const EyeCamera& cameraOf(const Solution& solution, Eye eye)
{
    return eye == Eye::Mono ? solution.mono : (eye == Eye::Left ? solution.left : solution.right);
}

} // namespace parallax
