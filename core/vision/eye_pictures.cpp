#include "core/vision/eye_pictures.h"

#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <cmath>

namespace parallax {
namespace {

std::uint8_t encodedLight(float light)
{
    constexpr int steps = 8192;
    static const std::vector<std::uint8_t> table = [] {
        std::vector<std::uint8_t> codes;
        for (int step = 0; step <= steps; ++step) {
            codes.push_back(static_cast<std::uint8_t>(std::lround(
                255 * glm::convertLinearToSRGB(glm::dvec3(step) / double{steps}, 2.4).x)));
        }
        return codes;
    }();
    return table[(static_cast<std::size_t>(std::clamp(light, 0.0F, 1.0F) * 2 * steps) + 1) / 2];
}

/// Returns the colour of a screen pixel that both eyes' pictures share.
glm::u8vec4 sharedPixel(const StereoViewSpec& view, glm::ivec2 pixel, std::uint8_t left,
                        std::uint8_t right)
{
    if (view.isInterleaved()) {
        const glm::ivec2 weaving = view.weave * pixel;
        return {glm::u8vec3((weaving.x + weaving.y) % 2 == 0 ? left : right), 255};
    }
    if (view.view == StereoView::AnaglyphGreenMagenta) {
        return {right, left, right, 255};
    }
    return {left, view.view == StereoView::AnaglyphAmberBlue ? left : right, right, 255};
}

/// Averages neighbouring pixels in linear light, which keeps the centre of each dot in its place.
Raster<float> squeezed(const Raster<float>& picture, glm::ivec2 factor)
{
    Raster<float> small(picture.size / factor);
    for (int y = 0; y < small.size.y * factor.y; ++y) {
        for (int x = 0; x < small.size.x * factor.x; ++x) {
            small.at(x / factor.x, y / factor.y) +=
                picture.at(x, y) / static_cast<float>(factor.x * factor.y);
        }
    }
    return small;
}

} // namespace

double ViewingSetup::pixelsFor(double degrees) const
{
    return 2 * distance * std::tan(glm::radians(degrees) / 2) / pixelSize;
}

double ViewingSetup::degreesFor(double pixels) const
{
    return glm::degrees(2 * std::atan(pixels * pixelSize / 2 / distance));
}

glm::ivec2 ViewingSetup::eyeSizeIn(glm::ivec2 canvas) const
{
    if (isOverlaid()) {
        // A squeezed view fills the screen, and so shares it with the words and the buttons.
        const glm::dvec2 room =
            glm::dvec2(canvas) * (specOf(view).isSqueezed
                                      ? glm::dvec2(1, 0.6)
                                      : glm::dvec2(1, view == StereoView::TopBottom ? 0.46 : 1));
        return glm::max(glm::ivec2(glm::min(room, glm::dvec2(pixelsFor(24), pixelsFor(12)))), 16);
    }
    // The stimulus's own parallax comes on top of the distance between the pictures.
    const double widest =
        (view == StereoView::CrossEyed ? 0.07 : 0.85 * widestParallax) / pixelSize;
    return glm::ivec2(std::max(16, std::min({canvas.x / 2, canvas.y, static_cast<int>(widest)})));
}

std::span<const StereoView> viewsForExperiments()
{
    using enum StereoView;
    static constexpr std::array views{AnaglyphRedCyan,
                                      AnaglyphGreenMagenta,
                                      AnaglyphAmberBlue,
                                      SideBySide,
                                      CrossEyed,
                                      SideBySideHalf,
                                      TopBottom,
                                      TopBottomHalf,
                                      Rows,
                                      Columns,
                                      Checkerboard};
    return views;
}

ColourImage combined(const EyePictures& pictures, const ViewingSetup& viewing, glm::ivec2 canvas)
{
    const StereoViewSpec& view = specOf(viewing.view);

    const bool isReversed = viewing.swapsEyes != (viewing.view == StereoView::CrossEyed);
    const glm::ivec2 factor = view.isSqueezed ? view.grid : glm::ivec2(1);
    const Raster<float> first = squeezed(pictures.at(isReversed ? 1 : 0), factor);
    const Raster<float> second = squeezed(pictures.at(isReversed ? 0 : 1), factor);
    // Each picture is in the middle of its cell. Pictures that the eyes fuse unaided touch.
    const glm::ivec2 cell = viewing.isOverlaid() ? canvas / view.grid : first.size;
    const glm::ivec2 toSecond = cell * (view.grid - 1);
    const glm::ivec2 corner = (canvas - toSecond - first.size) / 2;
    ColourImage image(canvas, {0, 0, 0, 255});
    const auto put = [&](glm::ivec2 pixel, glm::u8vec4 colour) {
        if (image.contains(pixel.x, pixel.y)) {
            image.at(pixel.x, pixel.y) = colour;
        }
    };
    for (int y = 0; y < first.size.y; ++y) {
        for (int x = 0; x < first.size.x; ++x) {
            const glm::ivec2 pixel = corner + glm::ivec2(x, y);
            const std::uint8_t one = encodedLight(first.at(x, y));
            const std::uint8_t other = encodedLight(second.at(x, y));
            if (view.pictures.size() == 1) {
                put(pixel, sharedPixel(view, pixel, one, other));
            } else {
                put(pixel, {one, one, one, 255});
                put(pixel + toSecond, {other, other, other, 255});
            }
        }
    }
    return image;
}

double displayable(double light)
{
    return glm::convertSRGBToLinear(glm::dvec3(encodedLight(static_cast<float>(light)) / 255.0)).x;
}

} // namespace parallax
