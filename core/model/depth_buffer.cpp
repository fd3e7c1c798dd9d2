#include "core/model/depth_buffer.h"

#include <cmath>

namespace parallax {
namespace {

/// The gap between neighbouring values that the buffer can hold, around `stored` in 0…1.
double storageStep(DepthFormat format, double stored)
{
    if (format == DepthFormat::Float32) {
        const auto value = static_cast<float>(stored);
        // Nothing is stored above 1, so there the gap is the one below.
        return std::abs(std::nextafter(value, value < 1 ? 2.0F : 0.0F) - value);
    }
    return 1 / (std::exp2(format == DepthFormat::Unorm16 ? 16 : 24) - 1);
}

} // namespace

double depthBitsLost(const Frustum& frustum)
{
    return std::log2(frustum.clipFar / frustum.clipNear);
}

std::optional<double> depthStep(const Frustum& frustum, DepthFormat format, bool isReversed,
                                double z)
{
    const double n = frustum.clipNear;
    const double f = frustum.clipFar;
    if (z < n || z > f) {
        return std::nullopt;
    }
    const double stored = (isReversed ? n * (f - z) : f * (z - n)) / (z * (f - n));
    return storageStep(format, stored) * z * z * (f - n) / (f * n);
}

} // namespace parallax
