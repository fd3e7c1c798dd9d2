#include "core/scene/analysis.h"

#include "core/geometry/plane.h"

#include <glm/geometric.hpp>
#include <glm/gtc/matrix_access.hpp>

#include <algorithm>

namespace parallax {
namespace {

bool isBetweenClipPlanes(double z, const Frustum& frustum)
{
    constexpr double rounding = 1e-12;
    return z >= frustum.clipNear * (1 - rounding) && z <= frustum.clipFar * (1 + rounding);
}

bool isCut(const SceneObject& object, const EyeCamera& camera)
{
    const glm::dmat4 toClip = camera.projection * camera.view * object.modelMatrix();
    const auto isOutside = [&](double z) { return !isBetweenClipPlanes(z, camera.frustum); };
    // A point's w in clip space is its depth from this camera.
    if (object.shape == Shape::Ball) {
        const glm::dvec4 depthRow = glm::row(toClip, 3);
        const double reach = glm::length(glm::dvec3(depthRow));
        return isOutside(depthRow.w - reach) || isOutside(depthRow.w + reach);
    }
    // Floors and walls reach far past the picture, and only what is in the picture counts.
    std::vector<glm::dvec4> inView;
    for (const Point corner : Rect::around({0, 0}, 1).corners()) {
        inView.push_back(toClip * glm::dvec4(corner, 0, 1));
    }
    for (const double side : {-1.0, 1.0}) {
        inView = keepAbove(inView, [&](const glm::dvec4& p) { return p.w + (side * p.x); });
        inView = keepAbove(inView, [&](const glm::dvec4& p) { return p.w + (side * p.y); });
    }
    return std::ranges::any_of(inView, [&](const glm::dvec4& p) { return isOutside(p.w); });
}

bool cutsAnything(const EyeCamera& camera, const Parameters& parameters, const Scene& scene)
{
    if (scene.kind == SceneKind::Probe && !probeInPicture(parameters, camera)) {
        return true;
    }
    return std::ranges::any_of(scene.objects,
                               [&](const SceneObject& object) { return isCut(object, camera); });
}

} // namespace

std::optional<glm::dvec3> probeInPicture(const Parameters& parameters, const EyeCamera& camera)
{
    const glm::dvec4 probe(parameters.probeX, parameters.probeY, -parameters.probeZ, 1);
    const glm::dvec4 clip = camera.projection * camera.view * probe;
    if (!isBetweenClipPlanes(clip.w, camera.frustum)) {
        return std::nullopt;
    }
    return glm::dvec3(clip) / clip.w;
}

std::vector<Warning> analyse(const Solution& solution, const Scene& scene)
{
    std::vector<Warning> warnings = solution.warnings;
    if (cutsAnything(solution.left, solution.parameters, scene) ||
        cutsAnything(solution.right, solution.parameters, scene)) {
        warnings.push_back(Warning::Clipped);
    }
    return warnings;
}

} // namespace parallax
