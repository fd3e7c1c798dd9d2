#pragma once

#include "core/scene/setup.h"

#include <QByteArray>
#include <QDir>
#include <QString>

namespace parallax::app {

inline constexpr int formatVersion = 1;
inline constexpr int fileLimitMiB = 64;

/// A setup being merged from defaults, preset, file and command line, and not yet checked whole.
struct SetupDraft {
    Setup setup;
    bool hasObjects = false; ///< Without them, the scene is laid out for the final parameters.

    /// Lays what a `.parallax` text in `folder` holds over the draft. A model is named, not loaded.
    /// Throws `BadInput`.
    void merge(const QString& text, const QDir& folder = {});
    /// The same from a file, or from an exported picture. Errors name it.
    void mergeFile(const QString& path);
    /// Throws `BadInput` if the merged values do not go together.
    [[nodiscard]] Setup finished() const;
};

/// A file over the defaults. Throws `BadInput`.
Setup loadSetup(const QString& path);
/// The content of a `.parallax` file in `folder`, with every key.
QByteArray serialised(const Setup& setup, const QDir& folder = {});

} // namespace parallax::app
