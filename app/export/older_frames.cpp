#include "app/export/older_frames.h"

#include "app/export/figure_export.h"
#include "app/export/zip_archive.h"
#include "core/drawing/svg_file.h"

#include <QDir>
#include <QFile>

namespace parallax::app {
namespace {

constexpr qsizetype startLength = 8192;

QByteArray startOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(startLength) : QByteArray();
}

/// Every format names the program near its start.
bool isOurs(const QString& path)
{
    const bool isZip = formatNamedBy(path, fileFormatTable()) == FileFormat::Pptx;
    // A PDF names its creator in UTF-16.
    const QByteArray start =
        (isZip ? startOfZipEntry(path, "ppt/theme/theme1.xml", startLength) : startOf(path))
            .replace('\0', "");
    return start.contains(embeddedSetupKey) || start.contains("Parallax Lab");
}

} // namespace

OlderFrames olderFramesAfter(const QString& path, const Sequence& sequence)
{
    OlderFrames frames;
    if (!sequence.isSweep || numberedPaths(path, sequence).isEmpty()) {
        return frames;
    }
    for (auto frame = static_cast<int>(sequence.slides.size()); frame < mostFrames; ++frame) {
        if (const QFileInfo file(pathWithSuffix(path, frameSuffix(frame))); file.exists()) {
            (file.isFile() && !file.isSymLink() && isOurs(file.filePath()) ? frames.ours
                                                                           : frames.others)
                .append(file.filePath());
        }
    }
    return frames;
}

} // namespace parallax::app
