#pragma once

#include "core/scene/scene.h"

#include <QJsonArray>

namespace parallax::app {

QJsonArray objectsToJson(const std::vector<SceneObject>& objects);
/// Throws `BadInput`.
std::vector<SceneObject> objectsFromJson(const QJsonValue& json);

} // namespace parallax::app
