#pragma once

#include <QByteArray>
#include <QString>

namespace parallax::app {

/// A whole text file of at most `limitMiB`. Throws `BadInput`.
QString readTextFile(const QString& path, int limitMiB);

/// Writes all of `content` or nothing: a failure keeps an existing file. Throws `UserError`.
void writeAtomically(const QString& path, const QByteArray& content);

} // namespace parallax::app
