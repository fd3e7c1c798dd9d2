#include "core/photo/rectification.h"

#include "core/photo/two_views.h"

#include <algorithm>
#include <cmath>

namespace parallax {
namespace {

constexpr std::size_t fewestDetails = 12;

/// The pictures' details, and what decides whether an alignment fits them.
struct Evidence {
    std::vector<DetailMatch> details;
    glm::ivec2 size;
    double pixel; ///< The error to expect of a detail at worst, in pixels.

    [[nodiscard]] double tolerance() const { return pixel / size.y; }

    [[nodiscard]] std::vector<double> errorsOf(const Alignment& alignment) const
    {
        return rowErrorsOf(details, alignment, size);
    }

    [[nodiscard]] std::vector<DetailMatch> agreeingWith(const Alignment& alignment) const
    {
        const std::vector<double> errors = errorsOf(alignment);
        std::vector<DetailMatch> agreeing;
        for (std::size_t index = 0; index < details.size(); ++index) {
            if (std::abs(errors[index]) < 1.5 * pixel) {
                agreeing.push_back(details[index]);
            }
        }
        return agreeing;
    }

    /// Returns whether `simple` leaves the rows about as well aligned as `best` does.
    [[nodiscard]] bool isAsGood(const Alignment& simple, const Alignment& best, double slack) const
    {
        const std::vector<double> own = errorsOf(simple);
        std::vector<double> others = errorsOf(best);
        if (errorOfShare(own, 0.8) < 1.1 * errorOfShare(others, 0.8)) {
            return true;
        }
        std::ranges::transform(own, others, others.begin(), std::minus());
        return errorOfShare(others, 0.95) < slack;
    }
};

/// Returns the alignment that moves the right picture alone, or not at all if that is not needed.
std::optional<Alignment> displacementFor(const Evidence& evidence)
{
    const std::optional<Displacement> found =
        fitDisplacement(evidence.details, evidence.tolerance());
    if (!found) {
        return std::nullopt;
    }
    const double largestMove = (std::abs(found->drop) * evidence.size.y) +
                               (glm::radians(std::abs(found->roll)) * evidence.size.x / 2) +
                               (std::abs(found->zoom - 1) * evidence.size.y / 2);
    return largestMove < 0.5 ? Alignment() : alignmentFor(displacementOf(alignmentFor(*found)));
}

/// Returns the turns of both cameras. It corrects the lenses too, but only if that clearly helps.
std::optional<Alignment> turnsFor(const Evidence& evidence, TurnOptions options)
{
    const std::optional<Alignment> turned =
        fitTurns(evidence.details, evidence.tolerance(), options);
    const auto errorOf = [&](const std::optional<Alignment>& alignment) {
        return alignment ? errorOfShare(evidence.errorsOf(*alignment), 0.75) : 1e9;
    };
    if (errorOf(turned) < 0.3 * evidence.pixel) {
        return turned;
    }
    options.fitsLenses = true;
    const std::optional<Alignment> corrected =
        fitTurns(evidence.details, evidence.tolerance(), options);
    return errorOf(corrected) < 0.8 * errorOf(turned) ? corrected : turned;
}

bool overlapEnough(const Evidence& evidence)
{
    std::vector<double> moves;
    moves.reserve(evidence.details.size());
    const glm::dvec2 whole(static_cast<double>(evidence.size.x) / evidence.size.y, 1);
    for (const auto& [left, right] : evidence.details) {
        moves.push_back(glm::length((left - right) / whole));
    }
    return errorOfShare(moves, 0.5) < 0.55;
}

} // namespace

std::vector<double> rowErrorsOf(const std::vector<DetailMatch>& details, const Alignment& alignment,
                                glm::ivec2 size)
{
    std::vector<double> errors;
    errors.reserve(details.size());
    for (const auto& [left, right] : details) {
        errors.push_back(alignment.right.aligned(inPixels(right, size), size).y -
                         alignment.left.aligned(inPixels(left, size), size).y);
    }
    return errors;
}

double errorOfShare(std::vector<double> errors, double share)
{
    const auto wanted = errors.begin() +
                        static_cast<std::ptrdiff_t>(share * static_cast<double>(errors.size() - 1));
    std::ranges::nth_element(errors, wanted, {}, [](double error) { return std::abs(error); });
    return std::abs(*wanted);
}

std::vector<DetailMatch> detailsUnder(const Alignment& alignment,
                                      const std::array<GreyImage, 2>& aligned,
                                      const Rectification& found)
{
    const glm::ivec2 size = aligned[0].size;
    if (alignment == found.alignment ||
        (!found.details.empty() &&
         errorOfShare(rowErrorsOf(found.details, alignment, size), 0.5) < 0.3)) {
        return found.details;
    }
    std::vector<DetailMatch> along = matchDetails(aligned[0], aligned[1], true).found;
    for (auto& [left, right] : along) {
        left = inPictureUnits(alignment.left.asTaken(left, size), size);
        right = inPictureUnits(alignment.right.asTaken(right, size), size);
    }
    // These are the more exact, unless they are so few that they only agree by chance.
    return along.size() > std::max(fewestDetails, found.details.size() / 2) ? along : found.details;
}

Rectification rectify(const GreyImage& left, const GreyImage& right,
                      std::optional<double> focalLength)
{
    using enum RectifyingTrouble;
    const glm::ivec2 size = left.size;
    const double diagonal = glm::length(glm::dvec2(size));
    auto [found, triedCount] = matchDetails(left, right);
    for (DetailMatch& match : found) {
        match = {inPictureUnits(match.left, size), inPictureUnits(match.right, size)};
    }
    const Evidence all{found, size, std::max(1.0, diagonal / 1300)};
    if (found.size() < fewestDetails) {
        return {.trouble = triedCount < 4 * fewestDetails ? TooLittleDetail : TooLittleOverlap};
    }
    const EpipolarFit geometry = fitEpipolarGeometry(found, 1.5 * all.tolerance());
    const Evidence good{geometry.agreeing, size, all.pixel};
    // Any eight matches agree with some geometry, and a few more do so by chance.
    if (good.details.size() < std::max(fewestDetails, 8 + (triedCount / 50)) ||
        !overlapEnough(good)) {
        return {.trouble = TooLittleOverlap};
    }
    if (2 * good.details.size() < found.size()) {
        return {.trouble = ThingsMoved, .details = found};
    }
    const auto fits = [&](const std::optional<Alignment>& alignment) {
        return alignment && 100 * all.agreeingWith(*alignment).size() >= 85 * good.details.size();
    };
    const std::optional<Alignment> moved = displacementFor(good);
    if (const std::size_t offPlane =
            good.details.size() - countOnOnePlane(good.details, all.tolerance());
        offPlane <= 3 + (good.details.size() / 40)) {
        return {fits(moved) ? *moved : Alignment(), NoDepth, good.details};
    }
    // Without a focal length, expect a lens of 30 mm on a frame of 36×24 mm, as a phone has.
    const double focal = focalLength.value_or(0.7 * diagonal / size.y);
    const std::optional<Alignment> turned = turnsFor(good, {focal, focalLength.has_value()});
    if (fits(moved) && (!fits(turned) || good.isAsGood(*moved, *turned, 0.45))) {
        return {*moved, std::nullopt, all.agreeingWith(*moved)};
    }
    if (fits(turned)) {
        return {*turned, std::nullopt, all.agreeingWith(*turned)};
    }
    const glm::dvec3 step = glm::normalize(geometry.epipole * glm::dvec3(1, 1, focal));
    return {.trouble = std::abs(step.x) < 0.9 ? NoSidewaysStep : ThingsMoved,
            .details = good.details};
}

} // namespace parallax
