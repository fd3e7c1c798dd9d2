#pragma once

#include "core/figure/figure.h"

#include <QStringList>

namespace parallax::test {

/// Numbers that are not finite, in the geometry or in the text, and shapes outside the canvas.
QStringList brokenParts(const Figure& figure);
/// Those, and labels that overlap, are cut off or were left out.
QStringList faultsOf(const Figure& figure);

/// Every label, a line each, with ordinary spaces.
QString textOf(const Figure& figure);

} // namespace parallax::test
