#pragma once

#include <QStringList>

#include <functional>

namespace parallax::app {

/// To standard output. Throws `UserError` if it cannot be written.
void print(const QString& text);
/// One line each, to standard error.
void printWarning(const QString& text);
void printError(const QString& text);
/// Says why the program ends, to a user with no console too.
void reportFailure(const QString& text);

/// Lines with their cells padded to line up.
QString inColumns(const QList<QStringList>& rows);

/// Reports each tenth of long work in the words of `text`, and lets an interrupt end it cleanly.
std::function<bool(int done, int total)> consoleProgress(const QString& text);

} // namespace parallax::app
