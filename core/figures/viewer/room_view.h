#pragma once

#include "core/drawing/sketch.h"
#include "core/figures/parts/figure_request.h"

namespace parallax {

/// The lines of a grid of squares that lies level in the scene, as points (x, y, Z) along each.
std::vector<std::vector<glm::dvec3>> sceneGrid(const Solution& solution);

/// The figure `viewer`: the room from above, with where the objects and that grid are perceived.
/// A wide frame also has the scene itself beside it.
void drawViewerRoom(Sketch& sketch, const FigureRequest& request);

} // namespace parallax
