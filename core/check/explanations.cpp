#include "core/check/explanations.h"

#include <cmath>

namespace parallax {
namespace {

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

} // namespace

SharedWindow Intention::changedBy(const std::vector<double>& values) const
{
    SharedWindow changed = plan;
    const std::array members{&changed.baseline.x,        &changed.nearness,
                             &changed.middle.halfSize.x, &changed.middle.halfSize.y,
                             &changed.baseline.y,        &changed.baseline.z,
                             &changed.middle.shear.x,    &changed.middle.shear.y};
    for (std::size_t index = 0; index < freeCount; ++index) {
        *members.at(index) += values[index];
        // The signs of the first four are what the slips are about.
        *members.at(index) = index < 4
                                 ? std::copysign(*members.at(index), index == 1 ? plan.nearness : 1)
                                 : *members.at(index);
    }
    return changed;
}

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

} // namespace parallax
