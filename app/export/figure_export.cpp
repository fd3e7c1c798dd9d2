#include "app/export/figure_export.h"

#include "app/document/files.h"
#include "app/document/setup_file.h"
#include "app/document/user_error.h"
#include "app/export/movie_file.h"
#include "app/export/painted_files.h"
#include "app/export/pptx_file.h"
#include "app/export/tikz_file.h"

#include <QFileInfo>

namespace parallax::app {
namespace {

bool isMovie(FileFormat format)
{
    return format == FileFormat::Gif || format == FileFormat::Mp4;
}

QByteArray asFile(FileFormat format, const Page& page, const ExportOptions& options,
                  const QByteArray& setupText)
{
    switch (format) {
    case FileFormat::Svg:
        return asSvg(page, options, setupText);
    case FileFormat::Png:
        return encodedPng(asImage(page, options, setupText));
    case FileFormat::Tikz:
        return asTikz(page, options);
    case FileFormat::Pptx:
        return asPptx({page}, options);
    default:
        return asPdf({page}, options);
    }
}

} // namespace

QStringList exportSuffixes()
{
    return {"svg", "pdf", "png", "tex", "pptx", "gif", "mp4"};
}

FileFormat formatFor(const QString& path, const Sequence& sequence)
{
    const qsizetype index = exportSuffixes().indexOf(QFileInfo(path).suffix().toLower());
    if (index < 0) {
        throw BadInput(QObject::tr("Cannot tell a format from the name %1. End it in one of: %2.")
                           .arg(path, "." + exportSuffixes().join(", .")));
    }
    const auto format = static_cast<FileFormat>(index);
    if (sequence.isDeck && format != FileFormat::Pdf && format != FileFormat::Pptx) {
        throw BadInput(
            QObject::tr("A deck is one PDF or PPTX: end the name %1 in .pdf or .pptx.").arg(path));
    }
    if (isMovie(format) && sequence.slides.size() < 2) {
        throw BadInput(
            QObject::tr("GIF and MP4 are for a sweep. Add one, such as --sweep z_far=4:20."));
    }
    return format;
}

QStringList numberedPaths(const QString& path, const Sequence& sequence)
{
    QStringList paths;
    if (sequence.slides.size() > 1 && !sequence.isDeck && !isMovie(formatFor(path, sequence))) {
        const QFileInfo target(path);
        for (const Slide& slide : sequence.slides) {
            paths.append(target.dir().filePath(target.completeBaseName() + slide.suffix + "." +
                                               target.suffix()));
        }
    }
    return paths;
}

int exportSequence(const QString& path, const Sequence& sequence, const ExportOptions& options,
                   const ExportProgress& progress)
{
    const FileFormat format = formatFor(path, sequence);
    checkTarget(path);
    // Each slide is laid out, and then written.
    const int total = 2 * static_cast<int>(sequence.slides.size());
    int done = 0;
    const auto check = [&] {
        if (progress && !progress(std::min(done, total), total)) {
            throw ExportCancelled();
        }
    };
    const auto advance = [&] {
        check();
        ++done;
    };
    std::vector<Page> pages = layOutPages(sequence.slides, options, advance);
    if (format == FileFormat::Pdf) {
        std::ranges::move(notesPagesOf(sequence.lecture, options), std::back_inserter(pages));
    }
    if (isMovie(format)) {
        writeAtomically(path, asMovie(pages, options, format == FileFormat::Gif, advance, check));
        return 1;
    }
    if (sequence.isDeck) {
        writeAtomically(path, format == FileFormat::Pdf ? asPdf(pages, options, advance)
                                                        : asPptx(pages, options, advance));
        return 1;
    }
    const QFileInfo target(path);
    const auto content = [&](std::size_t index) {
        advance();
        return asFile(format, pages[index], options,
                      serialised({sequence.slides[index].setup}, target.dir()));
    };
    if (pages.size() == 1) {
        writeAtomically(path, content(0));
        return 1;
    }
    QStringList names;
    for (const QString& numbered : numberedPaths(path, sequence)) {
        names.append(QFileInfo(numbered).fileName());
    }
    writeAllOrNone(target.dir(), names, content);
    return static_cast<int>(names.size());
}

} // namespace parallax::app
