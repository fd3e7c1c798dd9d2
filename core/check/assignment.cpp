#include "core/check/assignment.h"

#include "core/model/mistakes.h"
#include "core/model/own_eyes.h"
#include "core/words/amount.h"

#include <parallax/solve.h>

#include <algorithm>
#include <cmath>

namespace parallax {

PinholePair SharedWindow::eyes() const
{
    const auto eyeAt = [&](const glm::dvec3& step) {
        const double distance = 1 + (step.z * nearness);
        return Pinhole{middle.place + step, middle.axes, middle.halfSize / distance,
                       (middle.shear - (glm::dvec2(step) * nearness)) / distance};
    };
    return {eyeAt(baseline / -2.0), eyeAt(baseline / 2.0)};
}

Assignment assignmentOf(const Parameters& parameters)
{
    const Solution solution = solve(corrected(parameters));
    const Pinhole left = pinholeOf(solution.left);
    const Pinhole right = pinholeOf(solution.right);
    const bool isHeadset = parameters.display == DisplayKind::Headset;
    const SharedWindow rig{
        isHeadset ? middleOf({left, right}) : pinholeOf(solution.mono), right.place - left.place,
        isHeadset ? (left.shear.x - right.shear.x) / solution.tc : 1 / solution.zZps};
    const double clipNear = solution.mono.frustum.clipNear;
    const double clipFar = solution.mono.frustum.clipFar;
    const double headAside = rig.middle.place.z - originDepthOf(parameters);
    const double nearest = std::max(clipNear, parameters.zNear + headAside);
    const double farthest = std::min(clipFar, parameters.zFar + headAside);
    return {solution.parameters,
            rig,
            clipNear,
            clipFar,
            nearest < farthest ? nearest : clipNear,
            nearest < farthest ? farthest : clipFar};
}

glm::ivec3 colourOf(Hue hue)
{
    constexpr std::array<glm::ivec3, hueCount> colours{
        {{1, 0, 0}, {1, 1, 0}, {0, 1, 0}, {0, 1, 1}, {0, 0, 1}, {1, 0, 1}}};
    return colours.at(static_cast<std::size_t>(hue));
}

std::array<TestMarker, markerCount> markersOf(const Assignment& assignment)
{
    // Each row is a place in the picture, and a share of the way from the nearest depth to the
    // farthest. The outer markers show a turn of the cameras. The inner ones stay in view if the
    // picture is enlarged by mistake.
    constexpr std::array<glm::dvec3, markerCount> layout{{{-0.72, 0.76, 0.1},
                                                          {0.72, 0.76, 0.9},
                                                          {-0.72, -0.76, 0.9},
                                                          {0.72, -0.76, 0.1},
                                                          {-0.25, 0.52, 0.6},
                                                          {0.25, -0.52, 0.4},
                                                          {-0.18, 0.25, 0.3},
                                                          {0.12, 0.15, 0.9},
                                                          {-0.05, 0.05, 0.1},
                                                          {0.05, -0.05, 0.7},
                                                          {-0.12, -0.15, 0.5},
                                                          {0.18, -0.25, 0.2}}};
    const Pinhole& camera = assignment.rig.middle;
    std::array<TestMarker, markerCount> markers;
    for (std::size_t index = 0; index < markerCount; ++index) {
        const glm::dvec3& row = layout.at(index);
        const bool isInner = index >= hueCount;
        const double depth = 1 / std::lerp(1 / assignment.nearest, 1 / assignment.farthest, row.z);
        const glm::dvec3 centre = camera.pointAt(row, depth);
        // Opposite hues are never paired, since their border would blur to grey.
        markers.at(index) = {static_cast<Hue>(index % hueCount),
                             static_cast<Hue>((index + (isInner ? 1 : 2)) % hueCount),
                             {roundedToDigits(centre.x, 6), roundedToDigits(centre.y, 6),
                              roundedToDigits(centre.z, 6)},
                             roundedToDigits((isInner ? 0.04 : 0.1) * depth *
                                                 std::min(camera.halfSize.x, camera.halfSize.y),
                                             3)};
    }
    return markers;
}

} // namespace parallax
