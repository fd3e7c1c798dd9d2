#pragma once

#include "core/drawing/sketch.h"
#include "core/figures/parts/figure_request.h"

namespace parallax {

/// Draws the setup's own rig over the correct one. Without one, it draws the setup's cameras.
void drawYourRig(Sketch& sketch, const FigureRequest& request);

} // namespace parallax
