#pragma once

#include "app/document/setup_json.h"
#include "core/lecture/lecture.h"

namespace parallax::app {

inline constexpr int formatVersion = 1;
inline constexpr int fileLimitMiB = 64;

/// A draft that whole files are laid over. Both functions throw `BadInput`.
struct WorkDraft : SetupDraft {
    Lecture slides;

    void mergeText(const QString& text, const QDir& folder = {});
    /// A `.parallax` file, or an exported picture. Errors name it.
    void mergeFile(const QString& path);
};

/// A file over the defaults. Throws `BadInput`.
Work loadWork(const QString& path);

/// The content of a `.parallax` file in `folder`, with every key. Throws `UserError` if it could
/// not be opened again.
QByteArray serialised(const Work& work, const std::optional<QDir>& folder = {});

} // namespace parallax::app
