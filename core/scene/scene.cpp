#include "core/scene/scene.h"

#include "core/model/camera_rig.h"

#include <algorithm>
#include <cmath>

namespace parallax {
namespace {

/// Parallax is linear in 1/Z, so this is the depth whose parallax is `share` of the way across.
double depthBetween(double nearer, double farther, double share)
{
    return 1 / std::lerp(1 / nearer, 1 / farther, share);
}

/// The depth that gets the middle ball: Zzps, unless that leaves no room on one side of it.
double stageDepth(const Solution& solution)
{
    const Parameters& given = solution.parameters;
    const bool hasRoom = solution.zZps > depthBetween(given.zNear, given.zFar, 0.12) &&
                         solution.zZps < std::lerp(given.zNear, given.zFar, 0.7);
    return hasRoom ? solution.zZps : depthBetween(given.zNear, given.zFar, 0.5);
}

std::vector<SceneObject> layOutSpheres(const Solution& solution)
{
    const Parameters& given = solution.parameters;
    const double stage = stageDepth(solution);
    // Beyond 100,000 times Znear, single precision cannot tell a wall from the far clip plane.
    const double back =
        std::min(std::lerp(given.zNear, given.zFar, 0.95), std::max(given.zNear * 1e5, stage * 3));
    const glm::dvec2 halfView = glm::dvec2(1, 1 / aspectOf(given)) * viewWidth(given, 1) / 2.0;
    const double ballAngle = std::min(0.32 * halfView.y, 0.18 * halfView.x);

    // The floor rises into view just behind the stage, so the screen's edges cut nothing that is
    // in front of it.
    const double floorY = -1.02 * halfView.y * stage;

    // `place` is in the picture, from −1 to 1. A scene too thin for round balls gets flat ones.
    const auto ball = [&](glm::dvec2 place, double z, glm::dvec3 colour) {
        const double radius = ballAngle * z;
        const double room = 0.8 * std::min({z - given.zNear, back - z, (back - given.zNear) / 4});
        const glm::dvec2 wanted = place * halfView * z;
        return SceneObject{
            Shape::Ball, glm::dvec3(wanted.x, std::max(wanted.y, floorY + radius), z),
            glm::dvec3(radius, radius, std::max(0.0, std::min(radius, room))), colour};
    };
    const double farthestBall = std::lerp(stage, back, 0.75);

    // Floor and wall reach well past the view, to survive a wider lens.
    const double reach = 3 * ((halfView.x * back) + (solution.tc * back / stage / 2));
    const double wallHeight = 4 * halfView.y * back;
    const double floorStart = std::lerp(given.zNear, stage, 0.1);

    // Pale colours keep both eyes' pictures equally bright through anaglyph glasses.
    return {
        ball({-0.56, -0.22}, depthBetween(given.zNear, stage, 0.45), {0.96, 0.82, 0.68}),
        ball({0.02, -0.42}, stage, {0.78, 0.92, 0.80}),
        ball({0.58, -0.12}, std::sqrt(stage * farthestBall), {0.76, 0.84, 0.98}),
        ball({-0.24, 0.50}, farthestBall, {0.90, 0.80, 0.95}),
        {Shape::Floor, glm::dvec3(0, floorY, (floorStart + back) / 2),
         glm::dvec3(reach, 0, std::abs(back - floorStart) / 2), glm::dvec3(0.72, 0.71, 0.69),
         halfView.x * stage / 3},
        {Shape::Wall, glm::dvec3(0, floorY + (wallHeight / 2), back),
         glm::dvec3(reach, wallHeight / 2, 0), glm::dvec3(0.80, 0.81, 0.83), halfView.x * back / 4},
    };
}

} // namespace

glm::dmat4 SceneObject::modelMatrix() const
{
    const glm::dvec4 across(halfSize.x, 0, 0, 0);
    const glm::dvec4 up(0, halfSize.y, 0, 0);
    const glm::dvec4 towardsCameras(0, 0, halfSize.z, 0);
    const glm::dvec4 position(centre.x, centre.y, -centre.z, 1);
    return shape == Shape::Floor ? glm::dmat4(across, -towardsCameras, up, position)
                                 : glm::dmat4(across, up, towardsCameras, position);
}

std::span<const SceneSpec> sceneTable()
{
    static const std::vector<SceneSpec> table{
        {"spheres", SceneKind::Spheres, phrase("Balls in front of, on and behind the screen")},
        {"probe", SceneKind::Probe, phrase("The probe alone")},
    };
    return table;
}

const SceneSpec& specOf(SceneKind kind)
{
    return *std::ranges::find(sceneTable(), kind, &SceneSpec::kind);
}

Scene layOut(SceneKind kind, const Solution& solution)
{
    // The probe's disc is no object: it follows the probe's parameters.
    return {kind,
            kind == SceneKind::Spheres ? layOutSpheres(solution) : std::vector<SceneObject>{}};
}

} // namespace parallax
