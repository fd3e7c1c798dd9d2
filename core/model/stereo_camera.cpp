#include <parallax/stereo_camera.h>

#include "core/model/budget.h"
#include "core/model/camera_rig.h"
#include "core/model/validation.h"

#include <glm/common.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <cmath>
#include <stdexcept>

namespace parallax {
namespace {

bool isSpan(double low, double high)
{
    return std::isfinite(high - low) && low < high;
}

} // namespace

StereoCamera::StereoCamera()
{
    const Parameters defaults;
    setPerspective(defaults.fovY, aspectOf(defaults), defaults.zNear, defaults.zFar);
}

void StereoCamera::adopt(const Parameters& parameters, const Frustum& volume)
{
    requireValid(parameters);
    if (!isSpan(volume.left, volume.right) || !isSpan(volume.bottom, volume.top)) {
        throw std::invalid_argument("The view volume needs left < right and bottom < top.");
    }
    const CameraChoice choice =
        chooseCameras(parameters, budgetOf(parameters, volume.right - volume.left));
    m_parameters = parameters;
    m_volume = volume;
    m_tc = choice.tc;
    m_zZps = choice.zZps;
}

void StereoCamera::setParallax(double minDegrees, double maxDegrees)
{
    Parameters next = m_parameters;
    next.betaMin = minDegrees;
    next.betaMax = maxDegrees;
    adopt(next, m_volume);
}

void StereoCamera::setPhysicalScreen(double width, double distance)
{
    Parameters next = m_parameters;
    next.screenWidth = width;
    next.screenDistance = distance;
    adopt(next, m_volume);
}

void StereoCamera::setZeroParallax(double fraction)
{
    Parameters next = m_parameters;
    next.mode = Mode::FixedZps;
    next.zpsFraction = fraction;
    adopt(next, m_volume);
}

void StereoCamera::setAutomaticZeroParallax()
{
    Parameters next = m_parameters;
    next.mode = Mode::Auto;
    adopt(next, m_volume);
}

void StereoCamera::setPerspective(double fovYDegrees, double aspect, double zNear, double zFar)
{
    if (!isSpan(0, aspect)) {
        throw std::invalid_argument("The aspect must be a finite number above 0.");
    }
    Parameters next = m_parameters;
    next.fovY = fovYDegrees;
    next.zNear = zNear;
    next.zFar = zFar;
    adopt(next, perspectiveVolume(fovYDegrees, aspect, zNear, zFar));
}

void StereoCamera::setViewVolume(double left, double right, double bottom, double top, double zNear,
                                 double zFar)
{
    Parameters next = m_parameters;
    next.zNear = zNear;
    next.zFar = zFar;
    adopt(next, {left, right, bottom, top, zNear, zFar});
}

void StereoCamera::setClipPlanes(double clipNear, double clipFar)
{
    Parameters next = m_parameters;
    next.clipNear = clipNear;
    next.clipFar = clipFar;
    adopt(next, m_volume);
}

void StereoCamera::setAutomaticClipPlanes()
{
    m_parameters.clipNear.reset();
    m_parameters.clipFar.reset();
}

void StereoCamera::setPose(const glm::dvec3& position, const glm::dvec3& target,
                           const glm::dvec3& up)
{
    setPose(glm::lookAtRH(position, target, up));
}

void StereoCamera::setPose(const glm::dmat4& monoView)
{
    for (glm::length_t column = 0; column < 4; ++column) {
        if (glm::any(glm::isnan(monoView[column])) || glm::any(glm::isinf(monoView[column]))) {
            throw std::invalid_argument("The pose must be finite: the target must differ from the "
                                        "position, and up from the line of sight.");
        }
    }
    m_pose = monoView;
}

void StereoCamera::setEye(Eye eye)
{
    m_eye = eye;
}

Eye StereoCamera::eye() const
{
    return m_eye;
}

EyeCamera StereoCamera::currentCamera() const
{
    return CameraRig{Rig::OffAxis, m_tc, m_zZps, atClipPlanes(m_volume, m_parameters)}.camera(
        m_eye);
}

Frustum StereoCamera::frustum() const
{
    return currentCamera().frustum;
}

glm::dmat4 StereoCamera::projection() const
{
    return currentCamera().projection;
}

glm::dmat4 StereoCamera::modelView() const
{
    return currentCamera().view * m_pose;
}

double StereoCamera::tc() const
{
    return m_tc;
}

double StereoCamera::zZps() const
{
    return m_zZps;
}

double StereoCamera::hit() const
{
    return CameraRig{Rig::OffAxis, m_tc, m_zZps, m_volume}.shiftAt(m_volume.clipNear);
}

} // namespace parallax
