#pragma once

#include <QPoint>

class QWindow;

namespace parallax::app {

/// A point of a window, in its screen's device pixels.
QPoint devicePlace(const QWindow& window, QPoint point);

} // namespace parallax::app
