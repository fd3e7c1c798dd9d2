#pragma once

#include <QString>
#include <QSurfaceFormat>

#include <optional>

namespace parallax::app {

/// OpenGL 3.3, core profile.
QSurfaceFormat requiredFormat();

/// Why the stereo picture cannot be drawn here, or nothing if it can. Ask before making a
/// QOpenGLWidget: showing one where OpenGL fails can blank the window or crash it.
std::optional<QString> whyNoOpenGl();

} // namespace parallax::app
