#pragma once

#include "core/scene/scene.h"
#include "core/scene/stereo_view.h"

#include <parallax/parameters.h>

namespace parallax {

/// All that a file stores and that undo restores.
struct Setup {
    Parameters parameters;
    Scene scene;
    StereoView view = StereoView::AnaglyphRedCyan;
    bool isTrueScale = false; ///< The overview exaggerates nothing.

    bool operator==(const Setup&) const = default;
};

/// With the objects laid out afresh for the setup's parameters, which must be valid.
Setup refitted(Setup setup);
/// With the probe brought into the scene, if it is outside.
Setup withProbeInScene(Setup setup);

} // namespace parallax
