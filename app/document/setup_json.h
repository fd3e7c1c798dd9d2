#pragma once

#include "core/scene/setup.h"

#include <QDir>
#include <QJsonObject>

namespace parallax::app {

/// A setup being merged from defaults, preset, file and command line, and not yet checked whole.
struct SetupDraft {
    Setup setup;
    bool hasObjects = false; ///< Without them, the scene is laid out for the final parameters.

    /// Lays the keys of a file in `folder` over the draft, and refuses any others but `keys`. A
    /// model is named, not loaded. Throws `BadInput`.
    void merge(const QJsonObject& root, const QDir& folder, QStringList keys = {});
    /// Throws `BadInput` if the merged values do not go together.
    [[nodiscard]] Setup finished() const;
};

/// With every key. A model's path is relative to `folder`, if there is one.
QJsonObject setupToJson(const Setup& setup, const std::optional<QDir>& folder);

} // namespace parallax::app
