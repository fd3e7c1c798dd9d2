#pragma once

#include "core/scene/model.h"

namespace parallax::app {

/// Gives normals to the corners that lack one, joins equal corners, orders the triangles for the
/// GPU and for `Model`'s tree, and adds a light mesh to a heavy model.
void prepareMesh(ModelData& model);

} // namespace parallax::app
