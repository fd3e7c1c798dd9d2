#pragma once

#include "app/export/pages.h"
#include "core/exercise/worksheet.h"

namespace parallax::app {

enum class WorksheetFormat { Pdf, Latex, Moodle };

inline constexpr int mostVariants = 200;

/// Their extensions, in that order.
QStringList worksheetSuffixes();

/// By the name's extension. Throws `BadInput`.
WorksheetFormat worksheetFormatFor(const QString& path);

/// What the flags `seed`, `count`, `kinds` and `answers` ask for. Throws `BadInput`.
Worksheet worksheetFrom(const ExportFlags& flags);

/// Of `notation`, only the names are used: exercises are in whole lengths. Throws `UserError` or
/// `ExportCancelled`.
QByteArray worksheetFile(const Worksheet& sheet, WorksheetFormat format, Notation notation,
                         const ExportProgress& progress = {});

} // namespace parallax::app
