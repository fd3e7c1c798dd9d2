#pragma once

#include "core/scene/model.h"

#include <QString>

#include <functional>

namespace parallax::app {

struct ImportListener {
    std::function<void(double share)> progress;
    std::function<void(const QString& text)> warn;
};

/// A file's triangles, colours and textures, fitted into the unit sphere. Throws `BadInput`.
ModelData importModel(const QString& path, const ImportListener& listener);

} // namespace parallax::app
