#pragma once

#include "core/scene/scene.h"

#include <optional>

namespace parallax {

/// The solution's warnings, then those about what is in the scene.
std::vector<Warning> analyse(const Solution& solution, const Scene& scene);

/// Where a camera draws the probe, in normalised device coordinates: the picture spans −1…1.
/// Empty where a clip plane removes it.
std::optional<glm::dvec3> probeInPicture(const Parameters& parameters, const EyeCamera& camera);

} // namespace parallax
