#pragma once

#include <parallax/eye_camera.h>
#include <parallax/parameters.h>

#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

namespace parallax {

/// An off-axis stereo camera for any renderer. It starts as the default `Parameters`, at the
/// origin, looking down −z, with the mono eye current.
///
/// A setter that is given a value out of range throws `std::invalid_argument` and changes nothing.
class StereoCamera {
public:
    StereoCamera();

    /// The budget as angles in degrees: −10…0 in front of the screen, 0…10 behind, not both 0.
    void setParallax(double minDegrees, double maxDegrees);
    /// Only the ratio of the two matters, so they need not be in the scene's unit.
    void setPhysicalScreen(double width, double distance);

    /// Fixes the zero-parallax plane: 0 is the scene's near bound and 1 its far bound.
    void setZeroParallax(double fraction);
    /// Lets the plane go where the whole budget is spent on both sides.
    void setAutomaticZeroParallax();

    /// As gluPerspective. `zNear` and `zFar` bound the scene, so they shape the separation.
    void setPerspective(double fovYDegrees, double aspect, double zNear, double zFar);
    /// As glFrustum; the window may be asymmetric. The screen shows the window's whole width.
    void setViewVolume(double left, double right, double bottom, double top, double zNear,
                       double zFar);
    /// Sets the clip planes apart from the scene's bounds. No parallax changes.
    void setClipPlanes(double clipNear, double clipFar);
    void setAutomaticClipPlanes();

    /// As gluLookAt, for the point midway between the eyes.
    void setPose(const glm::dvec3& position, const glm::dvec3& target, const glm::dvec3& up);
    /// The same from the mono camera's world-to-eye matrix.
    void setPose(const glm::dmat4& monoView);

    void setEye(Eye eye);
    [[nodiscard]] Eye eye() const;

    /// These three are for the current eye.
    [[nodiscard]] Frustum frustum() const;
    [[nodiscard]] glm::dmat4 projection() const;
    [[nodiscard]] glm::dmat4 modelView() const;

    /// The whole separation, in scene units; each eye moves by half.
    [[nodiscard]] double tc() const;
    /// The depth that appears on the screen's surface.
    [[nodiscard]] double zZps() const;
    /// The whole image shift on the scene's near plane; each eye gets half.
    [[nodiscard]] double hit() const;

private:
    void adopt(const Parameters& parameters, const Frustum& volume);
    [[nodiscard]] EyeCamera currentCamera() const;

    Parameters m_parameters;
    Frustum m_volume; ///< The mono view volume, from Znear to Zfar.
    glm::dmat4 m_pose{1.0};
    Eye m_eye = Eye::Mono;
    double m_tc = 0;
    double m_zZps = 0;
};

} // namespace parallax
