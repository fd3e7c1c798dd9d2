#pragma once

#include "core/exercise/exercise.h"

namespace parallax {

/// Numbered variants, each with one exercise of every chosen kind.
struct Worksheet {
    std::uint32_t seed = 1;
    std::uint32_t variantCount = 1;
    std::vector<const ExerciseKind*> kinds;
    bool isKey = false; ///< It has the answers and the working, in place of room to write.

    /// Variants count from 1.
    [[nodiscard]] Message headingOf(std::uint32_t variant) const;
};

/// A4, at 96 units to the inch.
inline constexpr glm::dvec2 worksheetPage{793.7, 1122.5};

/// The figure beside an exercise. Unless it `isSolved`, it gives no number and no mistake away.
Figure buildExerciseFigure(const Exercise& exercise, bool isSolved, const Typesetter& type,
                           const Ticker& ticker);

/// One variant's pages.
std::vector<Figure> buildWorksheetPages(const Worksheet& sheet, std::uint32_t variant,
                                        const Typesetter& type, const Ticker& ticker);

} // namespace parallax
