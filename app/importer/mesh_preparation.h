#pragma once

#include "core/scene/model.h"

namespace parallax::app {

/// Gives normals to the corners that lack one, joins equal corners, orders the triangles for the
/// GPU and for `Model`'s tree, and gives a heavy model a light mesh and, if it is closed, patches.
void prepareMesh(ModelData& model);

} // namespace parallax::app
