#pragma once

#include <QImage>

#include <optional>

namespace parallax::test {

/// The centre of brightness, in pixels from the top left corner. Empty for a black picture.
std::optional<QPointF> centroidOf(const QImage& image);

/// The share of small patches whose mean colour differs plainly. Antialiasing does not count.
double shareThatDiffers(const QImage& first, const QImage& second);

} // namespace parallax::test
