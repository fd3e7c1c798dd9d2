#pragma once

#include "core/scene/setup.h"

#include <parallax/solution.h>

namespace parallax {

/// Returns whether a student's own cameras draw the stereo picture, in place of the lab's.
bool showsOwnCameras(const Setup& setup);

/// Returns the solution with those cameras and their parallaxes, or unchanged if there are none.
Solution withOwnCameras(const Setup& setup, Solution solution);

/// Returns the parallax on the screen that the solution's two cameras give a point, whatever they
/// are. The point's z is its depth. Returns nothing if it is behind a camera.
std::optional<double> parallaxByCameras(const Solution& solution, const glm::dvec3& point);

} // namespace parallax
