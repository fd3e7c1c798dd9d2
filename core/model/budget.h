#pragma once

#include <parallax/parameters.h>
#include <parallax/solution.h>

#include <optional>

namespace parallax {

/// Budgets are compared with this relative tolerance.
inline constexpr double budgetTolerance = 1e-9;

/// The parallax that a point may have: as angles, lengths on the screen, and lengths in the scene.
struct Budget {
    double screenMin = 0; ///< Bmin ≤ 0, on the physical screen.
    double screenMax = 0; ///< Bmax ≥ 0.
    double pMin = 0;      ///< Never negative, on the Znear plane.
    double pMax = 0;
};

/// `nearWidth` is the view volume's width at Znear.
Budget budgetOf(const Parameters& parameters, double nearWidth);

/// The screen parallax that subtends `degrees` from `distance`, and the way back. Both are signed.
double parallaxOfAngle(double degrees, double distance);
double angleOfParallax(double parallax, double distance);

/// The widest whole separation that each side of the budget allows for a fixed plane. A side has
/// no limit where the plane lies on its bound, since nothing is then on that side of the screen.
struct SeparationLimits {
    std::optional<double> tc1; ///< From Pmin.
    std::optional<double> tc2; ///< From Pmax.
};

SeparationLimits separationLimits(const Budget& budget, double zNear, double zFar, double fraction);
/// At the fraction that the solution's parameters hold.
SeparationLimits separationLimitsOf(const Solution& solution);

struct CameraChoice {
    double tc = 0;
    double zZps = 0;
    LimitedBy limitedBy = LimitedBy::None;
};

/// Applies the mode of `parameters`.
CameraChoice chooseCameras(const Parameters& parameters, const Budget& budget);

} // namespace parallax
