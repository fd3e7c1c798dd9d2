#pragma once

#include "core/figure/figure_request.h"
#include "core/figure/sketch.h"

namespace parallax {

/// The figure `frustum`: both eyes and frusta, the three planes, the objects and the probe.
void drawOverview(Sketch& sketch, const FigureRequest& request);

} // namespace parallax
