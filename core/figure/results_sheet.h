#pragma once

#include "core/figure/figure.h"
#include "core/text/typesetter.h"

#include <parallax/solution.h>

namespace parallax {

/// Every solved value, a group to a column.
Figure buildResultsSheet(const Solution& solution, double width, const Typesetter& type,
                         double textSize);

} // namespace parallax
