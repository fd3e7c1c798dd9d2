#pragma once

#include "app/export/pages.h"

namespace parallax::app {

enum class FileFormat { Svg, Pdf, Png, Tikz, Pptx, Gif, Mp4 };

/// Their extensions, in that order.
QStringList exportSuffixes();

/// The format that the name's extension asks for, if it suits the sequence. Throws `BadInput`.
FileFormat formatFor(const QString& path, const Sequence& sequence);

/// The files that a sequence gets in place of `path`; empty where it is one file.
QStringList numberedPaths(const QString& path, const Sequence& sequence);

/// Writes one file or, for slides that are neither a deck nor a movie, one for each. A failure or a
/// cancel leaves no partial file and keeps what was there. Returns how many were written; throws
/// `UserError` or `ExportCancelled`.
int exportSequence(const QString& path, const Sequence& sequence, const ExportOptions& options,
                   const ExportProgress& progress = {});

} // namespace parallax::app
