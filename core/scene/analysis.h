#pragma once

#include "core/scene/setup.h"

#include <array>

namespace parallax {

/// What the screen's left and right edges, in that order, do to things in front of the screen.
struct WindowEdges {
    /// From one height to another, in a picture that spans −1…1 upwards.
    struct Cut {
        double low = 0;
        double high = 0;
    };

    /// How much of the width a floating window hides: of the left image at the left edge, and of
    /// the right image at the right edge. That brings the edge forward by as much parallax.
    std::array<double, 2> masks{};
    std::array<std::vector<Cut>, 2> cuts; ///< The window violations that remain.
};

WindowEdges inspectEdges(const Setup& setup, const Solution& solution);

/// The solution's warnings, then those about what is in the scene.
std::vector<Warning> analyse(const Setup& setup, const Solution& solution);

} // namespace parallax
