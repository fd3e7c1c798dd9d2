#include "core/course/exercises/exercise.h"

#include "core/course/beats.h"
#include "core/course/exercises/kinds.h"

#include <algorithm>
#include <cmath>

namespace parallax {

namespace {

void giveInUnitAsked(std::optional<Amount>& result, const std::vector<Part>& parts)
{
    for (const Part& part : parts) {
        if (result && !part.isChoice() && result->value == part.right.value) {
            result->unit = part.right.unit;
        }
    }
}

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
    if (isChoice() || tolerance == 0) {
        return prompt;
    }
    const Amount within{tolerance, units::percent};
    return right.unit == units::none ? phrase("%1 Answer to within %2.").with(prompt).with(within)
                                     : phrase("%1 Answer in %2, to within %3.")
                                           .with(prompt)
                                           .with(std::string(right.unit.symbol))
                                           .with(within);
}

Message Part::answer() const
{
    const auto index = static_cast<std::size_t>(std::abs(right.value));
    return isChoice() ? pattern("%1) %2").with(optionLetter(index)).with(options.at(index))
                      : pattern("%1").with(right);
}

Message Exercise::statement() const
{
    std::vector<Message> values;
    values.reserve(givens.size());
    for (const Message& given : givens) {
        values.push_back(pattern("%1\u00a0%2")
                             .with(given.arguments.at(0))
                             .with(pattern("=\u00a0%1").with(given.arguments.at(1))));
    }
    return values.empty() ? situation
                          : phrase("%1 Given: %2.").with(situation).with(joined(values, "; "));
}

std::span<const ExerciseKind> exerciseTable()
{
    static const std::vector<ExerciseKind> table{
        {"front-or-behind", phrase("In front or behind?"), drawFrontOrBehind, "parallax"},
        {"angle-to-parallax", phrase("From an angle to a parallax"), drawAngleToParallax, "budget"},
        {"perceived-distance", phrase("Perceived distance"), drawPerceivedDistance, "viewer"},
        {"allowance", phrase("From the screen to the near plane"), drawAllowance, "solving"},
        {"cameras", phrase("Separation and zero parallax"), drawCameras, "solving"},
        {"binding-limit", phrase("Which limit binds?"), drawBindingLimit, "fixed-plane"},
        {"frustum-bounds", phrase("HIT and the frustum's bounds"), drawFrustumBounds, "matrices"},
        {"divergence", phrase("Where divergence starts"), drawDivergence, "viewer"},
        {"faulty-pair", phrase("Diagnose a faulty pair"), drawFaultyPair, "matrices"},
        {"window-violation", phrase("Remove a window violation"), drawWindowViolation, "window"},
        {"near-plane", phrase("Choose the near clip plane"), drawNearPlane, "depth-buffer"},
        {"roundness", phrase("Cardboard or egg?"), drawRoundBall, "viewer"},
        {"reversed-z", phrase("What reversed Z resolves"), drawReversedZ, "depth-buffer"},
        {"scaled-parallax", phrase("Parallax in proportion"), drawScaledParallax, "two-eyes", true},
        {"triangles", phrase("Triangles and tangents"), drawTriangles, "primer", true},
        {"toe-angle", phrase("The angle of toe-in"), drawToeAngle, "rigs", true},
        {"stereo-base", phrase("A base for a photograph"), drawPhotographersBase, "photographing",
         true},
        {"depth-from-disparity", phrase("Depth from disparity"), drawDepthFromDisparity,
         "two-pictures", true},
        {"tracked-window", phrase("A tracked eye's window"), drawTrackedWindow, "tracking", true},
        {"side-wall", phrase("A CAVE's side wall"), drawSideWallWindow, "cave", true},
        {"virtual-image", phrase("A headset's virtual image"), drawVirtualImage, "headset", true},
        {"barrier-gap", phrase("A parallax barrier"), drawBarrierGap, "separating", true},
        {"jump-at-a-cut", phrase("The jump at a cut"), drawJumpAtCut, "film", true},
        {"latency", phrase("A late picture"), drawLatency, "modern-displays", true},
        {"stereo-card", phrase("An old stereo card"), drawStereoCard, "history", true},
        {"far-point", phrase("Depth with a far point"), drawFarPoint, "calibration", true},
        {"retinal-disparity", phrase("The disparity of a point"), drawRetinalDisparityExercise,
         "binocular-vision", true},
        {"seen-step", phrase("The smallest step that stereo shows"), drawReachOfStereo,
         "depth-cues", true},
        {"rig-from-calls", phrase("The rig that a program builds"), drawRigFromCalls,
         "your-renderer", true},
    };
    return table;
}

std::vector<const ExerciseKind*> usualKinds()
{
    std::vector<const ExerciseKind*> kinds;
    for (const ExerciseKind& kind : exerciseTable()) {
        if (!kind.isOptional) {
            kinds.push_back(&kind);
        }
    }
    return kinds;
}

std::vector<const ExerciseKind*> kindsTaughtIn(std::string_view lessonId)
{
    std::vector<const ExerciseKind*> kinds;
    for (const ExerciseKind& kind : exerciseTable()) {
        if (kind.lessonId == lessonId) {
            kinds.push_back(&kind);
        }
    }
    return kinds;
}

std::string partLetter(const Exercise& exercise, std::size_t part)
{
    return exercise.parts.size() > 1 ? std::string{static_cast<char>('a' + part)} : "";
}

Message lettered(const Exercise& exercise, std::size_t part, const Message& words)
{
    const std::string letter = partLetter(exercise, part);
    return letter.empty() ? words : pattern("(%1) %2").with(letter).with(words);
}

Exercise exerciseOf(const ExerciseKind& kind, std::uint64_t seed, std::uint32_t variant)
{
    Dice dice(kind.id, seed, variant);
    return exerciseOf(kind, dice);
}

Exercise exerciseOf(const ExerciseKind& kind, Dice& dice)
{
    Exercise exercise = kind.draw(dice);
    while (!std::ranges::all_of(exercise.parts, isFair)) {
        exercise = kind.draw(dice);
    }
    for (Step& step : exercise.workedSteps) {
        for (Equation& equation : step.equations) {
            giveInUnitAsked(equation.left.amount, exercise.parts);
        }
        step = inOneUnit(step);
    }
    return exercise;
}

} // namespace parallax
