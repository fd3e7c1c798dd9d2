#pragma once

#include "core/figures/route.h"

#include <QStringList>

namespace parallax::test {

/// A figure as an export or the window builds it.
Figure built(const FigureStep& figureStep, const Setup& setup,
             Surroundings surroundings = Surroundings::Slide, glm::dvec2 size = {1280, 720},
             Lens lens = {});
/// Every step of every figure.
std::vector<FigureStep> allFigureSteps();

/// Numbers that are not finite, in the geometry or in the text, and shapes outside the canvas.
QStringList brokenParts(const Figure& figure);
/// Those, and labels that overlap each other or a scene's object, are cut off or were left out.
QStringList faultsOf(const Figure& figure);

/// Every label, a line each, with ordinary spaces.
QString textOf(const Figure& figure);

/// Test data: the column "language", with a row for each.
void addLanguageRows();

} // namespace parallax::test
