#pragma once

#include <QPoint>

class QWindow;

namespace parallax::test {

/// As a window manager would, and finer than Qt can on a scaled screen.
void moveByDevicePixels(QWindow& window, QPoint move);

} // namespace parallax::test
