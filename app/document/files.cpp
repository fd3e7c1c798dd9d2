#include "app/document/files.h"

#include "app/document/user_error.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QTemporaryDir>
#include <QTextStream>

#include <filesystem>

namespace parallax::app {

namespace {

QString cannotWrite(const QString& path, const QString& cause)
{
    return QObject::tr("Cannot write %1: %2.").arg(QDir::toNativeSeparators(path), cause);
}

/// `shownPath` is the one that an error names.
void save(const QString& path, const QString& shownPath, const QByteArray& content)
{
    QSaveFile file(path);
    // Qt reports a failed flush only when asked, so a small file on a full disk needs the call.
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() ||
        !file.flush() || !file.commit()) {
        throw UserError(cannotWrite(shownPath, file.errorString()));
    }
}

} // namespace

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

void checkTarget(const QString& path)
{
    const QFileInfo target(path);
    if (target.isDir()) {
        throw BadInput(cannotWrite(path, QObject::tr("it is a folder")));
    }
    if (!target.dir().exists()) {
        throw BadInput(cannotWrite(path, QObject::tr("its folder does not exist")));
    }
}

void writeAtomically(const QString& path, const QByteArray& content)
{
    checkTarget(path);
    save(path, path, content);
}

void writeAllOrNone(const QDir& folder, const QStringList& names,
                    const std::function<QByteArray(std::size_t index)>& content)
{
    // In the same folder, from where a move cannot run out of room.
    const QTemporaryDir staging(folder.filePath(".parallax-lab-XXXXXX"));
    if (!staging.isValid()) {
        throw UserError(cannotWrite(folder.filePath(names.front()), staging.errorString()));
    }
    std::size_t index = 0;
    for (const QString& name : names) {
        checkTarget(folder.filePath(name));
        save(staging.filePath(name), folder.filePath(name), content(index++));
    }
    for (const QString& name : names) {
        std::error_code error;
        std::filesystem::rename(QFileInfo(staging.filePath(name)).filesystemFilePath(),
                                QFileInfo(folder.filePath(name)).filesystemFilePath(), error);
        if (error) {
            throw UserError(
                cannotWrite(folder.filePath(name), QString::fromLocal8Bit(error.message())));
        }
    }
}

} // namespace parallax::app
