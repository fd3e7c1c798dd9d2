#include "app/files/photo_files.h"

#include "app/files/disk.h"
#include "app/files/embedded_setup.h"
#include "app/files/heif_pictures.h"
#include "app/language/errors.h"
#include "app/language/language.h"
#include "core/drawing/svg_file.h"
#include "core/input/photo_names.h"
#include "core/input/photo_reading.h"
#include "core/input/screenshot_reading.h"
#include "core/photo/heif_parts.h"
#include "core/photo/in_parallel.h"
#include "core/photo/jpeg_parts.h"
#include "core/scene/photo_scene.h"

#include <QBuffer>
#include <QColorSpace>
#include <QDir>
#include <QFileInfo>
#include <QImageReader>

#include <algorithm>

namespace parallax::app {
namespace {

QStringList photoSuffixes()
{
    return {"mpo",  "jps", "pns", "heic", "heif", "jpg",
            "jpeg", "png", "tif", "tiff", "webp", "bmp"};
}

BadInput cannotRead(const QString& path, const BadInput& cause)
{
    return badInput(
        QObject::tr("Cannot open %1. %2").arg(QDir::toNativeSeparators(path), reasonOf(cause)));
}

/// Calls `use` with a reader for `bytes`. The core applies the orientation of a JPEG or PNG itself,
/// so Qt is asked to rotate only the other formats.
template <typename Use> auto withReader(std::string_view bytes, Use use)
{
    QByteArray shared = QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size()));
    QBuffer buffer(&shared);
    // Qt loads every one of its plugins unless it is told the format.
    QByteArray format = isJpeg(bytes) ? "jpeg" : "";
    format = isPng(bytes) ? "png" : format;
    QImageReader reader(&buffer, format);
    reader.setAutoTransform(format.isEmpty());
    return use(reader, reader.autoTransform() && reader.transformation().testFlag(
                                                     QImageIOHandler::TransformationRotate90));
}

std::optional<glm::ivec2> sizeOfPicture(const NamedBytes& file)
{
    return isHeif(file.bytes)
               ? sizeOfHeifPicture(file)
               : withReader(file.bytes, [](const QImageReader& reader, bool isTurned) {
                     const QSize size = isTurned ? reader.size().transposed() : reader.size();
                     return size.isEmpty() ? std::nullopt
                                           : std::optional(glm::ivec2(size.width(), size.height()));
                 });
}

std::optional<ColourImage> decodePicture(const NamedBytes& file, glm::ivec2 size)
{
    const QSize wanted(size.x, size.y);
    // Qt decodes most pictures straight into this memory, which saves a copy.
    ColourImage pixels(size);
    QImage image(&pixels.values.front().r, size.x, size.y, QImage::Format_RGB32);
    if (isHeif(file.bytes)) {
        image = decodedHeifPicture(file).scaled(wanted, Qt::IgnoreAspectRatio,
                                                Qt::SmoothTransformation);
    } else if (!withReader(file.bytes, [&](QImageReader& reader, bool isTurned) {
                   // With a scaled size, a JPEG is reduced as it is decoded, and is never in memory
                   // whole.
                   reader.setScaledSize(isTurned ? wanted.transposed() : wanted);
                   reader.setQuality(100);
                   return reader.read(&image);
               })) {
        return std::nullopt;
    }
    if (image.size() != wanted) {
        return std::nullopt;
    }
    if (image.format() != QImage::Format_ARGB32) {
        image.convertTo(QImage::Format_RGB32);
    }
    if (image.colorSpace().isValid()) {
        image.convertToColorSpace(QColorSpace::SRgb);
    }
    const auto* decoded = reinterpret_cast<const QRgb*>(image.constBits());
    std::transform(decoded, decoded + pixels.values.size(), pixels.values.begin(), [](QRgb colour) {
        return glm::u8vec4(qRed(colour), qGreen(colour), qBlue(colour), 255);
    });
    return pixels;
}

template <typename Read>
std::invoke_result_t<Read, Photo, std::span<const NamedBytes>, PictureDecoder>
withBytesOf(const Photo& photo, Read read)
{
    constexpr int mostMiB = 8 * mostMegapixels; // 16-bit RGBA takes 8 bytes a pixel.
    QImageReader::setAllocationLimit(mostMiB);
    QList<QByteArray> contents;
    std::vector<NamedBytes> files;
    for (const PhotoFile& file : photo.files) {
        try {
            contents.append(file.data ? bytesAt(*file.data)
                                      : readBytes(toQString(file.path), photoLimitMiB));
        } catch (const BadInput& error) {
            throw cannotRead(toQString(file.path), error);
        }
        files.push_back(
            {file.name(),
             {contents.last().constData(), static_cast<std::size_t>(contents.last().size())}});
    }
    return read(photo, files, PictureDecoder{sizeOfPicture, decodePicture});
}

} // namespace

