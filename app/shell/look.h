#pragma once

class QApplication;

namespace parallax::app {

/// What must be set before the QApplication is made.
void prepareGuiApplication();
/// Style, palette, font and icon.
void applyLook(QApplication& application);

} // namespace parallax::app
