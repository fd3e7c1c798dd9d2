#pragma once

#include "core/drawing/svg_file.h"
#include "core/text/typesetter.h"

#include <QFont>
#include <QGlyphRun>
#include <QPainterPath>

namespace parallax::app {

/// Text is shaped once at this size and scaled, so that no layout depends on a screen's resolution.
/// It is the fonts' own grid, so no platform has an advance to round.
inline constexpr int referenceFontSize = 1000;

/// Its first call loads the fonts that a package brings with it.
QFont referenceFont(Font font);
/// Text in a reference font, from the left end of its baseline.
struct ShapedText {
    QList<QGlyphRun> glyphs;
    double advance = 0;
};

ShapedText shapedText(const std::string& text, Font font);

/// The same as shapes, at the reference size.
QPainterPath outlinePathOf(const std::string& text, Font font);
/// A `TextOutliner`.
std::vector<OutlinePiece> outlineOf(const std::string& text, Font font);

Typesetter typesetterFor(Wording wording);

} // namespace parallax::app
