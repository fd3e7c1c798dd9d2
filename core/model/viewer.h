#pragma once

#include <parallax/solution.h>

#include <glm/vec3.hpp>

#include <optional>

namespace parallax {

/// D: how far from the screen the viewer really sits.
double seatDistanceOf(const Parameters& parameters);

/// Where the lines of sight cross, from the viewer. Empty where they are parallel or diverge.
std::optional<double> crossingDistance(double ipd, double distance, double screenParallax);
/// The same from the real seat.
std::optional<double> perceivedDistance(const Parameters& parameters, double screenParallax);
/// The angle between the lines of sight, in degrees; negative where they diverge.
double vergenceOf(double ipd, double distance, double screenParallax);
/// How far the eyes' aim is from their focus on the screen, in dioptres; never negative.
double focusConflictOf(const Parameters& parameters, double screenParallax);

/// A point's two images on the physical screen, in metres from its centre.
struct ScreenImages {
    glm::dvec2 mean{0};
    double parallax = 0;
};

/// `point` is (x, y, Z) in the scene. Empty behind a camera.
std::optional<ScreenImages> imagesOf(const Solution& solution, const glm::dvec3& point);
/// Where it is seen: x and y from the screen's centre, and the distance from the viewer. Toe-in
/// makes the lines of sight skew, so they are crossed in plan view.
std::optional<glm::dvec3> perceivedPoint(const Solution& solution, const glm::dvec3& point);

/// Perceived depth over perceived width for a small ball at the screen; 1 is round. Empty where
/// nothing is at the screen, or depth is inside out.
std::optional<double> roundnessOf(const Parameters& parameters, double tc, double zZps);
/// The whole separation that makes roundness 1.
double roundSeparationOf(const Solution& solution);
/// The vertical angle, in degrees, that the screen fills from the seat.
double screenFieldOfView(const Parameters& parameters);
/// The screen width from which these pictures make the eyes diverge. Empty if none does.
std::optional<double> divergenceWidthOf(const Solution& solution);

} // namespace parallax
