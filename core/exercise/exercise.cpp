#include "core/exercise/exercise.h"

#include "core/exercise/kinds.h"
#include "core/lecture/beats.h"

#include <algorithm>
#include <cmath>

namespace parallax {

namespace {

bool isFair(const Part& part)
{
    const auto areApart = [&](double one, double other) {
        return std::abs(one - other) > 1.5 * (part.marginAt(one) + part.marginAt(other));
    };
    return std::ranges::all_of(part.slips, [&](const Slip& slip) {
        return std::isfinite(slip.value) && areApart(slip.value, part.right.value) &&
               std::ranges::all_of(part.slips, [&](const Slip& other) {
                   return other.id == slip.id || areApart(slip.value, other.value);
               });
    });
}

} // namespace

double Part::marginAt(double value) const
{
    return isChoice() ? 0 : tolerance * std::abs(value);
}

bool Part::accepts(double answer) const
{
    return std::abs(answer - right.value) <= marginAt(right.value);
}

const Slip* Part::slipIn(double answer) const
{
    const auto found = std::ranges::find_if(slips, [&](const Slip& slip) {
        return std::abs(answer - slip.value) <= marginAt(slip.value);
    });
    return found == slips.end() ? nullptr : &*found;
}

Message Part::instruction() const
{
    return isChoice() ? prompt
                      : phrase("%1 Answer in %2, to within %3.")
                            .with(prompt)
                            .with(std::string(right.unit.symbol))
                            .with(Amount{tolerance, units::percent});
}

Message Part::answer() const
{
    const auto index = static_cast<std::size_t>(std::abs(right.value));
    return isChoice() ? pattern("%1) %2").with(optionLetter(index)).with(options.at(index))
                      : pattern("%1").with(right);
}

Message Exercise::statement() const
{
    return phrase("%1 Given: %2.").with(situation).with(joined(givens, "; "));
}

std::span<const ExerciseKind> exerciseTable()
{
    static const std::vector<ExerciseKind> table{
        {"front-or-behind", phrase("In front or behind?"), drawFrontOrBehind},
        {"angle-to-parallax", phrase("From an angle to a parallax"), drawAngleToParallax},
        {"perceived-distance", phrase("Perceived distance"), drawPerceivedDistance},
        {"allowance", phrase("From the screen to the near plane"), drawAllowance},
        {"cameras", phrase("Separation and zero parallax"), drawCameras},
        {"binding-limit", phrase("Which limit binds?"), drawBindingLimit},
        {"frustum-bounds", phrase("HIT and the frustum's bounds"), drawFrustumBounds},
        {"divergence", phrase("Where divergence starts"), drawDivergence},
        {"faulty-pair", phrase("Diagnose a faulty pair"), drawFaultyPair},
        {"window-violation", phrase("Remove a window violation"), drawWindowViolation},
        {"near-plane", phrase("Choose the near clip plane"), drawNearPlane},
    };
    return table;
}

Exercise exerciseOf(const ExerciseKind& kind, std::uint32_t seed, std::uint32_t variant)
{
    Dice dice(kind.id, seed, variant);
    Exercise exercise = kind.draw(dice);
    while (!std::ranges::all_of(exercise.parts, isFair)) {
        exercise = kind.draw(dice);
    }
    return exercise;
}

} // namespace parallax
