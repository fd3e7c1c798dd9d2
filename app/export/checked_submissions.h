#pragma once

#include "core/input/matrix_reading.h"
#include "core/screens/check_report.h"

#include <QStringList>

namespace parallax::app {

/// Joins text files, each under its name, which may say whose eye it holds. Throws `BadInput`.
std::string readPrintedFiles(const QStringList& paths);

/// Checks each student's matrices and pictures among `paths`, which lie in `folder`. A student has
/// a subfolder, or files that bear their name. Code and other files are passed over.
std::vector<ui::CheckedSubmission>
checkSubmissions(const QString& folder, const QStringList& paths, const Parameters& assigned,
                 const StatedConventions& stated, bool hasAssignment,
                 const std::function<bool(int done, int total)>& progress);

} // namespace parallax::app
