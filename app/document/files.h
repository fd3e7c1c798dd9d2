#pragma once

#include <QByteArray>
#include <QDir>
#include <QString>

#include <functional>

namespace parallax::app {

/// A whole text file of at most `limitMiB`. Throws `BadInput`.
QString readTextFile(const QString& path, int limitMiB);

/// Throws `BadInput` if no file can have that path.
void checkTarget(const QString& path);
/// Writes all of `content` or nothing: a failure keeps an existing file. Throws `UserError`.
void writeAtomically(const QString& path, const QByteArray& content);
/// The same for several files in one folder, none of which appears until all have been written.
/// `content` makes each in turn, and may throw.
void writeAllOrNone(const QDir& folder, const QStringList& names,
                    const std::function<QByteArray(std::size_t index)>& content);

} // namespace parallax::app
