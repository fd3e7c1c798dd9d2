#pragma once

#include "core/figures/picture/draw_calls.h"
#include "core/scene/shadows.h"

namespace parallax {

// How each thing that stands in the scene is drawn.

DrawCall objectCall(const Shot& shot, const SceneObject& object);
DrawCall shadowCall(const Shot& shot, const Shadow& shadow);
DrawCall zeroPlaneCall(const Shot& shot);

} // namespace parallax
