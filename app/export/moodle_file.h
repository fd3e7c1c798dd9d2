#pragma once

#include "core/exercise/worksheet.h"

#include <QByteArray>

namespace parallax::app {

/// A question bank with a category for each part of each kind, and in it a question for each
/// variant. Every known slip has its diagnosis as feedback. `progress` is called before each
/// exercise, and may throw.
QByteArray asMoodleXml(const Worksheet& sheet, const Typesetter& type,
                       const std::function<void()>& progress);

} // namespace parallax::app
