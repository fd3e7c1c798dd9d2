#pragma once

#include "app/paint/theme.h"
#include "core/derivation/route.h"

#include <QImage>
#include <QSize>
#include <QString>

namespace parallax::app {

enum class FigureFormat { Svg, Pdf, Png };

struct ExportOptions {
    QSize size{1920, 1080}; ///< Pixels; a vector file gets the same shape, at 144 to the inch.
    Theme theme = Theme::Light;
    std::optional<bool> outlinesText; ///< Empty: outlines in SVG, embedded fonts in PDF.
};

/// From the file's extension. Throws `BadInput`.
FigureFormat formatOf(const QString& path);

/// Lays the figure out as a slide and writes it atomically. Throws `UserError`.
void exportFigure(const QString& path, const Place& place, const Setup& setup,
                  const ExportOptions& options);

QByteArray encodedPng(const QImage& image);

} // namespace parallax::app
