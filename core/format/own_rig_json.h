#pragma once

#include "core/format/json_reading.h"
#include "core/scene/own_rig.h"

namespace parallax {

/// Null stands for no rig. Throws `BadInput`.
std::optional<OwnRig> ownRigFromJson(const Json& json);
Json ownRigToJson(const std::optional<OwnRig>& rig);

} // namespace parallax
