#include "core/scene/photo_scene.h"

#include "core/model/camera_rig.h"
#include "core/model/own_eyes.h"
#include "core/model/validation.h"
#include "core/model/warnings.h"
#include "core/scene/photo_readings.h"

#include <parallax/solve.h>

#include <algorithm>
#include <cmath>

namespace parallax {
namespace {

Parameters onFixedScreen(const Setup& setup)
{
    return onDisplay(setup.parameters, DisplayKind::Screen);
}

PhotoVerdict comfortOf(const Setup& setup, const DisparitySpread& spread)
{
    const Solution solution = solve(onFixedScreen(setup));
    const Photo& photo = setup.scene.photo;
    const double ipd = solution.parameters.ipd;
    const double behind = std::min(solution.budgetMax, ipd);
    Setup tried = setup;
    tried.parameters = solution.parameters;
    const auto parallaxesAt = [&](int shift) -> std::pair<double, double> {
        tried.scene.photo.shift = shift;
        return std::minmax({screenParallaxOf(tried, spread.nearest()),
                            screenParallaxOf(tried, spread.farthest())});
    };
    const auto [front, back] = parallaxesAt(photo.shift);
    const Amount width = length(solution.parameters.screenWidth, 3);
    if (front >= solution.budgetMin && back <= behind) {
        return {phrase("On a screen %1 wide, it stays within the budget.").with(width), true};
    }

    // Rank the shifts by the background's excess, then the foreground's, then the size of change.
    const auto faultsAt = [&](int shift) {
        const auto [nearest, farthest] = parallaxesAt(shift);
        return std::tuple(std::max(0.0, farthest - behind),
                          std::max(0.0, solution.budgetMin - nearest),
                          std::abs(shift - photo.shift));
    };
    int best = photo.shift;
    const int last = photo.shiftWithinCrop(photo.largestShift());
    for (int shift = photo.shiftWithinCrop(-photo.largestShift()); shift <= last; ++shift) {
        best = faultsAt(shift) < faultsAt(best) ? shift : best;
    }
    Message fault = phrase("On a screen %1 wide, the foreground comes out too far.");
    if (back > behind) {
        fault = back > ipd ? phrase("On a screen %1 wide, the background makes the eyes diverge.")
                           : phrase("On a screen %1 wide, the background lies too far back.");
    }
    const Amount change{static_cast<double>(best - photo.shift), units::pixel, 6, true};
    Message remedy = phrase("Shift by %1.").with(change);
    if (std::get<1>(faultsAt(best)) > 0) {
        const Message tooDeep =
            phrase("It has more depth than the budget: sit farther back, or crop the foreground.");
        remedy = best == photo.shift ? tooDeep : pattern("%1 %2").with(remedy).with(tooDeep);
    }
    return {pattern("%1 %2").with(fault.with(width)).with(remedy), false,
            best == photo.shift ? std::nullopt : std::optional(best)};
}

bool hasRowsApart(const Photo& photo)
{
    const std::variant<DepthScale, DepthGap> finding = depthScaleOf(photo);
    const DepthGap* gap = std::get_if<DepthGap>(&finding);
    return gap != nullptr && *gap == DepthGap::RowsDisagree;
}

} // namespace

double pictureAspectOf(const Setup& setup)
{
    if (!specOf(setup.scene).isPhoto()) {
        if (setup.parameters.display != DisplayKind::Headset) {
            return aspectOf(setup.parameters);
        }
        if (specOf(setup.view).pictures.front().bend != ColourMix::Bend::None) {
            return aspectOf(setup.parameters) / 2; // It shows one eye's half of the panel.
        }
        const glm::dvec3 size = onScreenOf(setup.parameters, Eye::Left, {1, 1}) -
                                onScreenOf(setup.parameters, Eye::Left, {-1, -1});
        return size.x / size.y;
    }
    const Rect window = setup.scene.photo.window();
    return window.width() / window.height();
}

double screenParallaxOf(const Setup& setup, double disparity)
{
    const Photo& photo = setup.scene.photo;
    return (setup.swapsEyes ? -1 : 1) * (photo.shift - disparity) *
           onFixedScreen(setup).screenWidth / photo.window().width();
}

Solution asPictured(const Setup& setup, Solution solution)
{
    if (specOf(setup.scene).isPhoto()) {
        const Photo& photo = setup.scene.photo;
        if (setup.parameters.display != DisplayKind::Screen) {
            solution = solve(onFixedScreen(setup));
        }
        const std::optional<DisparitySpread> spread = spreadOf(photo);
        solution.parallaxNear = spread ? screenParallaxOf(setup, spread->nearest()) : 0;
        solution.parallaxFar = spread ? screenParallaxOf(setup, spread->farthest()) : 0;
        const std::optional<double> disparity =
            photo.point ? pointAt(photo, *photo.point).disparity : std::nullopt;
        solution.probeParallax =
            disparity ? std::optional(screenParallaxOf(setup, *disparity)) : std::nullopt;
    }
    return solution;
}

Message withheldPhotograph()
{
    return phrase("The photograph was left out of this file or link. Open it to see it here.");
}

PhotoVerdict verdictOn(const Setup& setup, const Solution& solution)
{
    const Photo& photo = setup.scene.photo;
    const std::optional<DisparitySpread> spread = spreadOf(photo);
    if (!spread) {
        return {whyUnmeasured(photo)};
    }
    if (photo.calibration && hasRowsApart(photo)) {
        return {whyNoPositions(photo)};
    }
    if (photo.calibration &&
        spread->known[spread->known.size() / 2] + photo.calibration->offset < 0) {
        return {phrase("Its points would lie behind the cameras. Exchange left and right.")};
    }
    PhotoVerdict verdict = comfortOf(setup, *spread);
    if (setup.swapsEyes) {
        verdict.text = pattern("%1 %2")
                           .with(explain(Warning::EyesSwapped, solution))
                           .with(verdict.isComfortable ? Message() : verdict.text);
        verdict.isComfortable = false;
    }
    if (const std::optional<Message> trouble = troubleWithRows(photo)) {
        // A flat picture still has a parallax to judge, but one with crooked rows has none.
        const bool isFlat = photo.pair()->rectification().showsOneScene();
        verdict = isFlat ? PhotoVerdict{pattern("%1 %2").with(verdict.text).with(*trouble), false,
                                        verdict.betterShift}
                         : PhotoVerdict{*trouble};
    } else if (photo.measurement()->looksExchanged && !photo.calibration) {
        verdict.text =
            pattern("%1 %2")
                .with(phrase("Left and right seem to be exchanged: the strips that only one camera "
                             "sees are on the wrong side of near things."))
                .with(verdict.isComfortable ? Message() : verdict.text);
        verdict.isComfortable = false;
    }
    return verdict;
}

Setup withCamerasOfPhoto(Setup setup)
{
    const Photo& photo = setup.scene.photo;
    Parameters taken = onFixedScreen(setup);
    if (const std::optional<double> focal = photo.focalPixels()) {
        taken.focalLength = roundedToDigits(*focal * taken.sensorWidth / photo.window().width(), 6);
    }
    taken.imagePixelsX = std::round(photo.window().width());
    taken.mistake = Mistake::None;
    const std::optional<Calibration> cameras = trustedCamerasOf(photo);
    if (cameras) {
        // This is the disparity that has no parallax.
        const double closing = photo.shift + cameras->offset;
        taken.mode = Mode::Manual;
        taken.tc = cameras->base;
        taken.rig = closing == 0 ? Rig::Parallel : Rig::OffAxis;
        taken.mistake = closing < 0 ? Mistake::HitReversed : Mistake::None;
        taken.zZps =
            closing == 0
                ? taken.zZps
                : roundedToDigits(cameras->focalLength * cameras->base / std::abs(closing), 6);
        if (const std::optional<DisparitySpread> spread = spreadOf(photo)) {
            // A point with less than half a pixel of disparity is treated as infinitely far away.
            const auto depthAt = [&](double disparity) {
                return cameras->focalLength * cameras->base /
                       std::max(disparity + cameras->offset, 0.5);
            };
            taken.zNear = roundedToDigits(depthAt(spread->nearest()), 3);
            taken.zFar =
                roundedToDigits(std::max(depthAt(spread->farthest()), 1.05 * taken.zNear), 3);
            taken.clipNear = taken.clipFar = std::nullopt;
        }
        if (const auto position =
                photo.point ? pointAt(photo, *photo.point).position : std::nullopt) {
            taken.probeX = roundedToDigits(position->x, 4);
            taken.probeY = roundedToDigits(position->y, 4);
            taken.probeZ = roundedToDigits(position->z, 4);
        }
    }
    if (!validate(taken)) {
        setup.parameters = taken;
    }
    return photo.point || !cameras ? setup : withProbeInScene(setup);
}

std::optional<glm::dvec2> photoPlaceAt(const Setup& setup, glm::ivec2 size, Point pixel)
{
    const Photo& photo = setup.scene.photo;
    const std::optional<ImagePoint> seen =
        imagePointAt(setup.view, setup.swapsEyes, size, pictureAspectOf(setup), pixel);
    if (!seen) {
        return std::nullopt;
    }
    const Rect window = photo.window();
    const Point shown =
        glm::clamp(glm::floor(window.centre() +
                              (seen->place * glm::dvec2(window.width(), -window.height()) / 2.0)),
                   Point(0), Point(photo.size - 1));
    const std::optional<Point> place =
        seen->eye == Eye::Right ? leftPlaceOf(photo, shown - Point(photo.shift, 0)) : shown;
    if (!place) {
        return std::nullopt;
    }
    const Point taken = glm::clamp(glm::round(photo.alignment.left.asTaken(*place, photo.size)),
                                   Point(0), Point(photo.size - 1));
    // A click on the mark of a known point means that point, so that its distance can be corrected.
    const auto gapTo = [&](const KnownPoint& known) { return glm::distance(known.place, taken); };
    const auto nearest = std::ranges::min_element(photo.known, {}, gapTo);
    return nearest != photo.known.end() && gapTo(*nearest) <= 0.02 * window.width() ? nearest->place
                                                                                    : taken;
}

Message whyUnmeasured(const Photo& photo)
{
    if (!photo.files.empty() && photo.files.front().isWithheld()) {
        return withheldPhotograph();
    }
    if (photo.pair() == nullptr) {
        return phrase("The photograph's files could not be read.");
    }
    if (photo.measurement() && !troubleWithRows(photo) && rowErrorOf(photo, photo.alignment) > 2) {
        return phrase("The depth is unknown: the rows of the two pictures do not agree.");
    }
    return photo.measurement()
               ? troubleWithRows(photo).value_or(
                     phrase("Too little matches in these two pictures to judge their depth."))
               : phrase("The photograph has not been measured.");
}

} // namespace parallax
