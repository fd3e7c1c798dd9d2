#include "app/document/setup_file.h"

#include "app/document/embedded_setup.h"
#include "app/document/files.h"
#include "app/document/json_reading.h"
#include "app/document/lecture_json.h"
#include "app/document/user_error.h"

#include <QJsonDocument>

namespace parallax::app {

namespace {

constexpr auto formatName = "parallax-lab";

void checkHeader(const QJsonObject& root)
{
    if (root["format"] != formatName) {
        throw BadInput(QObject::tr("It is not a Parallax Lab file: it lacks \"format\": \"%1\".")
                           .arg(formatName));
    }
    const double version = root["version"].toDouble();
    if (version > formatVersion) {
        throw BadInput(QObject::tr("It has format version %1, from a newer Parallax Lab; this one "
                                   "reads up to version %2. Update the program to open it.")
                           .arg(version)
                           .arg(formatVersion));
    }
    if (version < 1) {
        throw BadInput(
            QObject::tr("It lacks a valid version. Write \"version\": %1.").arg(formatVersion));
    }
}

BadInput cannotOpen(const QString& path, const BadInput& cause)
{
    return BadInput(
        QObject::tr("Cannot open %1. %2").arg(QDir::toNativeSeparators(path), cause.message()));
}

} // namespace

void WorkDraft::mergeText(const QString& text, const QDir& folder)
{
    const QJsonObject root = parseJsonObject(text);
    checkHeader(root);
    merge(root, folder, {"format", "version", "slides"});
    if (root.contains("slides")) {
        slides = lectureFromJson(root["slides"], folder);
    }
}

void WorkDraft::mergeFile(const QString& path)
{
    try {
        mergeText((isExportedPicture(path) ? readEmbeddedSetup : readTextFile)(path, fileLimitMiB),
                  QFileInfo(path).dir());
    } catch (const BadInput& error) {
        throw cannotOpen(path, error);
    }
}

Work loadWork(const QString& path)
{
    WorkDraft draft;
    draft.mergeFile(path);
    try {
        return {draft.finished(), std::move(draft.slides)};
    } catch (const BadInput& error) {
        throw cannotOpen(path, error);
    }
}

QByteArray serialised(const Work& work, const std::optional<QDir>& folder)
{
    QJsonObject root = setupToJson(work.setup, folder);
    root["format"] = formatName;
    root["version"] = formatVersion;
    root["slides"] = lectureToJson(work.slides, folder);
    // Indentation is most of a long lecture's size.
    for (const auto style : {QJsonDocument::Indented, QJsonDocument::Compact}) {
        if (QByteArray content = QJsonDocument(root).toJson(style);
            content.size() <= qsizetype{fileLimitMiB} * 1024 * 1024) {
            return content;
        }
    }
    throw UserError(
        QObject::tr("The file would be larger than the limit of %1 MiB. Delete some slides.")
            .arg(fileLimitMiB));
}

} // namespace parallax::app
