#pragma once

#include "core/course/exercises/exercise.h"
#include "core/figures/parts/symbols.h"

namespace parallax {

/// A solved setup from which an exercise is made. It uses whole lengths, not per-eye halves.
struct Example {
    explicit Example(const Parameters& parameters);

    [[nodiscard]] double operator[](Quantity quantity) const;
    [[nodiscard]] Symbols symbols() const { return {solution, setup.notation}; }
    [[nodiscard]] std::vector<Message> givens(std::initializer_list<Quantity> quantities) const;
    /// Makes a part that asks for a quantity. Slips for a wrong unit or sign are added to `slips`.
    [[nodiscard]] Part part(const Message& prompt, Quantity quantity, Unit unit,
                            std::vector<Slip> slips, std::vector<Message> hints) const;
    /// Returns the results of a derivation's step, with `reason` in place of the step's own text.
    [[nodiscard]] Step step(const Message& reason, FigureId figure, std::string_view stepId) const;
    [[nodiscard]] Illustration at(FigureId figure, std::string_view stepId) const;
    /// Illustrates the example with the figure's first step.
    [[nodiscard]] Illustration at(FigureId figure) const { return {setup, firstStepOf(figure)}; }

    Setup setup;
    Solution solution;
};

/// Makes a multiple-choice part from (text, diagnosis) pairs. Each wrong option becomes a slip.
Part choicePart(const Message& prompt, const std::vector<std::pair<Message, Message>>& options,
                std::size_t right, std::vector<Message> hints);

/// Returns the slips that any amount can have: the wrong sign, and the wrong unit.
std::vector<Slip> signAndUnitSlips(double right, bool isSigned);

Message hintOnUnits();

Slip halfForWhole(double value);
Slip upsideDown(double value);
Slip degreesForRadians(double value);
Slip wholeForHalf(double value);
Slip screenForNearPlane(double value);

/// Sets the field of view so that the view is `width` wide at depth `z`.
Parameters withViewWidth(Parameters parameters, double width, double z);
/// Returns parameters for a screen seen from 1.5 times its width, with these signed budgets.
Parameters screenWithBudget(double width, double budgetMin, double budgetMax);

Exercise drawFrontOrBehind(Dice& dice);
Exercise drawAngleToParallax(Dice& dice);
Exercise drawPerceivedDistance(Dice& dice);
Exercise drawDivergence(Dice& dice);

Exercise drawAllowance(Dice& dice);
Exercise drawCameras(Dice& dice);
Exercise drawBindingLimit(Dice& dice);
Exercise drawFrustumBounds(Dice& dice);

Exercise drawRigFromCalls(Dice& dice);
Exercise drawFaultyPair(Dice& dice);
Exercise drawWindowViolation(Dice& dice);
Exercise drawNearPlane(Dice& dice);
Exercise drawReversedZ(Dice& dice);
Exercise drawRoundBall(Dice& dice);
Exercise drawScaledParallax(Dice& dice);
Exercise drawTriangles(Dice& dice);
Exercise drawToeAngle(Dice& dice);
Exercise drawPhotographersBase(Dice& dice);
Exercise drawFarPoint(Dice& dice);
Exercise drawRetinalDisparityExercise(Dice& dice);
Exercise drawReachOfStereo(Dice& dice);
Exercise drawDepthFromDisparity(Dice& dice);

Exercise drawTrackedWindow(Dice& dice);
Exercise drawSideWallWindow(Dice& dice);
Exercise drawVirtualImage(Dice& dice);
Exercise drawBarrierGap(Dice& dice);

Exercise drawJumpAtCut(Dice& dice);
Exercise drawLatency(Dice& dice);
Exercise drawStereoCard(Dice& dice);

} // namespace parallax
