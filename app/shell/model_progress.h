#pragma once

#include "app/models/model_loader.h"

class QWidget;

namespace parallax::app {

/// `loadModel` off the UI thread, under a modal dialog with progress and Cancel if it takes long.
LoadedModel loadModelWithProgress(const QString& path, QWidget* parent);

} // namespace parallax::app
