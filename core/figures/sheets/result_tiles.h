#pragma once

#include "core/drawing/figure.h"
#include "core/text/typesetter.h"

#include <parallax/solution.h>

namespace parallax {

// Solved values as tiles, each with its name over it. `resultInRow` reads these figures' rows too.

/// Every group under its heading, as tall as it needs to be.
Figure buildResultTiles(const Solution& solution, double width, const Typesetter& type,
                        double textSize);

/// The first group alone, in one low row.
Figure buildLeadingResults(const Solution& solution, double width, const Typesetter& type,
                           double textSize);

inline double leadingResultsHeight(double textSize)
{
    return 3.4 * textSize;
}

} // namespace parallax
