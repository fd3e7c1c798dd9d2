#pragma once

#include "core/figure/figure.h"

#include <QColor>

namespace parallax::app {

enum class Theme { Light, Dark, Print };

QColor colourOf(Ink ink, Theme theme = Theme::Light);

} // namespace parallax::app
