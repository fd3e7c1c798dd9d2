#pragma once

#include "core/scene/model.h"

#include <QIODevice>

#include <optional>

namespace parallax::app {

// How the importing process answers. The model goes to standard output. On standard error, each
// line starts with one of these marks, and other lines are ignored.
inline constexpr auto progressMark = "progress:"; ///< Then a number from 0 to 1.
inline constexpr auto warningMark = "warning:";
inline constexpr auto refusalMark = "refusal:";

void writeModel(QIODevice& device, const ModelData& model);
/// Empty if the device holds less than a whole model.
std::optional<ModelData> readModel(QIODevice& device);

} // namespace parallax::app
