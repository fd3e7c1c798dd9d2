#pragma once

#include "core/text/typesetter.h"

#include <QFont>

namespace parallax::app {

/// Text is shaped once at this size and scaled, so that no layout depends on a screen's resolution.
/// It is the fonts' own grid, so no platform has an advance to round.
inline constexpr int referenceFontSize = 1000;

QFont referenceFont(Font font);
Typesetter typesetterFor(Wording wording);

} // namespace parallax::app
