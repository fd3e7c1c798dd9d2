#include "core/photo/corners.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace parallax {
namespace {

constexpr int patternReach = 12;

/// Blurs with the weights 1, 4, 6, 4, 1 in both directions. Values near the edges are meaningless.
void blur(Raster<float>& image, std::vector<float>& spare)
{
    for (const std::ptrdiff_t step : {std::ptrdiff_t{1}, std::ptrdiff_t{image.size.x}}) {
        spare.resize(image.values.size());
        const float* old = image.values.data();
        float* blurred = spare.data();
        for (std::ptrdiff_t at = 2 * step; at < std::ssize(spare) - (2 * step); ++at) {
            blurred[at] = (old[at - (2 * step)] + old[at + (2 * step)] +
                           (4 * (old[at - step] + old[at + step])) + (6 * old[at])) /
                          16;
        }
        std::swap(image.values, spare);
    }
}

/// Returns a score that is high where the picture changes in every direction: the harmonic mean of
/// the structure tensor's eigenvalues.
Raster<float> cornerStrengths(const GreyImage& image, std::vector<float>& spare)
{
    std::array products{Raster<float>(image.size), Raster<float>(image.size),
                        Raster<float>(image.size)};
    float* xx = products[0].values.data();
    float* yy = products[1].values.data();
    float* xy = products[2].values.data();
    const std::uint8_t* grey = image.values.data();
    const std::ptrdiff_t width = image.size.x;
    const std::ptrdiff_t count = std::ssize(image.values);
    for (std::ptrdiff_t at = width; at < count - width; ++at) {
        xx[at] = static_cast<float>(grey[at + 1] - grey[at - 1]);
    }
    for (std::ptrdiff_t at = width; at < count - width; ++at) {
        yy[at] = static_cast<float>(grey[at + width] - grey[at - width]);
    }
    for (std::ptrdiff_t at = 0; at < count; ++at) {
        xy[at] = xx[at] * yy[at];
        xx[at] *= xx[at];
        yy[at] *= yy[at];
    }
    for (Raster<float>& product : products) {
        blur(product, spare);
    }
    for (std::size_t at = 0; at < image.values.size(); ++at) {
        float& across = products[0].values[at];
        const float down = products[1].values[at];
        const float both = products[2].values[at];
        across = ((across * down) - (both * both)) / (across + down + 1);
    }
    return std::move(products[0]);
}

/// Returns the offsets of the pixels that a pattern compares. They are denser near the middle.
std::vector<std::ptrdiff_t> patternOffsets(int width)
{
    std::minstd_rand random; // NOLINT(bugprone-random-generator-seed): every pattern must be alike.
    const auto part = [&] { return static_cast<int>(random() % (patternReach + 1)); };
    std::vector<std::ptrdiff_t> offsets(512);
    for (std::ptrdiff_t& offset : offsets) {
        const std::array parts{part(), part(), part(), part()};
        offset = (std::ptrdiff_t{parts[0] - parts[1]} * width) + parts[2] - parts[3];
    }
    return offsets;
}

} // namespace

std::vector<Corner> cornersOf(const GreyImage& image, int cellSide)
{
    constexpr float weakest = 4;
    constexpr int margin = patternReach + 2;
    std::vector<float> spare;
    Raster<float> strengths = cornerStrengths(image, spare);
    Raster<Corner> cells((image.size / cellSide) + 1, {{}, weakest, {}});
    const std::ptrdiff_t width = image.size.x;
    for (int y = margin; y < image.size.y - margin; ++y) {
        for (int x = margin; x < image.size.x - margin; ++x) {
            const float* at = &strengths.at(x, y);
            if (*at >= std::max(std::max(std::max(at[-1], at[1]), std::max(at[-width], at[width])),
                                weakest)) {
                Corner& best = cells.at(x / cellSide, y / cellSide);
                best = *at > best.strength ? Corner{{x, y}, *at, {}} : best;
            }
        }
    }
    std::erase_if(cells.values, [](const Corner& corner) { return corner.strength <= weakest; });

    Raster<float> smooth = std::move(strengths); // Its memory serves again.
    std::ranges::copy(image.values, smooth.values.begin());
    blur(smooth, spare);
    const std::vector<std::ptrdiff_t> offsets = patternOffsets(image.size.x);
    for (Corner& corner : cells.values) {
        const float* centre = &smooth.at(corner.place.x, corner.place.y);
        const std::ptrdiff_t* pair = offsets.data();
        for (std::uint64_t& word : corner.pattern) {
            std::uint64_t bits = 0;
            for (int bit = 0; bit < 64; ++bit, pair += 2) {
                bits = (2 * bits) + (centre[pair[0]] < centre[pair[1]] ? 1 : 0);
            }
            word = bits;
        }
    }
    return std::move(cells.values);
}

} // namespace parallax
