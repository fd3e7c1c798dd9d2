#pragma once

#include "core/check/assignment.h"
#include "core/scene/own_rig.h"

#include <functional>

namespace parallax {

/// Says how well a pair of cameras agrees with what a student handed in.
struct RigEvidence {
    /// Returns the differences, each as a multiple of what rounding or noise can explain.
    std::function<std::vector<double>(const PinholePair&)> residualsOf;
    /// Noise is judged by its root mean square, and rounding by its worst case.
    bool isNoisy = false;

    /// Returns at most 1 if the cameras agree.
    [[nodiscard]] double misfitOf(const PinholePair& eyes) const;
};

/// The rig may stand anywhere, so only the cameras' windows and their relation to each other count.
RigEvidence evidenceOf(const PrintedMatrices& printed);
/// A screenshot's edges are uncertain by up to a pixel. A verdict forgives that, and a measurement
/// does not.
RigEvidence evidenceOf(const FoundMarkers& found, const Assignment& assignment,
                       bool forgivesEdges = true);

/// Returns the values near `start` whose residuals have the least sum of squares.
std::vector<double>
leastSquares(std::vector<double> start,
             const std::function<std::vector<double>(const std::vector<double>&)>& residualsOf);

} // namespace parallax
