#pragma once

#include "app/paint/theme.h"

class QApplication;

namespace parallax::app {

/// What must be set before the QApplication is made.
void prepareGuiApplication();
/// Style, palette, font and icon.
void applyLook(QApplication& application, Theme theme = Theme::Light, double textScale = 1);

} // namespace parallax::app
