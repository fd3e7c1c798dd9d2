#pragma once

#include "core/figure/figure.h"

#include <QColor>

namespace parallax::app {

enum class Theme { Light, Dark, Print };

QColor colourOf(Ink ink, Theme theme = Theme::Light);
/// "Left", "Screen" and so on.
QString nameOf(Ink ink);
/// The lengths on and off, in widths of the stroke. Empty for a solid one.
QList<double> dashesOf(Dash dash);

} // namespace parallax::app
