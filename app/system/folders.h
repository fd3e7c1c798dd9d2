#pragma once

#include <QString>

namespace parallax::app {

/// Of a file or folder that is installed with the program, such as "fonts".
QString installedPath(const QString& name);

/// A portable copy has a folder "settings" beside the program. This makes `QSettings` use it.
void usePortableSettings();

} // namespace parallax::app
