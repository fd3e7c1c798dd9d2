#pragma once

#include "core/figure/construction.h"

namespace parallax {

/// The construction that chooses the cameras: rays from both eyes to the axis points at Zzps and
/// Zfar, and the lengths that they cut from the near plane.
struct CameraTriangles {
    Quantity spacing = Quantity::Tc; ///< Tc, or a separation on trial.
    bool knowsSpacing = true;        ///< A value is printed only once it has been derived.
    bool knowsPlane = true;
    bool hasZpsRays = true;
    bool hasFarRays = true;
    bool hasFarPlane = true;
    Link front = std::nullopt;    ///< Names the length between the rays to Zzps.
    Link behind = std::nullopt;   ///< Names what the rays to Zfar add to it.
    Link gap = std::nullopt;      ///< GapZps or GapFar, to dimension as a whole.
    Link shaded = std::nullopt;   ///< ZZps or ZFar: the apex of the similar triangles.
    Link compared = std::nullopt; ///< Another separation, drawn faintly.
};

void drawCameraTriangles(Sketch& sketch, const FigureRequest& request,
                         const CameraTriangles& parts);

} // namespace parallax
