#pragma once

#include "core/scene/scene.h"

namespace parallax {

/// With each thing, or group, made as large in the picture as the median one, about its own middle.
/// Every depth stays. Walls reach down to where the floor hid them. The cameras stand
/// `originDepth` metres before Z = 0.
std::vector<SceneObject> evenlySized(std::vector<SceneObject> objects, double originDepth);

} // namespace parallax
