#include "core/scene/photo_readings.h"

#include "core/scene/photo_scene.h"

namespace parallax {
namespace {

Message explanationOf(DepthGap gap, const Photo& photo)
{
    switch (gap) {
    case DepthGap::Unmeasured:
    case DepthGap::NoCameras:
        break;
    case DepthGap::NeedsSecondPoint:
        return phrase(
            "The depth is unknown: give the distance of a second point, nearer or farther than the "
            "first, or give the base and the focal length.");
    case DepthGap::KnownPointUnmatched:
        return phrase(
            "The depth is unknown: a point whose distance was given has no match in the right "
            "picture. Choose a point with more detail.");
    case DepthGap::KnownPointsDisagree:
        return phrase("The depth is unknown: the distances that were given contradict each other, "
                      "or the base. Click each square mark to check its distance, and check "
                      "whether left and right are exchanged.");
    case DepthGap::BeyondInfinity:
        if (!photo.known.empty()) {
            return phrase("The depth is unknown: with the distance that was given, much of the "
                          "picture would lie "
                          "beyond infinity. Check it, and whether left and right are exchanged.");
        }
        return photo.calibration
                   ? phrase(
                         "The depth is unknown: this calibration would put some points behind the "
                         "cameras, so it does not fit these pictures.")
                   : phrase("The depth is unknown: some disparities are negative, so the pictures "
                            "were "
                            "shifted or exchanged, or the cameras converged. Mark a point as far "
                            "away, or give its distance.");
    case DepthGap::RowsDisagree:
        return photo.calibration && photo.alignment == photo.calibration->alignment
                   ? phrase("The depth is unknown: with this calibration the rows do not agree, so "
                            "it does not fit these pictures.")
                   : phrase("The depth is unknown: the rows of the two pictures do not agree.");
    case DepthGap::NotParallel:
        return phrase("The depth is unknown: the rows had to be aligned, so the cameras were not "
                      "parallel. Mark a point as far away, or give its distance.");
    }
    return phrase("Depths need a calibration, or the focal length and the base, or two points of "
                  "known depth.");
}

Message explanationOf(RectifyingTrouble trouble)
{
    switch (trouble) {
    case RectifyingTrouble::TooLittleDetail:
        return phrase("The pictures have too little sharp detail to align their rows.");
    case RectifyingTrouble::TooLittleOverlap:
        return phrase(
            "The rows cannot be aligned: the pictures have too little overlap. Take a smaller "
            "step, and keep the camera pointing the same way.");
    case RectifyingTrouble::ThingsMoved:
        return phrase(
            "The rows cannot be aligned: things moved between the two shots, or a repeating "
            "pattern hides which parts belong together.");
    case RectifyingTrouble::NoDepth:
        return phrase("The pictures show no depth. Either the camera only turned, with no sideways "
                      "step, or the "
                      "scene is flat or very far away.");
    case RectifyingTrouble::NoSidewaysStep:
        break;
    }
    return phrase(
        "The rows cannot be aligned: there was no sideways step. The camera moved forwards, "
        "backwards, up or down.");
}

Amount inTenthsOfPixels(double pixels)
{
    return {roundedToResolution(pixels, 0.1), units::pixel, 5};
}

} // namespace

Message withUncertainty(const Message& value, const Estimate& estimate)
{
    return pattern("%1 ± %2").with(value).with(length(estimate.error, 2));
}

Message readingOf(const Setup& setup, const PhotoPoint& point)
{
    const Photo& photo = setup.scene.photo;
    const std::variant<DepthScale, DepthGap> finding = depthScaleOf(photo);
    if (!point.disparity) {
        if (const DepthGap* gap = std::get_if<DepthGap>(&finding);
            gap != nullptr && *gap == DepthGap::RowsDisagree) {
            return explanationOf(*gap, photo);
        }
        return photo.measurement()
                   ? phrase(
                         "Unknown: one camera cannot see this point, or it has no detail to match.")
                   : whyUnmeasured(photo);
    }
    std::vector<Message> parts{
        stated(Quantity::Disparity, inTenthsOfPixels(*point.disparity)),
        stated(Quantity::ProbeParallax, screenParallax(screenParallaxOf(setup, *point.disparity)))};
    const DepthScale* scale = std::get_if<DepthScale>(&finding);
    if (point.depth) {
        parts.push_back(
            withUncertainty(stated(Quantity::ProbeZ, depth(point.depth->value, 3)), *point.depth));
    }
    if (const std::optional<Estimate> ruler =
            photo.rulerStart && photo.rulerStart != point.place
                ? distanceBetween(photo, *photo.rulerStart, point.place)
                : std::nullopt) {
        parts.push_back(withUncertainty(phrase("ruler: %1").with(length(ruler->value, 3)), *ruler));
    }
    Message reading = joined(parts, ",  ");
    if (point.depth) {
        return scale->source == DepthScale::Source::Assumption
                   ? phrase("%1, if parallel and unshifted").with(reading)
                   : reading;
    }
    if (scale == nullptr && std::get<DepthGap>(finding) == DepthGap::NoCameras) {
        return reading;
    }
    return pattern("%1. %2").with(reading).with(scale == nullptr
                                                    ? phrase("The depth is unknown.")
                                                    : phrase("It is too far away to measure."));
}

std::optional<Message> caveatOnDepths(const Photo& photo)
{
    const std::variant<DepthScale, DepthGap> finding = depthScaleOf(photo);
    if (const DepthGap* gap = std::get_if<DepthGap>(&finding)) {
        return *gap == DepthGap::Unmeasured || *gap == DepthGap::NoCameras
                   ? std::nullopt
                   : std::optional(explanationOf(*gap, photo));
    }
    switch (std::get<DepthScale>(finding).source) {
    case DepthScale::Source::Calibration:
        break;
    case DepthScale::Source::KnownPoints:
        return phrase("The depth rests on the distances that were given.");
    case DepthScale::Source::Convergence:
        if (photo.convergence == 0) {
            return phrase("The depth assumes parallel cameras, as the file states.");
        }
        return phrase("The depth assumes the convergence of %1 that the file states.")
            .with(angle(photo.convergence.value()));
    case DepthScale::Source::Assumption:
        return phrase("The depth assumes parallel cameras and unshifted pictures.");
    }
    if (photo.calibration && photo.calibration->isUnitGuessed) {
        return phrase("The depth uses a base of %1. The calibration does not state its unit, so "
                      "give the base if that is wrong.")
            .with(length(photo.calibration->base, 4));
    }
    return std::nullopt;
}

Message whyNoPositions(const Photo& photo)
{
    const std::variant<DepthScale, DepthGap> finding = depthScaleOf(photo);
    const DepthGap* gap = std::get_if<DepthGap>(&finding);
    if (gap == nullptr) {
        return phrase("Widths and heights need the focal length too. Give it as for a frame of "
                      "36×24 mm, where a phone's main camera has about 26 mm, or in px.");
    }
    return *gap == DepthGap::Unmeasured ? whyUnmeasured(photo) : explanationOf(*gap, photo);
}

std::vector<DetailMatch> detailsOf(const Photo& photo)
{
    if (const std::shared_ptr<const Measurement> measurement = photo.measurement()) {
        return measurement->details;
    }
    return photo.pair() != nullptr ? photo.pair()->rectification().details
                                   : std::vector<DetailMatch>();
}

std::optional<double> rowErrorOf(const Photo& photo, const Alignment& alignment)
{
    const std::vector<DetailMatch> details = detailsOf(photo);
    return details.empty()
               ? std::nullopt
               : std::optional(errorOfShare(rowErrorsOf(details, alignment, photo.size), 0.5));
}

std::optional<Message> troubleWithRows(const Photo& photo)
{
    if (photo.pair() == nullptr || photo.calibration) {
        return std::nullopt;
    }
    const Rectification& found = photo.pair()->rectification();
    // A pair without corners, such as one of random dots, may still match well as it is.
    const bool matchesAnyway =
        !found.showsOneScene() && photo.measurement() && photo.measurement()->matchedShare > 0.6;
    return found.trouble && !matchesAnyway ? std::optional(explanationOf(*found.trouble))
                                           : std::nullopt;
}

Message remarkOnRows(const Photo& photo)
{
    const std::optional<double> error = rowErrorOf(photo, photo.alignment);
    if (const std::optional<Message> trouble = troubleWithRows(photo); trouble || !error) {
        return trouble.value_or(Message());
    }
    const Amount now{roundedToResolution(*error, *error < 1 ? 0.01 : 0.1), units::pixel, 5};
    return photo.alignment == Alignment()
               ? phrase("The rows are %1 apart.").with(now)
               : phrase("The rows were %1 apart, and are now %2 apart.")
                     .with(inTenthsOfPixels(rowErrorOf(photo, {}).value()))
                     .with(now);
}

} // namespace parallax