QString photoPatterns()
{
    return "*." + photoSuffixes().join(" *.");
}

bool isPhotoPath(const QString& path)
{
    return photoSuffixes().contains(QFileInfo(path).suffix().toLower()) &&
           (!isExportedPicture(path) ||
            (QImageReader(path).canRead() && QImageReader(path).text(embeddedSetupKey).isEmpty()));
}

bool isCalibrationPath(const QString& path)
{
    return QStringList{"txt", "yml", "yaml", "xml"}.contains(QFileInfo(path).suffix().toLower());
}

QStringList inEyeOrder(QStringList paths)
{
    const auto nameOf = [](const QString& path) {
        return QFileInfo(path).fileName().toStdString();
    };
    if (paths.size() == 2 && namesSayLeftFirst(nameOf(paths[0]), nameOf(paths[1])) == false) {
        paths.swapItemsAt(0, 1);
    }
    return paths;
}

Photo withLayout(const Photo& photo, PairLayout layout)
{
    return withBytesOf({.files = photo.files, .isExchanged = photo.isExchanged},
                       [layout](const auto&... all) { return openedPhoto(all..., layout); });
}

Photo openPhotoFiles(const QStringList& paths, bool isExchanged, std::optional<PairLayout> layout)
{
    Photo photo{.isExchanged = isExchanged};
    for (const QString& path : paths) {
        const QFileInfo file(path);
        photo.files.push_back(
            {(file.exists() ? file.canonicalFilePath() : file.absoluteFilePath()).toStdString()});
    }
    return withBytesOf(photo, [layout](const auto&... all) { return openedPhoto(all..., layout); });
}

Photo reloadPhoto(const Photo& photo)
{
    return withBytesOf(photo, reloadedPhoto);
}

std::array<ColourImage, 2> readFullPictures(const Photo& photo)
{
    if (!photo.files.empty() && photo.files.front().isWithheld()) {
        throw BadInput(withheldPhotograph());
    }
    return photo.files.empty() ? photo.pair()->pictures() : withBytesOf(photo, fullPicturesOf);
}

std::vector<ColourImage> readPictures(const QStringList& paths)
{
    checkPictureCount(static_cast<std::size_t>(paths.size()));
    Photo photo;
    for (const QString& path : paths) {
        photo.files.push_back({path.toStdString()});
    }
    return withBytesOf(
        photo, [](const Photo&, std::span<const NamedBytes> files, const PictureDecoder& decoder) {
            std::vector<ColourImage> pictures(files.size());
            inParallel(static_cast<int>(files.size()), [&](int index) {
                pictures[static_cast<std::size_t>(index)] =
                    wholePictureOf(files[static_cast<std::size_t>(index)], decoder);
            });
            return pictures;
        });
}

std::vector<std::string> readCalibrationFiles(const QStringList& paths)
{
    std::vector<std::string> texts;
    for (const QString& path : paths) {
        try {
            texts.push_back(readTextFile(path, 1).toStdString());
        } catch (const BadInput& error) {
            throw cannotRead(path, error);
        }
    }
    return texts;
}

void protectPhotographs(const QString& path, Document document)
{
    for (const Setup* setup : setupsIn(document)) {
        for (const PhotoFile& file : setup->scene.photo.files) {
            if (isSameFile(path, toQString(file.path))) {
                throw badInput(QObject::tr("%1 is an original photograph, which is never written "
                                           "over. Choose another name.")
                                   .arg(QDir::toNativeSeparators(path)));
            }
        }
    }
}

QImage imageOf(const ColourImage& image)
{
    return QImage(&image.values.front().r, image.size.x, image.size.y, QImage::Format_RGBX8888)
        .convertToFormat(QImage::Format_RGB32);
}

QByteArray encodedJpeg(const QImage& image)
{
    constexpr int quality = 95; // Above 90, Qt does not subsample the chroma.
    QBuffer buffer;
    if (!image.save(&buffer, "jpeg", quality)) {
        throw failure(QObject::tr("There is not enough memory for a picture of that size."));
    }
    return buffer.data();
}

} // namespace parallax::app
