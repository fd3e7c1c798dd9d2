#pragma once

#include "app/paint/theme.h"
#include "core/figure/slide_style.h"
#include "core/text/wording.h"

#include <QMap>
#include <QSize>
#include <QString>

namespace parallax::app {

/// Options by the names of their flags, as they were typed; a switch has an empty value. The
/// command line and the export dialog both make one, so every choice has a flag.
using ExportFlags = QMap<QString, QString>;

/// How figures look in a file.
struct ExportOptions {
    QSize size{1920, 1080}; ///< Pixels; a vector file gets the same shape, at 144 to the inch.
    bool isCropped = false; ///< The empty margins of that are cut off.
    Theme theme = Theme::Light;
    std::optional<bool> outlinesText; ///< Empty: outlines in SVG, embedded fonts in PDF.
    bool isTransparent = false;
    double textScale = 1;
    SlideStyle style;
    Numbers numbers = Numbers::Shown;
};

// All of these throw `BadInput`.

ExportOptions exportOptionsFrom(const ExportFlags& flags);
/// "1920x1080", within the limits.
QSize parseSize(const QString& typed);
/// Refuses a picture that is too small to read or too large to hold.
void checkPictureSize(QSize size);

} // namespace parallax::app
