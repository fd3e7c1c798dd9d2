#pragma once

#include <parallax/eye_camera.h>
#include <parallax/parameters.h>

#include <optional>

namespace parallax {

double depthBitsLost(const Frustum& frustum);
/// What is stored for depth `z`, from 0 to 1, before rounding. Empty if clipped.
std::optional<double> windowDepth(const Frustum& frustum, bool isReversed, double z);
/// The depth that is stored as `stored`.
double depthStoredAs(const Frustum& frustum, bool isReversed, double stored);
/// The gap between neighbouring values that the buffer can hold, around `stored`.
double storageStep(DepthFormat format, double stored);
/// The smallest change of depth, in metres, that the buffer resolves at `z`. Empty if clipped.
std::optional<double> depthStep(const Frustum& frustum, DepthFormat format, bool isReversed,
                                double z);

/// The camera's projection for a clip range of 0…1, with 1 at the near clip plane.
glm::dmat4 reversedProjection(const EyeCamera& camera);

} // namespace parallax
