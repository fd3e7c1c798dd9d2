#pragma once

#include <QString>

namespace parallax::app {

// All of these throw `BadInput`.

/// Refuses a file that is missing, empty, cut short or past a limit, without parsing its geometry.
void checkModelFile(const QString& path);
void checkFileSize(qint64 bytes);
void checkTriangleCount(double count);

} // namespace parallax::app
