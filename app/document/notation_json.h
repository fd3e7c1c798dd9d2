#pragma once

#include "core/text/notation.h"

#include <QJsonObject>

namespace parallax::app {

QJsonObject notationToJson(const Notation& notation);
/// Throws `BadInput`.
Notation notationFromJson(const QJsonObject& json);

/// A symbol as typed or pasted, without the spaces and invisible marks round it.
std::string cleanSymbol(const QString& typed);

} // namespace parallax::app
