#pragma once

#include <cmath>

namespace parallax {

/// The diagonal of a 36×24 mm frame, in metres. A focal length is stated as that of the lens which
/// gives the same angle across this diagonal.
inline const double fullFrameDiagonal = std::hypot(0.036, 0.024);

} // namespace parallax
