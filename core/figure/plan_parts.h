#pragma once

#include "core/figure/sketch.h"

#include <parallax/solution.h>

namespace parallax {

/// Left and right differ in dash as well as colour.
Stroke strokeOf(Eye eye, double width);
Message letterOf(Eye eye);

/// A view from above in a sketch's current frame, and the parts that all such views share.
struct Plan {
    Sketch& sketch;
    Viewport viewport;
    const Solution& solution;
    double separationFactor = 1;
    bool hasHandles = false;

    [[nodiscard]] Point at(double x, double z) const { return viewport.toCanvas(x, z); }
    [[nodiscard]] Point eyeAt(Eye eye) const;
    [[nodiscard]] Handle handleOf(Quantity quantity, Point grip, double gripRadius) const;

    /// The depth of ZNear, ZZps or ZFar.
    [[nodiscard]] double depthOf(Quantity plane) const;
    /// The line of one of those planes, across the frame.
    void planeLine(Quantity plane) const;
    /// Its label at the left, and its handle at the right.
    void planeLabel(Quantity plane, const Message& text) const;
    /// Both lettered eyes and their handles.
    void eyes() const;
    /// The dimension line under the eyes.
    void separation(const Message& text) const;
    /// The probe's ring and handle; false where it is outside the frame.
    [[nodiscard]] bool probe(Point where) const;
};

/// Room that `Plan::eyes` and `Plan::separation` need under Z = 0, in a sketch's units.
inline constexpr double roomUnderEyes = 52;

} // namespace parallax
