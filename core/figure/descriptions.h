#pragma once

#include "core/figure/catalogue.h"

namespace parallax {

/// One sentence on what a figure shows, for readers who cannot see it.
Message descriptionOf(const FigureSpec& figure);

} // namespace parallax
