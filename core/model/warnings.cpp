#include "core/model/warnings.h"

#include "core/model/budget.h"

#include <cmath>

namespace parallax {
namespace {

/// Past this, a ball at the screen looks plainly egg-shaped.
constexpr double largestRoundness = 2;

/// Parallax is proportional to tc, exactly so for the two rigs whose axes are parallel.
Message lowerSeparation(const Solution& solution, double allowed, double actual)
{
    if (solution.parameters.rig == Rig::ToeIn) {
        return phrase("Lower {tc}, or choose Automatic.");
    }
    if (allowed == 0) {
        return phrase("Move {z_zps} to that end of the scene, or open that side of the budget.");
    }
    return phrase("Lower the cameras' whole separation to %1, or choose Automatic.")
        .with(length(roundedTowardsZero(solution.tc * allowed / actual, 3)));
}

Message overBudgetNear(const Solution& solution)
{
    const bool isParallel = solution.parameters.rig == Rig::Parallel;
    return phrase("Too far in front: {z_near} has %1 of screen parallax, and the budget is %2. %3")
        .with(screenParallax(solution.parallaxNear))
        .with(screenParallax(solution.budgetMin))
        .with(isParallel ? phrase("The parallel rig puts everything in front of the screen; choose "
                                  "the off-axis rig.")
                         : lowerSeparation(solution, solution.budgetMin, solution.parallaxNear));
}

Message divergence(const Solution& solution)
{
    const Parameters& given = solution.parameters;
    const double parallelAngle = angleOfParallax(given.ipd, given.screenDistance);
    const Message remedy =
        given.mode == Mode::Manual && solution.budgetMax <= given.ipd
            ? lowerSeparation(solution, given.ipd, solution.parallaxFar)
            : (given.mode == Mode::Manual ? phrase("Choose Automatic and lower {beta_max} to %1.")
                                          : phrase("Lower {beta_max} to %1."))
                  .with(angle(roundedTowardsZero(parallelAngle, 3)));
    return phrase("The eyes diverge: {z_far} has %1 of screen parallax, more than the %2 between "
                  "them. %3")
        .with(screenParallax(solution.parallaxFar))
        .with(Amount{given.ipd, units::millimetre})
        .with(remedy);
}

Message noStereo(const Solution& solution)
{
    if (solution.parameters.mode == Mode::Manual) {
        return phrase("No stereo: {tc} is 0, so both eyes get the same picture. Raise {tc}.");
    }
    return solution.limitedBy == LimitedBy::Far
               ? phrase("No stereo: part of the scene is behind the screen, where the budget is 0. "
                        "Raise {beta_max}, or move {z_zps} to {z_far}.")
               : phrase("No stereo: part of the scene is in front of the screen, where the budget "
                        "is 0. Make {beta_min} negative, or move {z_zps} to {z_near}.");
}

Message depthStretched(const Solution& solution)
{
    const double roundness = solution.roundness.value_or(1);
    return phrase("Depth is stretched: a ball at the screen looks %1 times as deep as it is wide. "
                  "%2")
        .with(number(roundness, 3))
        .with(solution.parameters.mode == Mode::Manual
                  ? phrase("A whole separation of %1 makes it round.")
                        .with(length(solution.tc / roundness, 3))
                  : phrase("Spend less of the budget, or deepen the scene."));
}

} // namespace

std::vector<Warning> findWarnings(const Solution& solution)
{
    const Parameters& given = solution.parameters;
    // Solved cameras meet the budget by construction (toe-in only shrinks parallax on the axis). In
    // the very thinnest scenes, rounding in Zzps alone would pass the tolerance.
    const bool canExceed = given.mode == Mode::Manual || given.rig == Rig::Parallel;
    const double slack = budgetTolerance * (solution.budgetMax - solution.budgetMin);
    const auto slackOf = [&](double budget) {
        return budget == 0 ? slack : budgetTolerance * std::abs(budget);
    };

    std::vector<Warning> warnings;
    if (solution.tc == 0) {
        warnings.push_back(Warning::NoStereo);
    }
    if (solution.parallaxFar > given.ipd * (1 + budgetTolerance)) {
        warnings.push_back(Warning::Divergence);
    }
    if (canExceed && solution.parallaxNear < solution.budgetMin - slackOf(solution.budgetMin)) {
        warnings.push_back(Warning::OverBudgetNear);
    }
    if (canExceed && solution.parallaxFar > solution.budgetMax + slackOf(solution.budgetMax)) {
        warnings.push_back(Warning::OverBudgetFar);
    }
    if (solution.roundness.value_or(0) > largestRoundness) {
        warnings.push_back(Warning::DepthStretched);
    }
    return warnings;
}

std::string_view codeOf(Warning warning)
{
    switch (warning) {
    case Warning::OverBudgetNear:
        return "over-budget-near";
    case Warning::OverBudgetFar:
        return "over-budget-far";
    case Warning::Divergence:
        return "divergence";
    case Warning::NoStereo:
        return "no-stereo";
    case Warning::DepthStretched:
        return "depth-stretched";
    case Warning::Clipped:
        break;
    }
    return "clipped";
}

Message explain(Warning warning, const Solution& solution)
{
    switch (warning) {
    case Warning::OverBudgetNear:
        return overBudgetNear(solution);
    case Warning::OverBudgetFar:
        return phrase("Too far behind: {z_far} has %1 of screen parallax, and the budget is %2. %3")
            .with(screenParallax(solution.parallaxFar))
            .with(screenParallax(solution.budgetMax))
            .with(lowerSeparation(solution, solution.budgetMax, solution.parallaxFar));
    case Warning::Divergence:
        return divergence(solution);
    case Warning::NoStereo:
        return noStereo(solution);
    case Warning::DepthStretched:
        return depthStretched(solution);
    case Warning::Clipped:
        break;
    }
    return phrase("A clip plane cuts the scene: only depths from %1 to %2 are drawn. Move the "
                  "planes apart, or refit the objects.")
        .with(depth(solution.mono.frustum.clipNear))
        .with(depth(solution.mono.frustum.clipFar));
}

Message allClear(const Solution& solution)
{
    const bool isAsSolved = solution.parameters.rig == Rig::OffAxis;
    switch (isAsSolved ? solution.limitedBy : LimitedBy::None) {
    case LimitedBy::Both:
        return phrase("Within budget: both limits are used in full. The eyes never diverge.");
    case LimitedBy::Near:
        return phrase("Within budget: the limit in front of the screen sets {tc}. The eyes never "
                      "diverge.");
    case LimitedBy::Far:
        return phrase("Within budget: the limit behind the screen sets {tc}. The eyes never "
                      "diverge.");
    case LimitedBy::None:
        break;
    }
    return phrase("Within budget. The eyes never diverge.");
}

} // namespace parallax
