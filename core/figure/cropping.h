#pragma once

#include "core/figure/figure.h"

namespace parallax {

/// Cuts figures of one size down to what any of them draws, plus a margin, so that they still
/// line up.
void cropTogether(std::vector<Figure>& figures, double margin);

} // namespace parallax
