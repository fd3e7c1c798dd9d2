#pragma once

#include <parallax/eye_camera.h>
#include <parallax/parameters.h>

#include <optional>

namespace parallax {

double depthBitsLost(const Frustum& frustum);
/// The smallest change of depth, in metres, that the buffer resolves at `z`. Empty if clipped.
std::optional<double> depthStep(const Frustum& frustum, DepthFormat format, bool isReversed,
                                double z);

} // namespace parallax
