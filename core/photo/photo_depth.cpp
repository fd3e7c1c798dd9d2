#include "core/photo/photo_depth.h"
#include "core/photo/in_parallel.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace parallax {
namespace {

/// Returns the standard deviation of a quantity, given its slopes against the scale's two numbers.
double spreadThrough(const DepthScale& scale, glm::dvec2 slopes)
{
    return std::sqrt(std::max(0.0, glm::dot(slopes, scale.covariance * slopes)));
}

} // namespace

std::optional<glm::dvec3> triangulated(const Calibration& cameras, glm::dvec2 place,
                                       double disparity)
{
    if (disparity + cameras.offset <= 0) {
        return std::nullopt;
    }
    const double metresInPixel = cameras.base / (disparity + cameras.offset);
    return glm::dvec3(place.x - cameras.centre.x, cameras.centre.y - place.y, cameras.focalLength) *
               metresInPixel -
           glm::dvec3(cameras.base / 2, 0, 0);
}

PhotoPoint pointAt(const Photo& photo, glm::dvec2 place)
{
    PhotoPoint point{place, photo.alignment.left.aligned(place, photo.size)};
    point.disparity = disparityAt(photo, point.aligned);
    const std::variant<DepthScale, DepthGap> finding = depthScaleOf(photo);
    const DepthScale* scale = std::get_if<DepthScale>(&finding);
    if (!point.disparity || scale == nullptr) {
        return point;
    }
    // A depth that is as uncertain as it is large says nothing.
    const double closing = *point.disparity + scale->offset;
    const double depth =
        photo.alignment.left.depthRatio(point.aligned, photo.size) * scale->product / closing;
    const double error =
        depth * std::hypot(pixelScaleOf(photo, *photo.measurement()).x / closing,
                           spreadThrough(*scale, {1 / scale->product, -1 / closing}));
    if (closing > 0 && error < depth) {
        point.depth = {depth, error};
        if (const std::optional<Calibration> cameras = trustedCamerasOf(photo)) {
            point.position = triangulated(*cameras, point.aligned, *point.disparity);
        }
    }
    return point;
}

std::optional<Estimate> distanceBetween(const Photo& photo, glm::dvec2 one, glm::dvec2 other)
{
    const std::array points{pointAt(photo, one), pointAt(photo, other)};
    if (!points[0].position || !points[1].position) {
        return std::nullopt;
    }
    const DepthScale scale = std::get<DepthScale>(depthScaleOf(photo));
    const glm::dvec3 between = *points[1].position - *points[0].position;
    const double length = glm::length(between);
    const glm::dvec3 along = between / std::max(length, 1e-12);
    // A pixel more of disparity moves a point along its ray from the left camera.
    const auto slopeOf = [&](const PhotoPoint& point) {
        const glm::dvec3 ray =
            *point.position + glm::dvec3(trustedCamerasOf(photo).value().base / 2, 0, 0);
        return -glm::dot(along, ray) / (*point.disparity + scale.offset);
    };
    const glm::dvec2 slopes(-slopeOf(points[0]), slopeOf(points[1]));
    const double pixel = pixelScaleOf(photo, *photo.measurement()).x;
    const double ofPicking = pixel * points[0].position->z / photo.focalPixels().value();
    const double ofLens =
        photo.calibration || photo.files.empty()
            ? 0
            : assumedLensError * length * glm::dot(glm::dvec2(along), glm::dvec2(along));
    return Estimate{length, glm::length(glm::dvec4(pixel * glm::length(slopes), ofPicking, ofLens,
                                                   spreadThrough(scale, {length / scale.product,
                                                                         slopes.x + slopes.y})))};
}

DisparityMap disparitiesAsTaken(const Photo& photo)
{
    const std::shared_ptr<const Measurement> measurement = photo.measurement();
    if (!photo.alignment.movesBoth() && measurement->matching.map.size == photo.size) {
        return measurement->matching.map;
    }
    const glm::dvec2 scale = pixelScaleOf(photo, *measurement);
    DisparityMap map(photo.size);
    inParallel(map.size.y, [&](int y) {
        constexpr int run = 8; // Over so few pixels, the alignment is as good as linear.
        const auto placeOf = [&](int x) {
            return ((photo.alignment.left.aligned({x, y}, photo.size) + 0.5) / scale) - 0.5;
        };
        glm::dvec2 start(0);
        glm::dvec2 end = placeOf(0);
        for (int x = 0; x < map.size.x; ++x) {
            start = x % run == 0 ? std::exchange(end, placeOf(x + run)) : start;
            const std::optional<double> disparity =
                measurement->mappedAt(glm::mix(start, end, static_cast<double>(x % run) / run));
            map.at(x, y) = disparity ? static_cast<float>(*disparity * scale.x) : unknownDisparity;
        }
    });
    return map;
}

std::optional<glm::dvec2> leftPlaceOf(const Photo& photo, glm::dvec2 inRight)
{
    if (!photo.measurement()) {
        return std::nullopt;
    }
    const DisparityMap row = disparityMapOf(
        photo, Rect::at({0, std::round(inRight.y)}, {photo.size.x, 1}), {photo.size.x, 1});
    const double reach = std::max(1.0, photo.size.x / 1000.0);
    // If several points match, the nearest hides the others. It is the one with the largest x.
    for (int x = photo.size.x - 1; x >= 0; --x) {
        if (std::abs(x - static_cast<double>(row.at(x, 0)) - inRight.x) <= reach) {
            return glm::dvec2(std::min(std::round(inRight.x + row.at(x, 0)), photo.size.x - 1.0),
                              inRight.y);
        }
    }
    return std::nullopt;
}

DisparityMap disparityMapOf(const Photo& photo, const Rect& window, glm::ivec2 size)
{
    const std::shared_ptr<const Measurement> measurement = photo.measurement();
    const glm::dvec2 scale = pixelScaleOf(photo, *measurement);
    const glm::dvec2 step = glm::dvec2(window.width(), window.height()) / glm::dvec2(size);
    DisparityMap map(size);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const std::optional<double> disparity = measurement->mappedAt(
                ((Point(window.left, window.top) + ((glm::dvec2(x, y) + 0.5) * step)) / scale) -
                0.5);
            map.at(x, y) = disparity ? static_cast<float>(*disparity * scale.x) : unknownDisparity;
        }
    }
    return map;
}

std::optional<DisparitySpread> matchedSpreadOf(const Photo& photo)
{
    if (!photo.measurement()) {
        return std::nullopt;
    }
    // The shift is ignored, so that the spread does not change as the shift narrows the window.
    Photo unshifted = photo;
    unshifted.shift = 0;
    DisparitySpread spread{disparityMapOf(photo, unshifted.window(), {128, 96}).values};

    const auto count = static_cast<double>(spread.known.size());
    spread.unknownShare = static_cast<double>(std::erase(spread.known, unknownDisparity)) / count;
    std::ranges::stable_sort(
        spread.known); // A merge sort is the faster one for a map's smooth runs.
    return spread.known.empty() ? std::nullopt : std::optional(std::move(spread));
}

std::optional<DisparitySpread> spreadOf(const Photo& photo)
{
    std::optional<DisparitySpread> spread = matchedSpreadOf(photo);
    // Two unrelated pictures match by chance in up to a sixth of their pixels. A small subject on a
    // plain background matches no more, but its details show that it is real.
    const bool isReal =
        spread && (spread->unknownShare < 0.8 ||
                   (spread->unknownShare < 0.98 && photo.pair()->rectification().showsOneScene() &&
                    photo.measurement()->rowError < 1));
    return isReal ? spread : std::nullopt;
}

} // namespace parallax
