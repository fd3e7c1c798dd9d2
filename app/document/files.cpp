#include "app/document/files.h"

#include "app/document/user_error.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QTextStream>

namespace parallax::app {

QString readTextFile(const QString& path, int limitMiB)
{
    QFile file(path);
    if (QFileInfo(path).isDir()) {
        throw BadInput(QObject::tr("It is a folder, not a file."));
    }
    if (!file.open(QIODevice::ReadOnly)) {
        throw BadInput(QObject::tr("It cannot be read: %1.").arg(file.errorString()));
    }
    // A pipe has no size, so the bytes are counted as well.
    const qint64 limit = qint64{limitMiB} * 1024 * 1024;
    const QByteArray bytes = file.size() > limit ? QByteArray() : file.read(limit + 1);
    if (file.size() > limit || bytes.size() > limit) {
        throw BadInput(QObject::tr("It is larger than the limit of %1 MiB.").arg(limitMiB));
    }
    return QTextStream(bytes).readAll();
}

void writeAtomically(const QString& path, const QByteArray& content)
{
    const auto failure = [&](const QString& cause) {
        return QObject::tr("Cannot write %1: %2.").arg(QDir::toNativeSeparators(path), cause);
    };
    const QFileInfo target(path);
    if (target.isDir()) {
        throw BadInput(failure(QObject::tr("it is a folder")));
    }
    if (!target.dir().exists()) {
        throw BadInput(failure(QObject::tr("its folder does not exist")));
    }
    QSaveFile file(path);
    // Qt reports a failed flush only when asked, so a small file on a full disk needs the call.
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() ||
        !file.flush() || !file.commit()) {
        throw UserError(failure(file.errorString()));
    }
}

} // namespace parallax::app
