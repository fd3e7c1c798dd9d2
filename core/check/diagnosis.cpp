#include "core/check/diagnosis.h"

#include "core/check/evidence.h"
#include "core/check/slips.h"

#include <algorithm>
#include <cmath>

namespace parallax {
namespace {

/// Some slips, and the cameras that they give.
struct Explanation {
    std::vector<const RigSlip*> slips;
    SharedWindow plan;
    PinholePair eyes;
    double misfit;

    [[nodiscard]] std::set<Fault> faults() const
    {
        std::set<Fault> all;
        for (const RigSlip* slip : slips) {
            all.insert(slip->fault);
        }
        return all;
    }
    [[nodiscard]] bool isUsual() const { return std::ranges::all_of(slips, &RigSlip::isUsual); }
    [[nodiscard]] bool hasAmount() const { return std::ranges::any_of(slips, &RigSlip::hasAmount); }
};

/// The rig that a student meant to build. Without an assignment, its values have to be fitted.
struct Intention {
    SharedWindow plan;
    /// This is 0 for an assignment, 4 for some fixed screen, and 8 for some tracked one.
    std::size_t freeCount = 0;

    [[nodiscard]] SharedWindow changedBy(const std::vector<double>& values) const
    {
        SharedWindow changed = plan;
        const std::array members{&changed.baseline.x,        &changed.nearness,
                                 &changed.middle.halfSize.x, &changed.middle.halfSize.y,
                                 &changed.baseline.y,        &changed.baseline.z,
                                 &changed.middle.shear.x,    &changed.middle.shear.y};
        for (std::size_t index = 0; index < freeCount; ++index) {
            *members.at(index) += values[index];
            // The signs of the first four are what the slips are about.
            *members.at(index) =
                index < 4 ? std::copysign(*members.at(index), index == 1 ? plan.nearness : 1)
                          : *members.at(index);
        }
        return changed;
    }
};

Explanation explanationBy(const std::vector<const RigSlip*>& slips, const Intention& intention,
                          const RigEvidence& evidence)
{
    const auto eyesFor = [&](const std::vector<double>& values) {
        std::vector<double> amounts;
        SharedWindow plan = intention.changedBy(values);
        std::size_t next = intention.freeCount;
        for (const RigSlip* slip : slips) {
            amounts.push_back(slip->hasAmount ? values[next++] : 0);
            if (slip->onPlan) {
                slip->onPlan(plan, amounts.back());
            }
        }
        PinholePair eyes = plan.eyes();
        for (std::size_t index = 0; index < slips.size(); ++index) {
            if (slips[index]->onEyes) {
                slips[index]->onEyes(eyes, plan, amounts[index]);
            }
        }
        return eyes;
    };
    const std::vector<double> values = leastSquares(
        std::vector<double>(intention.freeCount + static_cast<std::size_t>(std::ranges::count_if(
                                                      slips, &RigSlip::hasAmount))),
        [&](const std::vector<double>& tried) { return evidence.residualsOf(eyesFor(tried)); });
    return {slips, intention.changedBy(values), eyesFor(values),
            evidence.misfitOf(eyesFor(values))};
}

/// Tries every set of `count` slips, which is 0, 1 or 2.
std::vector<Explanation> explanationsWith(std::size_t count, const std::vector<RigSlip>& slips,
                                          const Intention& intention, const RigEvidence& evidence)
{
    if (count == 0) {
        return {explanationBy({}, intention, evidence)};
    }
    std::vector<Explanation> all;
    for (auto one = slips.begin(); one != slips.end(); ++one) {
        if (count == 1) {
            all.push_back(explanationBy({&*one}, intention, evidence));
        }
        for (auto other = one + 1; count == 2 && other != slips.end(); ++other) {
            if (canCoincide(one->fault, other->fault)) {
                all.push_back(explanationBy({&*one, &*other}, intention, evidence));
            }
        }
    }
    return all;
}

/// Keeps the explanations that fit, and of those the usual ones if there are any. The best is
/// first.
std::vector<Explanation> fitting(std::vector<Explanation> all, bool isNoisy)
{
    std::erase_if(all, [](const Explanation& each) { return each.misfit > 1; });
    std::ranges::stable_sort(all, {}, &Explanation::misfit);
    if (isNoisy && !all.empty()) {
        std::erase_if(all, [best = all.front().misfit](const Explanation& each) {
            return each.misfit > 0.2 + (1.5 * best);
        });
    }
    if (std::ranges::any_of(all, &Explanation::isUsual)) {
        std::erase_if(all, [](const Explanation& each) { return !each.isUsual(); });
    }
    return all;
}

/// Returns the correct rig that the student's own cameras suggest.
Intention intentionBehind(const PinholePair& own, bool isTrackedScreen)
{
    const auto [left, right] = posedLike(own, {});
    const glm::dvec3 step = right.place - left.place;
    const glm::dvec3 baseline = step * (step.x < 0 ? -1.0 : 1.0);
    const double closing = left.shear.x - right.shear.x + turnBetween(own).y;
    Pinhole middle = middleOf({left, right});
    middle.halfSize = glm::abs(middle.halfSize);
    middle.shear *= isTrackedScreen ? 1 : 0;
    return {{middle, isTrackedScreen ? baseline : glm::dvec3(baseline.x, 0, 0),
             closing == 0 || step.x == 0 ? 0.25 : std::abs(closing / step.x)},
            isTrackedScreen ? 8U : 4U};
}

/// Returns the simplest explanations that fit. If none does, it returns the closest one.
std::vector<Explanation> explanationsOf(const Assignment& assignment,
                                        const std::vector<RigSlip>& slips,
                                        const RigEvidence& evidence)
{
    const Intention intention{assignment.rig};
    std::vector<Explanation> tried;
    for (std::size_t count = 0; count <= 2; ++count) {
        std::ranges::move(explanationsWith(count, slips, intention, evidence),
                          std::back_inserter(tried));
        if (std::vector<Explanation> fits = fitting(tried, evidence.isNoisy); !fits.empty()) {
            if (!evidence.isNoisy || count == 2 || fits.front().misfit < 0.5) {
                return fits;
            }
            // In a small picture, a further slip such as toe-in can hide in the noise.
            std::vector<Explanation> closer =
                fitting(explanationsWith(count + 1, slips, intention, evidence), true);
            std::erase_if(closer, [&](const Explanation& each) {
                return each.hasAmount() || each.misfit > 0.4 * fits.front().misfit;
            });
            return closer.empty() ? fits : closer;
        }
    }
    return {std::ranges::min(tried, {}, &Explanation::misfit)};
}

/// Does the same for matrices that have no assignment.
std::vector<Explanation> explanationsOf(const PinholePair& own, const std::vector<RigSlip>& slips,
                                        const RigEvidence& evidence)
{
    // With a window at infinity, "correct" and "reversed" would fit cameras that have no shift.
    const auto hidesLackOfShift = [&](const Explanation& each) {
        PinholePair unshifted = each.eyes;
        unshifted[0].shear.x = unshifted[1].shear.x = middleOf(each.eyes).shear.x;
        const bool isAbout = each.faults().contains(Fault::NoHit) ||
                             (each.faults().contains(Fault::ToeIn) && each.isUsual());
        return !isAbout && evidence.misfitOf(unshifted) <= 1;
    };
    for (const auto& [count, isTrackedScreen] :
         {std::pair(0U, false), {0U, true}, {1U, false}, {2U, false}, {1U, true}, {2U, true}}) {
        std::vector<Explanation> all =
            explanationsWith(count, slips, intentionBehind(own, isTrackedScreen), evidence);
        std::erase_if(all, hidesLackOfShift);
        if (all = fitting(all, false); !all.empty()) {
            // Unturned cameras fit toe-in at infinity, which is the lack of a shift again.
            if (all.size() > 1 && glm::length(turnBetween(own)) < 1e-9) {
                std::erase_if(all, [](const Explanation& each) {
                    return each.faults().contains(Fault::ToeIn);
                });
            }
            if (!all.empty()) {
                return all;
            }
        }
    }
    const SharedWindow plan = intentionBehind(own, false).plan;
    return {{{}, plan, plan.eyes(), HUGE_VAL}};
}

/// Measures the cameras that drew the markers, starting from the closest explanation.
PinholePair camerasBehind(const Explanation& closest, const Assignment& assignment,
                          const FoundMarkers& markers)
{
    const RigEvidence evidence = evidenceOf(markers, assignment, false);
    for (const auto& slips :
         {closest.misfit <= 1 ? closest.slips : std::vector<const RigSlip*>(), closest.slips}) {
        if (const Explanation loose = explanationBy(slips, {assignment.rig, 4}, evidence);
            loose.misfit <= 2) {
            return loose.eyes;
        }
    }
    const auto eyesFor = [&](const std::vector<double>& values) {
        PinholePair eyes = closest.eyes;
        const double* change = values.data();
        for (Pinhole& eye : eyes) {
            eye = eye.turned({change[0], change[1], change[2]});
            eye.place += glm::dvec3(change[3], change[4], change[5]) * assignment.nearest;
            eye.shear += glm::dvec2(change[6], change[7]);
            eye.halfSize *= glm::exp(glm::clamp(glm::dvec2(change[8], change[9]), -5.0, 5.0));
            change += 10;
        }
        return eyes;
    };
    return eyesFor(leastSquares(std::vector<double>(20), [&](const std::vector<double>& values) {
        std::vector<double> residuals = evidence.residualsOf(eyesFor(values));
        for (const double value : values) { // What the markers leave open stays as it was.
            residuals.push_back(30 * value);
        }
        return residuals;
    }));
}

double pixelErrorOf(const Diagnosis& found, const Assignment& assignment)
{
    const glm::dvec2 pixels(assignment.parameters.pixelsX, assignment.parameters.pixelsY);
    double worst = 0;
    for (const TestMarker& marker : markersOf(assignment)) {
        for (std::size_t eye = 0; eye < 2; ++eye) {
            const auto own = found.own.at(eye).imageOf(marker.centre);
            const auto correct = found.correct.at(eye).imageOf(marker.centre);
            worst = std::max(worst, own && correct ? glm::length((*own - *correct) * pixels / 2.0)
                                                   : pixels.x);
        }
    }
    return worst;
}

bool isTooNear(const Conventions& found, const Assignment* assignment)
{
    constexpr double tooNear = 0.0015; // In metres. Engines start from 1 cm or more.
    const double clipNear = std::ranges::min(found.possibleNears);
    if (assignment != nullptr) {
        return clipNear <
               std::max(std::min(tooNear, assignment->clipNear / 2.5), assignment->clipNear / 1000);
    }
    return clipNear <= 0 || (clipNear < tooNear && !found.isDepthReversed);
}

/// Returns whether markers that the cameras have in full view are missing, as when they are
/// clipped.
bool lacksMarkers(const FoundMarkers& found, const PinholePair& eyes, const Assignment& assignment)
{
    const auto isInView = [&](const TestMarker& marker) {
        const glm::dvec2 image = glm::abs(eyes[0].imageOf(marker.centre).value_or(glm::dvec2(1)));
        return std::max(image.x, image.y) < 0.85;
    };
    return std::ranges::count_if(markersOf(assignment), isInView) >= std::ssize(found.eyes[0]) + 2;
}

bool clipsScene(const OwnRig& rig, const Diagnosis& found, const Assignment& assignment)
{
    if (!found.conventions) {
        return found.faults.empty() &&
               lacksMarkers(std::get<FoundMarkers>(rig.evidence), found.own, assignment);
    }
    return rig.hasAssignment &&
           (std::ranges::min(found.conventions->possibleNears) > 1.05 * assignment.nearest ||
            found.conventions->farthestClipFar < 0.95 * assignment.farthest);
}

void takeFaults(Diagnosis& found, const std::vector<Explanation>& explanations)
{
    for (const Explanation& each : explanations) {
        found.faults.merge(each.misfit <= 1 ? each.faults() : std::set{Fault::Unexplained});
    }
    found.areAlternatives =
        found.faults.size() > std::max<std::size_t>(1, explanations.front().slips.size());
}

} // namespace

Message Diagnosis::nameOf(Fault fault) const
{
    if (fault != Fault::Unexplained || oddity == Oddity::None) {
        return specOf(fault).name;
    }
    return oddity == Oddity::OneCamera ? phrase("One camera for both eyes")
                                       : phrase("Scene cut off");
}

double Diagnosis::fovY() const
{
    return 2 * glm::degrees(std::atan(std::abs(middleOf(own).halfSize.y)));
}

double Diagnosis::parallaxAt(double depth) const
{
    const Pinhole middle = middleOf(own);
    const glm::dvec3 point = middle.place - (middle.axes[2] * depth);
    return (own[1].imageOf(point).value_or(glm::dvec2(0)) -
            own[0].imageOf(point).value_or(glm::dvec2(0)))
               .x /
           2;
}

Diagnosis diagnose(const OwnRig& rig, const Parameters& parameters)
{
    Assignment assignment = assignmentOf(parameters);
    const auto* printed = std::get_if<PrintedMatrices>(&rig.evidence);
    const bool isAssigned = rig.hasAssignment || printed == nullptr;
    const RigEvidence evidence = printed != nullptr
                                     ? evidenceOf(*printed)
                                     : evidenceOf(std::get<FoundMarkers>(rig.evidence), assignment);
    Diagnosis found;
    std::vector<double> ownNears;
    if (printed != nullptr) {
        found.own = pinholesOf(printed->matrices);
        found.conventions = conventionsOf(*printed, isAssigned ? &assignment : nullptr);
        std::ranges::copy_if(found.conventions->possibleNears, std::back_inserter(ownNears),
                             [&](double own) {
                                 return own > 0 && std::abs((own / assignment.clipNear) - 1) > 0.02;
                             });
    }
    const std::vector<RigSlip> slips = isAssigned ? slipsFor(assignment, ownNears) : evidentSlips();
    const std::vector<Explanation> explanations = isAssigned
                                                      ? explanationsOf(assignment, slips, evidence)
                                                      : explanationsOf(found.own, slips, evidence);
    const Explanation& best = explanations.front();
    takeFaults(found, explanations);
    if (!isAssigned) {
        const glm::dvec3 place = assignment.rig.middle.place;
        assignment.rig = best.plan;
        assignment.rig.middle.place = place;
    }
    found.correct = assignment.rig.eyes();
    found.own = printed != nullptr
                    ? posedLike(found.own, isAssigned && best.misfit <= 1 ? middleOf(best.eyes)
                                                                          : assignment.rig.middle)
                    : camerasBehind(best, assignment, std::get<FoundMarkers>(rig.evidence));
    found.pixelError = pixelErrorOf(found, assignment);

    if (found.separation() < std::max(1e-9, 0.02 * glm::length(assignment.rig.baseline)) &&
        (!isAssigned || best.misfit > 1)) {
        found.faults = {Fault::Unexplained};
        found.areAlternatives = false;
        found.oddity = Diagnosis::Oddity::OneCamera;
        found.own.fill(middleOf(found.own));
    } else if (!found.faults.contains(Fault::Unexplained) && clipsScene(rig, found, assignment)) {
        found.faults.insert(Fault::Unexplained);
        found.oddity = Diagnosis::Oddity::SceneClipped;
    }
    if (found.conventions && isTooNear(*found.conventions, isAssigned ? &assignment : nullptr)) {
        found.faults.insert(Fault::NearPlane);
    }
    for (const RigSlip& slip : slips) {
        if (isAssigned && found.faults.empty() && slip.isUsual && !slip.hasAmount &&
            explanationBy({&slip}, {assignment.rig}, evidence).misfit <
                (evidence.isNoisy ? 0.5 : 1)) {
            found.undetectable.insert(slip.fault);
        }
    }
    return found;
}

Solution withOwnCameras(Solution solution, const OwnRig& rig)
{
    const Diagnosis found = diagnose(rig, solution.parameters);
    double clipNear = solution.mono.frustum.clipNear;
    double clipFar = solution.mono.frustum.clipFar;
    if (found.conventions) {
        clipNear = std::max(found.conventions->clipNear, 1e-6);
        clipFar = std::max(found.conventions->clipFar.value_or(1e3 * clipFar), 2 * clipNear);
    }
    const Parameters& given = solution.parameters;
    const glm::dvec3 probe(given.probeX, given.probeY, -given.probeZ);
    const auto left = found.own[0].imageOf(probe);
    const auto right = found.own[1].imageOf(probe);
    solution.probeParallax =
        left && right ? std::optional((right->x - left->x) * given.screenWidth / 2) : std::nullopt;
    solution.parallaxNear = found.parallaxAt(given.zNear) * given.screenWidth;
    solution.parallaxFar = found.parallaxAt(given.zFar) * given.screenWidth;
    solution.left = found.own[0].withClipPlanes(clipNear, clipFar);
    solution.mono = middleOf(found.own).withClipPlanes(clipNear, clipFar);
    solution.right = found.own[1].withClipPlanes(clipNear, clipFar);
    return solution;
}

} // namespace parallax
