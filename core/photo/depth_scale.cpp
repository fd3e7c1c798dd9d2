#include "core/photo/depth_scale.h"

#include <algorithm>
#include <cmath>

namespace parallax {
namespace {

using DepthFinding = std::variant<DepthScale, DepthGap>;

double squared(double value)
{
    return value * value;
}

/// A known point, as the equation: disparity = product · nearness − offset.
struct Sighting {
    double nearness;
    double disparity;
};

/// Fits the two numbers to the known points, and to the cameras' product if that is given.
DepthFinding scaleThrough(const std::vector<Sighting>& sightings, std::optional<double> product,
                          double productError, double pixel)
{
    const auto [farthest, nearest] = std::ranges::minmax(sightings, {}, &Sighting::nearness);
    if (!product && nearest.nearness <= 1.02 * farthest.nearness) {
        return DepthGap::NeedsSecondPoint;
    }
    const double guess = product.value_or((nearest.disparity - farthest.disparity) /
                                          (nearest.nearness - farthest.nearness));
    const auto weightOf = [&](const Sighting& each) {
        return 1 / (squared(pixel / 2) + squared(assumedTapeError * guess * each.nearness));
    };
    const double pull = product ? 1 / squared(productError * *product) : 0;
    glm::dmat2 squares(pull, 0, 0, 0);
    glm::dvec2 sums(pull * guess, 0);
    for (const Sighting& each : sightings) {
        const glm::dvec2 row(each.nearness, -1);
        squares += weightOf(each) * glm::outerProduct(row, row);
        sums += weightOf(each) * each.disparity * row;
    }
    const glm::dmat2 covariance = glm::inverse(squares);
    const glm::dvec2 fit = covariance * sums;
    double misfit = pull * squared(fit.x - guess);
    for (const Sighting& each : sightings) {
        misfit += weightOf(each) * squared((fit.x * each.nearness) - fit.y - each.disparity);
    }
    if (!(fit.x > 0) || misfit > 25 * static_cast<double>(sightings.size())) {
        return DepthGap::KnownPointsDisagree;
    }
    // Points that agree less well than expected make everything less certain.
    return DepthScale{DepthScale::Source::KnownPoints, fit.x, fit.y,
                      covariance * std::max(1.0, misfit)};
}

DepthFinding scaleFromKnownPoints(const Photo& photo, double pixel)
{
    std::vector<Sighting> sightings;
    for (const auto& [place, depth] : photo.known) {
        const glm::dvec2 aligned = photo.alignment.left.aligned(place, photo.size);
        const std::optional<double> disparity = disparityAt(photo, aligned);
        if (!disparity) {
            return DepthGap::KnownPointUnmatched;
        }
        sightings.push_back(
            {photo.alignment.left.depthRatio(aligned, photo.size) / depth, *disparity});
    }
    const std::optional<Calibration> cameras = photo.cameras();
    const bool isGiven = cameras && (!cameras->isUnitGuessed || sightings.size() < 2);
    return scaleThrough(
        sightings, isGiven ? std::optional(cameras->focalLength * cameras->base) : std::nullopt,
        photo.calibration ? 0.005 : std::hypot(assumedLensError, assumedTapeError), pixel);
}

DepthFinding scaleFromCameras(const Photo& photo, const Calibration& cameras, double pixel)
{
    using enum DepthScale::Source;
    const double product = cameras.focalLength * cameras.base;
    const Alignment& alignment = photo.alignment;
    if (photo.calibration || photo.files.empty()) {
        const bool isOwn = alignment == cameras.alignment || photo.files.empty() ||
                           (cameras.alignment == Alignment() && !alignment.movesBoth());
        return isOwn ? DepthFinding(DepthScale{Calibration, product, cameras.offset})
                     : DepthGap::NotParallel;
    }
    const glm::dmat2 covariance(squared(product * std::hypot(assumedLensError, assumedTapeError)),
                                0, 0, squared(cameras.focalLength * glm::radians(assumedTurn)));
    if (photo.convergence) {
        // The rays through the two pictures' centres meet at the angle of convergence.
        const glm::dvec2 centre = inPixels({0, 0}, photo.size);
        const double atCentre = alignment.left.aligned(centre, photo.size).x -
                                alignment.right.aligned(centre, photo.size).x;
        return DepthScale{
            Convergence, product,
            (2 * cameras.focalLength * std::tan(glm::radians(*photo.convergence) / 2)) - atCentre,
            covariance};
    }
    if (alignment.movesBoth() ||
        std::abs(displacementOf(alignment).drop) * photo.size.y > 2 * pixel) {
        return DepthGap::NotParallel;
    }
    return DepthScale{Assumption, product, 0, covariance};
}

} // namespace

glm::dvec2 pixelScaleOf(const Photo& photo, const Measurement& measurement)
{
    return glm::dvec2(photo.size) / glm::dvec2(measurement.greys[0].size);
}

std::optional<double> disparityAt(const Photo& photo, glm::dvec2 aligned)
{
    const std::shared_ptr<const Measurement> measurement = photo.measurement();
    if (!measurement) {
        return std::nullopt;
    }
    const glm::dvec2 scale = pixelScaleOf(photo, *measurement);
    const std::optional<double> disparity = measurement->refinedAt(((aligned + 0.5) / scale) - 0.5);
    return disparity ? std::optional(*disparity * scale.x) : std::nullopt;
}

std::variant<DepthScale, DepthGap> depthScaleOf(const Photo& photo)
{
    const std::shared_ptr<const Measurement> measurement = photo.measurement();
    const std::optional<Calibration> cameras = photo.cameras();
    if (!measurement || (!cameras && photo.known.empty())) {
        return measurement ? DepthGap::NoCameras : DepthGap::Unmeasured;
    }
    // The thresholds are well above the matcher's own error, measured in its reduced pixels.
    const double scale = pixelScaleOf(photo, *measurement).x;
    const double cell = scale * measurement->matching.reduction;
    if (measurement->rowError > 1.5 * measurement->matching.reduction) {
        return DepthGap::RowsDisagree;
    }
    DepthFinding finding = photo.known.empty() ? scaleFromCameras(photo, *cameras, cell)
                                               : scaleFromKnownPoints(photo, scale);
    // The known points of a pair lose their matches when it is given another pair's calibration.
    if (const DepthGap* gap = std::get_if<DepthGap>(&finding);
        gap != nullptr && *gap == DepthGap::KnownPointUnmatched && photo.calibration &&
        measurement->rowError > measurement->matching.reduction) {
        return DepthGap::RowsDisagree;
    }
    DepthScale* found = std::get_if<DepthScale>(&finding);
    const std::vector<float>& sample = measurement->sample;
    if (found == nullptr || sample.empty()) {
        return finding;
    }
    // The whole picture counts as evidence, including what is cropped off.
    const auto excessOf = [&](double share) {
        return -(scale *
                 sample[static_cast<std::size_t>(share * static_cast<double>(sample.size()))]) -
               found->offset;
    };
    constexpr double falseMatches = 0.02;
    if (found->source != DepthScale::Source::KnownPoints) {
        return excessOf(falseMatches) > 1.5 * cell ? DepthGap::BeyondInfinity : finding;
    }
    // A lens that is not corrected gives far things slightly different disparities across the
    // picture.
    if (excessOf(0.3) >
        (1.5 * cell) + (2 * std::sqrt(found->covariance[1][1])) + (photo.size.x / 500.0)) {
        return DepthGap::BeyondInfinity;
    }
    found->covariance[1][1] += squared(std::max(0.0, excessOf(0.05)));
    return finding;
}

std::optional<Calibration> trustedCamerasOf(const Photo& photo)
{
    const std::variant<DepthScale, DepthGap> finding = depthScaleOf(photo);
    const DepthScale* scale = std::get_if<DepthScale>(&finding);
    const std::optional<double> focal = photo.focalPixels();
    if (scale == nullptr || !focal) {
        return std::nullopt;
    }
    Calibration cameras =
        photo.cameras().value_or(Calibration{*focal, inPixels(photo.alignment.axis, photo.size)});
    cameras.offset = scale->offset;
    if (std::abs((cameras.base * *focal / scale->product) - 1) > 1e-9) {
        cameras.base = scale->product / *focal;
    }
    return cameras;
}

} // namespace parallax
