#pragma once

#include "core/model/budget.h"

#include <parallax/parameters.h>

#include <optional>

namespace parallax {

/// D: how far from the screen the viewer really sits.
inline double seatDistanceOf(const Parameters& parameters)
{
    return parameters.seatDistance.value_or(parameters.screenDistance);
}

/// Where the lines of sight cross, from the viewer. Empty where they are parallel or diverge.
inline std::optional<double> perceivedDistance(const Parameters& parameters, double screenParallax)
{
    if (screenParallax >= parameters.ipd) {
        return std::nullopt;
    }
    return parameters.ipd * seatDistanceOf(parameters) / (parameters.ipd - screenParallax);
}

/// The angle between the lines of sight, in degrees; negative where they diverge.
inline double vergenceOf(double ipd, double distance, double screenParallax)
{
    return angleOfParallax(ipd - screenParallax, distance);
}

/// Perceived depth over perceived width for a small ball at the screen; 1 is round.
inline std::optional<double> roundnessOf(const Parameters& parameters, double tc, double zZps)
{
    if (parameters.rig == Rig::Parallel) {
        return std::nullopt;
    }
    return seatDistanceOf(parameters) * tc / (parameters.ipd * zZps);
}

} // namespace parallax
