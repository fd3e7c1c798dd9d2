#include "core/figures/picture/cutouts.h"

#include "core/figures/picture/footprints.h"
#include "core/scene/sighting.h"

#include <glm/gtc/matrix_access.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace parallax {
namespace {

/// A thing that stands before floor and wall.
struct Standing {
    DrawCall* call;
    Rect bounds;    ///< With room for a soft rim.
    double nearest; ///< In metres ahead of the camera, as is `farthest`.
    double farthest;
    bool isCutout = false;
};

std::vector<Standing> standingAmong(std::vector<DrawCall>& calls, glm::ivec2 size)
{
    std::vector<Standing> things;
    for (DrawCall& call : calls) {
        if (!call.object || call.drawsBackdrop()) {
            continue;
        }
        if (const std::optional<Rect> bounds = boundsOf(call)) {
            const glm::dvec4 depth = glm::row(call.placement, 3);
            const double reach = reachOf(*call.object, depth);
            things.push_back({&call, bounds->grown(2.0 / std::min(size.x, size.y)), depth.w - reach,
                              depth.w + reach});
        }
    }
    std::ranges::stable_sort(things, {}, &Standing::nearest);
    return things;
}

bool isBefore(const SceneObject& object, const SceneObject& backdrop, const EyeCamera& camera)
{
    const glm::dmat4 square = camera.view * backdrop.modelMatrix();
    const glm::dvec3 normal = glm::cross(glm::dvec3(square[0]), glm::dvec3(square[1]));
    const double atCamera = -glm::dot(normal, glm::dvec3(square[3]));
    const glm::dvec4 height = glm::dvec4(normal, atCamera) * camera.view * object.modelMatrix();
    // What rests on a floor may sink into it by rounding.
    return height.w * atCamera > 0 && std::abs(height.w) >= reachOf(object, height) * (1 - 1e-6);
}

/// Half its size in the picture, in pixels.
glm::dvec2 halfPixelsOf(const Standing& thing, glm::ivec2 size)
{
    return glm::dvec2(thing.bounds.width(), thing.bounds.height()) * glm::dvec2(size) / 4.0;
}

bool suitsACutout(const Shot& shot, const Standing& thing, std::span<const DrawCall> calls)
{
    const SceneObject& object = thing.call->object.value();
    // Its rim must be nearly straight within a pixel.
    const glm::dvec2 half = halfPixelsOf(thing, shot.size);
    constexpr double leastHalf = 10;
    const std::optional<glm::vec3> viewpoint = outsideViewpoint(object, shot.camera);
    const bool isSeenFromFront = object.shape == Shape::Ball && viewpoint && viewpoint->z > 0;
    return (isSeenFromFront || object.shape == Shape::Sign) &&
           std::min(half.x, half.y) >= leastHalf && thing.nearest > shot.camera.frustum.clipNear &&
           thing.farthest < shot.camera.frustum.clipFar &&
           isBeforeBackdrops(object, calls, shot.camera);
}

/// Round the circle of radius 1.
Mesh octagon()
{
    constexpr int sides = 8;
    const double reach = 1 / std::cos(std::numbers::pi / sides);
    Mesh mesh{{}, {0, 2, 4, 0, 4, 6, 0, 1, 2, 2, 3, 4, 4, 5, 6, 6, 7, 0}};
    for (int corner = 0; corner < sides; ++corner) {
        const double turn = 2 * std::numbers::pi * corner / sides;
        mesh.positions.emplace_back(reach * std::cos(turn), reach * std::sin(turn), 0);
    }
    return mesh;
}

void cutOut(const Standing& thing, glm::ivec2 size)
{
    DrawCall& call = *thing.call;
    call.macros.emplace_back("CUTOUT");
    call.blends = true;
    call.testsDepth = false;
    constexpr double softRim = 3; // Pixels, with some to spare where a ball is drawn out.
    const glm::dvec2 half = halfPixelsOf(thing, size);
    const bool isBall = call.object.value().shape == Shape::Ball;
    for (glm::vec3& corner : call.pieces.emplace(isBall ? octagon() : unitSquare()).positions) {
        corner *= static_cast<float>(1 + (softRim / std::min(half.x, half.y)));
    }
}

} // namespace

bool isBeforeBackdrops(const SceneObject& object, std::span<const DrawCall> calls,
                       const EyeCamera& camera)
{
    return std::ranges::all_of(calls, [&](const DrawCall& call) {
        return !call.drawsBackdrop() || isBefore(object, call.object.value(), camera);
    });
}

CutoutsAndRest cutoutsAmong(const Shot& shot, std::vector<DrawCall> calls)
{
    std::vector<Standing> things = standingAmong(calls, shot.size);
    CutoutsAndRest sorted;
    for (Standing& thing : things) {
        // One that is a cutout already lies wholly before it, and will be drawn after it.
        const auto isInTheWay = [&](const Standing& other) {
            return &other != &thing && !other.isCutout && other.nearest <= thing.farthest &&
                   other.bounds.overlaps(thing.bounds);
        };
        thing.isCutout =
            suitsACutout(shot, thing, calls) && std::ranges::none_of(things, isInTheWay);
        if (thing.isCutout) {
            cutOut(thing, shot.size);
            sorted.cutouts.push_back(*thing.call);
        }
    }
    std::ranges::reverse(sorted.cutouts);
    for (DrawCall& call : calls) {
        if (call.testsDepth) {
            sorted.rest.push_back(std::move(call));
        } else if (!call.object) {
            sorted.cutouts.push_back(std::move(call));
        }
    }
    return sorted;
}

} // namespace parallax
