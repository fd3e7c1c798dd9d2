#pragma once

#include "app/export/pages.h"

namespace parallax::app {

/// A TikZ picture that compiles alone, and that can be `\input` wherever TikZ is loaded.
QByteArray asTikz(const Page& page, const ExportOptions& options);

/// The picture alone, as wide as the line.
QString tikzPictureOf(const Page& page, const ExportOptions& options);

/// What a document with such pictures and this text must load.
QString latexPackagesFor(const QString& body);

} // namespace parallax::app
