#include "core/exercise/kinds.h"

#include "core/model/budget.h"
#include "core/model/camera_rig.h"
#include "core/model/values.h"

#include <parallax/solve.h>

#include <cmath>
#include <glm/trigonometric.hpp>

namespace parallax {

namespace {

std::mt19937 engineFor(std::string_view kind, std::uint32_t seed, std::uint32_t variant)
{
    std::vector<std::uint32_t> words(kind.begin(), kind.end());
    words.insert(words.end(), {seed, variant});
    std::seed_seq sequence(words.begin(), words.end());
    return std::mt19937(sequence);
}

} // namespace

Dice::Dice(std::string_view kind, std::uint32_t seed, std::uint32_t variant)
    : m_engine(engineFor(kind, seed, variant))
{
}

Example::Example(const Parameters& parameters)
    : setup(refitted({parameters, {}})), solution(solve(parameters))
{
}

double Example::operator[](Quantity quantity) const
{
    return valueOf(quantity, solution).value().value;
}

std::vector<Message> Example::givens(std::initializer_list<Quantity> quantities) const
{
    std::vector<Message> statements;
    for (const Quantity quantity : quantities) {
        statements.push_back(stated(quantity, solution));
    }
    return statements;
}

Part Example::part(const Message& prompt, Quantity quantity, Unit unit,
                   std::vector<Slip> slips) const
{
    const double right = (*this)[quantity];
    slips.push_back({"sign",
                     phrase("The size is right, but the sign is not. Parallax is negative in front "
                            "of the screen, and positions are negative to the left."),
                     -right});
    for (const double factor : {10, 100, 1000}) {
        slips.push_back({"unit",
                         phrase("That is %1 times too large, so units were mixed, such as "
                                "centimetres for metres. Put every length in one unit.")
                             .with(number(factor)),
                         right * factor});
        slips.push_back({"unit",
                         phrase("That is %1 times too small, so units were mixed, such as "
                                "centimetres for metres. Put every length in one unit.")
                             .with(number(factor)),
                         right / factor});
    }
    return {prompt, {right, unit}, std::move(slips)};
}

Step Example::step(std::string_view figure, int ordinal) const
{
    Step step =
        stepsOf(figureNamed(figure), solution, {}).at(static_cast<std::size_t>(ordinal - 1));
    step.note.reset();
    return step;
}

Illustration Example::at(std::string_view figure, int ordinal) const
{
    return {setup, {&figureNamed(figure), ordinal - 1}};
}

Part choicePart(const Message& prompt, const std::vector<std::pair<Message, Message>>& options,
                std::size_t right)
{
    constexpr std::string_view ids = "ABCDEF";
    Part part{prompt, number(static_cast<double>(right)), {}};
    for (const auto& [text, diagnosis] : options) {
        if (const std::size_t index = part.options.size(); index != right) {
            part.slips.push_back({ids.substr(index, 1), diagnosis, static_cast<double>(index)});
        }
        part.options.push_back(text);
    }
    return part;
}

Slip halfForWhole(double value)
{
    return {"half",
            phrase("One eye's half was used where the whole belongs. Separation and parallax are "
                   "measured from one eye's side to the other's."),
            value};
}

Slip wholeForHalf(double value)
{
    return {"whole",
            phrase("A whole amount was used where one eye's half belongs, or a whole was doubled."),
            value};
}

Slip screenForNearPlane(double value)
{
    return {"plane",
            phrase("A length on the screen was used for one on the near plane. Scale it first, by "
                   "the ratio of the two widths."),
            value};
}

Parameters withViewWidth(Parameters parameters, double width, double z)
{
    parameters.fovY = 2 * glm::degrees(std::atan(width / (2 * z * aspectOf(parameters))));
    return parameters;
}

Parameters screenWithBudget(double width, double budgetMin, double budgetMax)
{
    Parameters given;
    given.screenWidth = width;
    given.screenDistance = 1.5 * width;
    given.betaMin = angleOfParallax(budgetMin, given.screenDistance);
    given.betaMax = angleOfParallax(budgetMax, given.screenDistance);
    return given;
}

} // namespace parallax
