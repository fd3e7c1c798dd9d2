#pragma once

#include <QString>

namespace parallax::app {

// An exported SVG or PNG carries its `.parallax` text, in base 64, which no editor reflows.

/// The key of the PNG's text, and the id of the SVG's metadata element.
inline constexpr auto embeddedSetupKey = "parallax-lab";

QByteArray svgMetadataOf(const QByteArray& setupText);

/// By its extension.
bool isExportedPicture(const QString& path);
/// Throws `BadInput` if the file has none.
QString readEmbeddedSetup(const QString& path, int limitMiB);

} // namespace parallax::app
