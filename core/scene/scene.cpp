#include "core/scene/scene.h"

#include "core/model/camera_rig.h"

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>

namespace parallax {
namespace {

/// A light panel at the probe's depth, and a dark one the gap behind it and a little higher.
std::vector<SceneObject> fightingPanels(const Solution& solution)
{
    const Parameters& given = solution.parameters;
    const Frustum& frustum = solution.mono.frustum;
    const double z = given.probeZ;
    if (z <= 0) {
        return {};
    }
    // Square on, every pixel would round alike. A tilt of a few steps turns the loss into stripes.
    const double room = std::min(z - frustum.clipNear, frustum.clipFar - z - given.surfaceGap) / 2;
    const double tilt = std::max(
        0.0,
        std::min({std::max(5 * solution.probeDepthStep.value_or(0), 1e-3 * z), 0.3 * z, room}));
    const glm::dvec3 half = glm::dvec3(1, 1 / aspectOf(given), 0) * viewWidth(given, z) / 2.0;
    const double slope = tilt / (0.7 * half.x);
    // Of one size, their corners round alike, and the depth buffer alone decides.
    const glm::dvec3 size = half * glm::dvec3(0.7, 0.62, 0);
    // The farther one comes last, so that it wins a tie.
    return {{.shape = Shape::Panel,
             .centre = {0, -0.2 * half.y, z},
             .halfSize = size,
             .colour = {0.62, 0.9, 0.76},
             .slope = slope},
            {.shape = Shape::Panel,
             .centre = {0, 0.2 * half.y, z + given.surfaceGap},
             .halfSize = size,
             .colour = {0.66, 0.24, 0.1},
             .slope = slope}};
}

} // namespace

glm::dmat3 SceneObject::rotation() const
{
    const glm::dmat4 tipped = glm::rotate(glm::dmat4(1), glm::radians(turn.y), glm::dvec3(1, 0, 0));
    return {glm::rotate(tipped, glm::radians(turn.x), glm::dvec3(0, 1, 0))};
}

glm::dmat4 SceneObject::modelMatrix() const
{
    const glm::dvec4 across(halfSize.x, 0, -slope * halfSize.x, 0);
    const glm::dvec4 up(0, halfSize.y, 0, 0);
    const glm::dvec4 towardsCameras(0, 0, halfSize.z, 0);
    const glm::dvec4 position(centre.x, centre.y, -centre.z, 1);
    if (shape == Shape::Floor) {
        return {across, -towardsCameras, up, position};
    }
    const glm::dmat4 placed(across, up, towardsCameras, position);
    return shape == Shape::Model ? placed * glm::dmat4(rotation()) : placed;
}

std::span<const SceneSpec> sceneTable()
{
    using enum SceneKind;
    static const std::vector<SceneSpec> table{
        {"spheres", Spheres, phrase("Balls round the screen")},
        {"depth-ladder", Ladder, phrase("Depth ladder")},
        {"room", Room, phrase("A furnished room")},
        {"through-screen", ThroughScreen, phrase("Through the screen")},
        {"random-dots", RandomDots, phrase("Random-dot stereogram")},
        {"z-fighting", ZFighting, phrase("Z-fighting surfaces")},
        {"glasses-check", GlassesCheck, phrase("Glasses check")},
        {"probe", Probe, phrase("The probe alone")},
        {"model", Model, phrase("Your own model")},
    };
    return table;
}

const SceneSpec& specOf(SceneKind kind)
{
    return *std::ranges::find(sceneTable(), kind, &SceneSpec::kind);
}

std::vector<SceneObject> drawnObjects(const Scene& scene, const Solution& solution)
{
    std::vector<SceneObject> objects = scene.objects;
    if (!scene.model) {
        std::erase_if(objects,
                      [](const SceneObject& object) { return object.shape == Shape::Model; });
    }
    if (scene.kind == SceneKind::ZFighting) {
        std::ranges::copy(fightingPanels(solution), std::back_inserter(objects));
    }
    return objects;
}

} // namespace parallax
