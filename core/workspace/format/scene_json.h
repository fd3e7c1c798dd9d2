#pragma once

#include "core/scene/scene.h"
#include "core/workspace/format/json_reading.h"

namespace parallax {

Json objectsToJson(const std::vector<SceneObject>& objects);

/// Throws `BadInput`.
std::vector<SceneObject> objectsFromJson(const Json& json);

Json cuesToJson(const Cues& cues);
/// Those that are left out stay as they are.
void mergeCues(Cues& cues, const Json& json);

} // namespace parallax
