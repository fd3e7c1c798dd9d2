#pragma once

#include "core/figures/picture/draw_calls.h"

#include <span>

namespace parallax {

/// A ball or a sign that nothing hides or cuts needs no depth, no mesh and no samples. It can be
/// laid over the finished picture as a flat cutout that smooths its own rim, as the probe is.
struct CutoutsAndRest {
    std::vector<DrawCall> cutouts; ///< From the back to the front.
    std::vector<DrawCall> rest;    ///< In the order that they had.
};

/// Whether all of the object is on the camera's side of each floor and wall that the calls draw.
bool isBeforeBackdrops(const SceneObject& object, std::span<const DrawCall> calls,
                       const EyeCamera& camera);

CutoutsAndRest cutoutsAmong(const Shot& shot, std::vector<DrawCall> calls);

} // namespace parallax
