#include "core/check/diagnosis.h"

#include "core/check/explanations.h"

#include <algorithm>
#include <cmath>
#include <mutex>

namespace parallax {
namespace {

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

Diagnosis freshDiagnosisOf(const OwnRig& rig, const Parameters& parameters)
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
    // The figure, the picture, the budget bar and the report all ask about the same rig.
    static std::mutex mutex;
    static std::optional<std::tuple<OwnRig, Parameters, Diagnosis>> last;
    const std::scoped_lock lock(mutex);
    const OwnRig whole{rig.evidence, rig.hasAssignment};
    if (!last || std::get<OwnRig>(*last) != whole || std::get<Parameters>(*last) != parameters) {
        last.emplace(whole, parameters, freshDiagnosisOf(whole, parameters));
    }
    return std::get<Diagnosis>(*last);
}

} // namespace parallax
