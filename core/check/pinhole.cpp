#include "core/check/pinhole.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include <numbers>

namespace parallax {

std::optional<glm::dvec2> Pinhole::imageOf(const glm::dvec3& point) const
{
    const glm::dvec3 seen = (point - place) * axes;
    return seen.z < -1e-12
               ? std::optional(((glm::dvec2(seen.x + (skew * seen.y), seen.y) / -seen.z) - shear) /
                               halfSize)
               : std::nullopt;
}

glm::dvec3 Pinhole::pointAt(glm::dvec2 image, double depth) const
{
    return place + (axes * glm::dvec3(shear + (image * halfSize), -1) * depth);
}

Pinhole Pinhole::turned(const glm::dvec3& rotation) const
{
    Pinhole camera = *this;
    if (const double angle = glm::length(rotation); angle > 0) {
        camera.axes = axes * glm::mat3_cast(glm::angleAxis(angle, rotation / angle));
    }
    return camera;
}

EyeCamera Pinhole::withClipPlanes(double clipNear, double clipFar) const
{
    const glm::dvec2 centre = (halfSize.y < 0 ? -shear : shear) * clipNear;
    const glm::dvec2 half = glm::abs(halfSize) * clipNear;
    const Frustum window{centre.x - half.x, centre.x + half.x, centre.y - half.y,
                         centre.y + half.y, clipNear,          clipFar};
    const glm::dmat3 upright = turned({0, 0, halfSize.y < 0 ? std::numbers::pi : 0}).axes;
    return {
        window,
        glm::frustumRH_NO(window.left, window.right, window.bottom, window.top, clipNear, clipFar),
        glm::translate(glm::dmat4(glm::transpose(upright)), -place)};
}

Pinhole pinholeOf(const EyeCamera& camera)
{
    const glm::dmat3 axes = glm::transpose(glm::dmat3(camera.view));
    const glm::dvec2 low(camera.frustum.left, camera.frustum.bottom);
    const glm::dvec2 high(camera.frustum.right, camera.frustum.top);
    return {-(axes * glm::dvec3(camera.view[3])), axes,
            (high - low) / (2 * camera.frustum.clipNear),
            (high + low) / (2 * camera.frustum.clipNear)};
}

glm::dvec3 turnBetween(const PinholePair& pair)
{
    const glm::dquat turn = glm::quat_cast(glm::transpose(pair[0].axes) * pair[1].axes);
    const glm::dvec3 axis = glm::dvec3(turn.x, turn.y, turn.z) * (turn.w < 0 ? -1.0 : 1.0);
    const double sine = glm::length(axis);
    return sine > 0 ? axis * (2 * std::atan2(sine, std::abs(turn.w)) / sine) : axis;
}

Pinhole middleOf(const PinholePair& pair)
{
    const auto& [left, right] = pair;
    return {(left.place + right.place) / 2.0, left.turned(turnBetween(pair) / 2.0).axes,
            (left.halfSize + right.halfSize) / 2.0, (left.shear + right.shear) / 2.0};
}

PinholePair posedLike(PinholePair pair, const Pinhole& middle)
{
    const Pinhole own = middleOf(pair);
    const glm::dmat3 turn = middle.axes * glm::transpose(own.axes);
    for (Pinhole& camera : pair) {
        camera.place = middle.place + (turn * (camera.place - own.place));
        camera.axes = turn * camera.axes;
    }
    return pair;
}

std::optional<double> zeroParallaxDepthOf(const PinholePair& pair)
{
    glm::dvec2 gap(0); // The right line's x less the left one's, at depth 0 and for each metre.
    for (const Pinhole& camera : posedLike(pair, {})) {
        const glm::dvec3 way = camera.pointAt({0, 0}, 1) - camera.place;
        const double slope = way.x / -way.z;
        gap = glm::dvec2(camera.place.x + (slope * camera.place.z), slope) - gap;
    }
    return gap.x * gap.y < 0 && std::abs(gap.y) > 1e-7 ? std::optional(-gap.x / gap.y)
                                                       : std::nullopt;
}

} // namespace parallax
