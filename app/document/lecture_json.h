#pragma once

#include "core/lecture/lecture.h"

#include <QDir>
#include <QJsonArray>

namespace parallax::app {

inline constexpr int mostSlides = 1000;
inline constexpr int mostOptions = 6;

// In characters.
inline constexpr int longestTitle = 120;
inline constexpr int longestText = 1000;
inline constexpr int longestNotes = 20'000;

/// Text as every format can hold it: composed, with plain line feeds and no control characters.
/// Throws `BadInput`, naming it as `what`, past the limit.
std::string cleanText(QString typed, const QString& what, int longest);

/// Is given each text that a reader sees, and returns it in the reader's language.
using Translation = std::function<QString(const QString&)>;

/// Throws `BadInput`, naming the slide.
Lecture lectureFromJson(const QJsonValue& json, const QDir& folder,
                        const Translation& translate = {});
QJsonArray lectureToJson(const Lecture& lecture, const std::optional<QDir>& folder);

} // namespace parallax::app
