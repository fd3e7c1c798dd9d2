#pragma once

#include "core/text/amount.h"

#include <QString>

namespace parallax::app {

/// Where a number was typed. As constructed, it is the command line or a file.
struct NumberContext {
    Unit bareUnit = units::none; ///< Of a number typed without one.
    QChar groupingMark = ',';    ///< Either mark is decimal, unless it could be this grouping.
};

/// Reads a number and its optional unit into metres, degrees, pixels or a plain ratio. Throws
/// `BadInput`, naming the cause.
double parseNumber(const QString& typed, Measure measure, const NumberContext& context = {});

/// The text in lower case and in plain characters, whatever keyboard or document it came from.
QString normalisedInput(const QString& typed);
/// What a user typed, in quotation marks and short enough for a message.
QString quoted(const QString& typed);

} // namespace parallax::app
