#include "core/check/own_cameras.h"

#include "core/check/diagnosis.h"

#include <algorithm>

namespace parallax {
namespace {

/// Leaves each camera only `share` of its difference from their middle.
PinholePair broughtTogether(PinholePair pair, double share)
{
    const Pinhole middle = middleOf(pair);
    for (Pinhole& camera : pair) {
        camera.axes = middle.turned(share * turnBetween({middle, camera})).axes;
        camera.place = glm::mix(middle.place, camera.place, share);
        camera.halfSize = glm::mix(middle.halfSize, camera.halfSize, share);
        camera.shear = glm::mix(middle.shear, camera.shear, share);
    }
    return pair;
}

} // namespace

bool showsOwnCameras(const Setup& setup)
{
    return setup.ownRig && !specOf(setup.scene).isPhoto();
}

Solution withOwnCameras(const Setup& setup, Solution solution)
{
    if (!setup.ownRig || !showsOwnCameras(setup)) {
        return solution;
    }
    Diagnosis found = diagnose(*setup.ownRig, solution.parameters);
    if (setup.ownRig->shownShare < 1) {
        found.own = broughtTogether(found.own, setup.ownRig->shownShare);
    }
    double clipNear = solution.mono.frustum.clipNear;
    double clipFar = solution.mono.frustum.clipFar;
    if (found.conventions) {
        clipNear = std::max(found.conventions->clipNear, 1e-6);
        clipFar = std::max(found.conventions->clipFar.value_or(1e3 * clipFar), 2 * clipNear);
    }
    solution.left = found.own[0].withClipPlanes(clipNear, clipFar);
    solution.mono = middleOf(found.own).withClipPlanes(clipNear, clipFar);
    solution.right = found.own[1].withClipPlanes(clipNear, clipFar);
    const Parameters& given = solution.parameters;
    solution.probeParallax =
        parallaxByCameras(solution, {given.probeX, given.probeY, given.probeZ});
    solution.parallaxNear = found.parallaxAt(given.zNear) * given.screenWidth;
    solution.parallaxFar = found.parallaxAt(given.zFar) * given.screenWidth;
    return solution;
}

std::optional<double> parallaxByCameras(const Solution& solution, const glm::dvec3& point)
{
    const auto left = pinholeOf(solution.left).imageOf({point.x, point.y, -point.z});
    const auto right = pinholeOf(solution.right).imageOf({point.x, point.y, -point.z});
    return left && right ? std::optional((right->x - left->x) * solution.parameters.screenWidth / 2)
                         : std::nullopt;
}

} // namespace parallax
