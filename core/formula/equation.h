#pragma once

#include "core/formula/expression.h"

namespace parallax {

/// One side of an equals sign.
struct Term {
    Expression expression;
    bool showsNumbers = false; ///< Values stand in place of symbols.
};

/// What is sought stands on the left, and what is known on the right.
struct Equation {
    enum class Role {
        Premise, ///< Restated in symbols only.
        Working,
        Result,  ///< Gives the solution's value of the symbol on its left.
        Example, ///< A result for values that are not the solution's.
    };

    Expression left;
    Expression right;
    Role role = Role::Result;
    /// For a left side that is not one symbol: the unit of its value.
    Unit unit = units::none;

    /// The left side's value, which does not come from the right side.
    [[nodiscard]] std::optional<Amount> result() const;
    /// left = symbols = numbers = result, without what has no value or would only repeat. The
    /// numbers have as many digits as a reader needs to get the result from them.
    [[nodiscard]] std::vector<Term> terms() const;
};

} // namespace parallax
