#pragma once

#include "core/figure/catalogue.h"

namespace parallax {

// Each has a file of its own, which holds its steps and draws its construction.

FigureSpec parallaxKindsDerivation();
FigureSpec parallaxAngleDerivation();
FigureSpec screenToFrustumDerivation();
FigureSpec separationDerivation();
FigureSpec zeroParallaxDerivation();
FigureSpec fixedPlaneDerivation();
FigureSpec manualCamerasDerivation();
FigureSpec hitDerivation();
FigureSpec projectionDerivation();
FigureSpec pointParallaxDerivation();
FigureSpec keystoneDerivation();

} // namespace parallax
