#pragma once

#include "app/export/slides.h"

namespace parallax::app {

/// A TikZ picture that compiles alone, and that can be `\input` wherever TikZ is loaded.
QByteArray asTikz(const Page& page, const ExportOptions& options);

} // namespace parallax::app
