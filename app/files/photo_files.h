#pragma once

#include "core/course/lecture.h"

#include <QImage>
#include <QStringList>

namespace parallax::app {

/// Returns the name filter for a file dialog: "*.mpo *.jps …".
QString photoPatterns();
/// Returns whether `path` has a photograph's extension and is not a PNG with an embedded setup.
bool isPhotoPath(const QString& path);

/// Returns whether `path` has the extension of a calibration.
bool isCalibrationPath(const QString& path);

/// Returns two paths with the left eye's first, if their names say which that is.
QStringList inEyeOrder(QStringList paths);

// The next six functions throw `BadInput`, naming the cause.
/// Opens a stereo photograph from one file, or from a left and a right file.
Photo openPhotoFiles(const QStringList& paths, bool isExchanged = false,
                     std::optional<PairLayout> layout = std::nullopt);
/// Opens the photograph's file afresh, in another layout.
Photo withLayout(const Photo& photo, PairLayout layout);
Photo reloadPhoto(const Photo& photo);
std::array<ColourImage, 2> readFullPictures(const Photo& photo);
std::vector<std::string> readCalibrationFiles(const QStringList& paths);
/// Throws if `path` is one of the photographs that the document uses.
void protectPhotographs(const QString& path, Document document);

QImage imageOf(const ColourImage& image);
/// Encodes a JPEG without chroma subsampling, which would spoil an anaglyph.
QByteArray encodedJpeg(const QImage& image);

/// Decodes one picture from each file, at its full size. Throws `BadInput`.
std::vector<ColourImage> readPictures(const QStringList& paths);

} // namespace parallax::app
