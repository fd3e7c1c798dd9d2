#pragma once

#include <QStringList>

namespace parallax::app {

/// To standard output. Throws `UserError` if it cannot be written.
void print(const QString& text);
/// One line each, to standard error.
void printWarning(const QString& text);
void printError(const QString& text);

/// Lines with their cells padded to line up.
QString inColumns(const QList<QStringList>& rows);

} // namespace parallax::app
