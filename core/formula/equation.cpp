#include "core/formula/equation.h"

#include <algorithm>
#include <cmath>

namespace parallax {
namespace {

bool isComplete(const Expression& expression)
{
    return expression.operands.empty() ? expression.amount.has_value()
                                       : std::ranges::all_of(expression.operands, isComplete);
}

/// A difference of near-equal numbers needs more digits than its result shows.
Expression withEnoughDigits(const Expression& expression, const Amount& result)
{
    constexpr int mostDigits = 15;
    const double tolerance = std::abs(result.value) * 2 * std::pow(10.0, 1 - usualDigits);
    for (int digits = usualDigits; digits <= mostDigits; ++digits) {
        Expression shown = expression.rounded(digits);
        if (const auto value = shown.value();
            value && std::abs(*value - result.value) <= tolerance) {
            return shown;
        }
    }
    return expression; // The result is 0 but for rounding, which no digits mend.
}

} // namespace

std::optional<Amount> Equation::result() const
{
    if (left.kind == Expression::Kind::Symbol) {
        return left.amount;
    }
    const std::optional<double> value = left.value();
    return value ? std::optional(Amount{*value, unit}) : std::nullopt;
}

std::vector<Term> Equation::terms() const
{
    std::vector<Term> chain{{left}};
    if (!right.quantity || right.quantity != left.quantity) {
        chain.push_back({right});
    }
    const std::optional<Amount> outcome = result();
    if (role != Role::Premise && isComplete(right) && !right.value()) {
        chain.push_back({right, true}); // The numbers show why there is no result.
    }
    if (role == Role::Premise || !outcome || !right.value()) {
        return chain;
    }
    if (!right.operands.empty() && isComplete(right)) {
        chain.push_back({withEnoughDigits(right, *outcome), true});
    }
    Expression last(0);
    last.amount = outcome;
    last.quantity = left.quantity;
    chain.push_back({last, true});
    return chain;
}

} // namespace parallax
