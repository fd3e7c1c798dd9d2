#pragma once

#include "core/drawing/sketch.h"

#include <parallax/solution.h>

namespace parallax {

/// Left and right differ in dash as well as colour.
Stroke strokeOf(Eye eye, double width);
Message letterOf(Eye eye);
/// A level dimension line with a tick at each end.
void drawTickedLine(Sketch& sketch, const Segment& bar, Ink ink, ShownQuantity quantity);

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

    /// The value in effect of a parameter that is a depth.
    [[nodiscard]] double depthOf(Quantity plane) const;
    /// The line of one of those planes, across the frame.
    void planeLine(Quantity plane) const;
    /// Its label at the left, and its handle at the right.
    void planeLabel(Quantity plane, const Message& text) const;
    /// The handle alone; the line can be taken from `left` on.
    void planeGrip(Quantity plane, double left) const;
    /// "Behind" and "in front of the screen", beside the screen at depth `z`. They break into
    /// lines to stay right of the `rays`.
    void remarkOnScreenSides(double z, const std::vector<Segment>& rays) const;
    /// Two lettered eyes, and their handles, which move `spacing`.
    void eyes(Point left, Point right, Quantity spacing) const;
    /// The dimension line under the eyes.
    void separation(const Message& text) const;
    /// The probe's ring and handle; false where it is outside the frame.
    [[nodiscard]] bool probe(Point where) const;
};

} // namespace parallax
