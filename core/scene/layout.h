#pragma once

#include "core/scene/scene.h"

namespace parallax {

/// A scene's objects, placed a little inside Znear…Zfar.
std::vector<SceneObject> layOut(SceneKind kind, const Solution& solution);

} // namespace parallax
