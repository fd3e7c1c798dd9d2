#include "core/scene/stereo_view.h"

#include <glm/common.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>

namespace parallax {
namespace {

glm::mat3 fromRows(const glm::vec3& red, const glm::vec3& green, const glm::vec3& blue)
{
    return glm::transpose(glm::mat3(red, green, blue));
}

/// Eric Dubois's least-squares matrices for red/cyan glasses.
ColourMix duboisRedCyan()
{
    return {fromRows({.437, .449, .164}, {-.062, -.062, -.024}, {-.048, -.050, -.017}),
            fromRows({-.011, -.032, -.007}, {.377, .761, .009}, {-.026, -.093, 1.234})};
}

} // namespace

std::span<const StereoViewSpec> stereoViewTable()
{
    using enum StereoView;
    static const ColourMix leftOnly{glm::mat3(1), glm::mat3(0)};
    static const ColourMix rightOnly{glm::mat3(0), glm::mat3(1)};
    static const std::vector<StereoViewSpec> table{
        {"anaglyph-red-cyan", AnaglyphRedCyan, phrase("Anaglyph, red/cyan"), {duboisRedCyan()}},
        {"side-by-side", SideBySide, phrase("Side by side"), {leftOnly, rightOnly}},
        {"left", Left, phrase("Left eye"), {leftOnly}},
        {"right", Right, phrase("Right eye"), {rightOnly}},
    };
    return table;
}

const StereoViewSpec& specOf(StereoView view)
{
    return *std::ranges::find(stereoViewTable(), view, &StereoViewSpec::view);
}

std::vector<Rect> pictureFrames(StereoView view, glm::ivec2 size, double aspect)
{
    const std::size_t count = specOf(view).pictures.size();
    const glm::dvec2 cell(std::floor(size.x / static_cast<double>(count)), size.y);
    const glm::dvec2 fitted =
        glm::max(glm::round(glm::min(cell, glm::dvec2(cell.y * aspect, cell.x / aspect))), 1.0);
    const Point inset = glm::floor((cell - fitted) / 2.0);
    std::vector<Rect> frames;
    frames.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        frames.push_back(Rect::at(inset + Point(cell.x * static_cast<double>(index), 0), fitted));
    }
    return frames;
}

} // namespace parallax
