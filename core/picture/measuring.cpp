#include "core/picture/measuring.h"

#include "core/model/camera_rig.h"
#include "core/model/editing.h"
#include "core/model/values.h"
#include "core/model/viewer.h"
#include "core/scene/sighting.h"

#include <algorithm>

namespace parallax {

std::optional<glm::dvec3> pointInPicture(const Setup& setup, const Solution& solution,
                                         glm::ivec2 size, Point pixel)
{
    const StereoViewSpec& spec = specOf(setup.view);
    const std::vector<Rect> frames = pictureFrames(setup.view, size, aspectOf(setup.parameters));
    for (std::size_t index = 0; index < frames.size(); ++index) {
        const Rect& frame = frames[index];
        if (!frame.contains(pixel)) {
            continue;
        }
        const bool hasLeft = spec.pictures[index].fromLeft != glm::mat3(0);
        const bool hasRight = spec.pictures[index].fromRight != glm::mat3(0);
        const EyeCamera& own = hasLeft != setup.swapsEyes ? solution.left : solution.right;
        const glm::dvec2 place =
            (pixel - frame.centre()) * 2.0 / Point(frame.width(), -frame.height());
        const auto seen =
            SceneInView(setup.scene, solution)
                .at(spec.isMono() || hasLeft == hasRight ? solution.mono : own, place);
        return seen ? std::optional(seen->point) : std::nullopt;
    }
    return std::nullopt;
}

Parameters withProbeAt(Parameters parameters, const glm::dvec3& point)
{
    const double across = std::abs(viewWidth(parameters, point.z)) / 2000;
    const auto rounded = [](double value, double resolution) {
        return std::clamp(roundedToResolution(value, std::max(resolution, 1e-12)), -largestDepth,
                          largestDepth) +
               0.0;
    };
    parameters.probeX = rounded(point.x, across);
    parameters.probeY = rounded(point.y, across);
    parameters.probeZ =
        rounded(point.z, std::min(std::abs(point.z), parameters.zFar - parameters.zNear) / 2000);
    return parameters;
}

Message readingOf(const Solution& solution, const glm::dvec3& point)
{
    const Parameters& given = solution.parameters;
    Message where = stated(Quantity::ProbeZ, depth(point.z, depthDigits(given)));
    const auto images = imagesOf(solution, point);
    if (!images) {
        return where;
    }
    const auto in = [&](ParallaxUnit unit) { return parallaxIn(unit, images->parallax, given); };
    return pattern("%1:  {probe_parallax} = %2 = %3 = %4 = %5")
        .with(where)
        .with(in(ParallaxUnit::Millimetres))
        .with(in(ParallaxUnit::Pixels))
        .with(in(ParallaxUnit::Percent))
        .with(in(ParallaxUnit::Degrees));
}

Message fightingPrediction(const Solution& solution)
{
    const double gap = solution.parameters.surfaceGap;
    if (!solution.probeDepthStep) {
        return phrase("The surfaces stand at the probe, which is outside the clip planes.");
    }
    const double step = *solution.probeDepthStep;
    // Near the step itself, the driver's own rounding decides.
    const Message verdict =
        gap < step ? phrase("the dark surface should break through")
                   : (gap < 4 * step ? phrase("a close call")
                                     : phrase("the light surface should hide the dark"));
    return phrase("Gap %1, smallest step %2: %3.")
        .with(length(gap, 3))
        .with(length(step, 3))
        .with(verdict);
}

} // namespace parallax
