#include "core/photo/detail_matches.h"

#include "core/photo/corners.h"
#include "core/photo/in_parallel.h"

#include <algorithm>
#include <cmath>

namespace parallax {
namespace {

/// Pairs each left corner with the right one that is most like it, unless another is nearly as
/// like.
std::vector<DetailMatch> pairedCorners(const std::vector<Corner>& left,
                                       const std::vector<Corner>& right, int rowReach)
{
    constexpr int largestDifference = 64;
    std::vector<BitPattern> patterns(right.size());
    std::ranges::transform(right, patterns.begin(), &Corner::pattern);
    BitPatterns theirs(patterns);
    std::vector<DetailMatch> matches;
    for (const Corner& own : left) {
        const std::vector<std::uint64_t>& differences = theirs.differencesFrom(own.pattern);
        const Corner* best = nullptr;
        int least = 256;
        int next = 256;
        for (std::size_t index = 0; index < right.size(); ++index) {
            const Corner& other = right[index];
            if (const auto difference = static_cast<int>(differences[index]);
                difference < next && std::abs(own.place.y - other.place.y) <= rowReach) {
                next = std::max(least, difference);
                best = difference < least ? &other : best;
                least = std::min(least, difference);
            }
        }
        if (best != nullptr && least <= largestDifference && 5 * least < 4 * next) {
            matches.push_back({own.place, best->place});
        }
    }
    return matches;
}

/// Returns the usual angle, in radians, by which lines in the right picture must be turned to run
/// as they do in the left one.
double turnBetween(const std::vector<DetailMatch>& matches)
{
    std::vector<double> angles{0};
    for (std::size_t index = 0; index < matches.size(); ++index) {
        const DetailMatch& other = matches[(index * 37 + 11) % matches.size()];
        const glm::dvec2 left = other.left - matches[index].left;
        const glm::dvec2 right = other.right - matches[index].right;
        angles.push_back(
            std::atan2((right.x * left.y) - (right.y * left.x), glm::dot(left, right)));
    }
    const auto middle = angles.begin() + (std::ssize(angles) / 2);
    std::ranges::nth_element(angles, middle);
    // Differences of depth alone tilt lines a little.
    return std::abs(*middle) < glm::radians(2.0) ? 0 : *middle;
}

constexpr int patchSide = 12;
using Patch = std::array<float, std::size_t{patchSide} * patchSide>;
constexpr double patchMiddle = (patchSide - 1) / 2.0;

float sumOfProducts(const Patch& one, const Patch& other)
{
    std::array<float, 8> sums{}; // Separate sums let the compiler use vector instructions.
    for (std::size_t start = 0; start < one.size(); start += sums.size()) {
        for (std::size_t lane = 0; lane < sums.size(); ++lane) {
            sums[lane] += one[start + lane] * other[start + lane];
        }
    }
    return ((sums[0] + sums[1]) + (sums[2] + sums[3])) +
           ((sums[4] + sums[5]) + (sums[6] + sums[7]));
}

/// Subtracts the patch's mean, and returns the length of what remains.
float centreOnZero(Patch& patch)
{
    Patch ones;
    ones.fill(1);
    const float mean = sumOfProducts(patch, ones) / static_cast<float>(patch.size());
    for (float& value : patch) {
        value -= mean;
    }
    return std::sqrt(sumOfProducts(patch, patch)) + 1e-3F;
}

/// Returns the upright square round `centre`, or nothing if it reaches out of the picture.
std::optional<Patch> patchAt(const GreyImage& image, glm::dvec2 centre)
{
    const glm::dvec2 corner = centre - patchMiddle;
    const bool isInside = corner.x >= 0 && corner.y >= 0 && corner.x + patchSide < image.size.x &&
                          corner.y + patchSide < image.size.y;
    if (!isInside) {
        return std::nullopt;
    }
    const glm::ivec2 first(corner);
    const glm::vec2 share(corner - glm::dvec2(first));
    constexpr int side = patchSide + 1;
    std::array<float, std::size_t{side} * side> pixels; // NOLINT: it is filled at once.
    for (int y = 0; y < side; ++y) {
        std::copy_n(&image.at(first.x, first.y + y), side,
                    pixels.begin() + std::ptrdiff_t{y} * side);
    }
    Patch patch;
    for (std::size_t y = 0; y < patchSide; ++y) {
        for (std::size_t x = 0; x < patchSide; ++x) {
            const float* at = &pixels[(y * side) + x];
            const float upper = at[0] + (share.x * (at[1] - at[0]));
            const float lower = at[side] + (share.x * (at[side + 1] - at[side]));
            patch[(y * patchSide) + x] = upper + (share.y * (lower - upper));
        }
    }
    return patch;
}

Patch turnedPatchAt(const GreyImage& image, glm::dvec2 centre, const glm::dmat2& turn)
{
    if (const std::optional<Patch> upright =
            turn == glm::dmat2(1) ? patchAt(image, centre) : std::nullopt) {
        return *upright;
    }
    Patch patch;
    for (std::size_t index = 0; index < patch.size(); ++index) {
        const std::size_t row = index / patchSide;
        patch[index] =
            greyAt(image, centre + (turn * (glm::dvec2(index % patchSide, row) - patchMiddle)));
    }
    return patch;
}

/// Moves a match's right end to where it fits best, by Lucas and Kanade's method. Returns false if
/// the two places do not look alike even then.
bool refine(DetailMatch& match, const GreyImage& left, const GreyImage& right,
            const glm::dmat2& turn)
{
    Patch own = turnedPatchAt(left, match.left, turn);
    const float contrast = centreOnZero(own);
    std::array<Patch, 2> slopes{};
    for (std::size_t y = 1; y + 1 < patchSide; ++y) {
        for (std::size_t at = (y * patchSide) + 1; at + 1 < (y + 1) * patchSide; ++at) {
            slopes[0][at] = (own[at + 1] - own[at - 1]) / 2;
            slopes[1][at] = (own[at + patchSide] - own[at - patchSide]) / 2;
        }
    }
    const double both = sumOfProducts(slopes[0], slopes[1]);
    const glm::dmat2 toStep =
        glm::inverse(glm::dmat2(sumOfProducts(slopes[0], slopes[0]) + 1, both, both,
                                sumOfProducts(slopes[1], slopes[1]) + 1));
    const auto alongSlopes = [&](const Patch& patch) {
        return glm::dvec2(sumOfProducts(slopes[0], patch), sumOfProducts(slopes[1], patch));
    };
    const glm::dvec2 wanted = alongSlopes(own);
    for (int round = 0; round < 12; ++round) {
        std::optional<Patch> other = patchAt(right, match.right);
        if (!other) {
            return false;
        }
        const double gain = contrast / centreOnZero(*other);
        const glm::dvec2 step = toStep * (wanted - (gain * alongSlopes(*other)));
        match.right += 0.85 * step; // A whole step overshoots in fine texture.
        if (glm::length(step) < 0.02) {
            return gain * sumOfProducts(own, *other) > 0.75 * contrast * contrast;
        }
    }
    return false;
}

} // namespace

DetailMatches matchDetails(const GreyImage& left, const GreyImage& right, bool areAligned)
{
    // Corners are paired in small copies of the pictures, and then followed through larger ones.
    constexpr double smallSide = 520;
    std::vector<std::array<GreyImage, 2>> levels;
    levels.push_back({left, right}); // An initialiser list would copy them twice.
    while (std::sqrt(static_cast<double>(levels.back()[0].values.size())) > smallSide) {
        levels.push_back({reduced(levels.back()[0], 2), reduced(levels.back()[1], 2)});
    }
    const double side = std::sqrt(static_cast<double>(levels.back()[0].values.size()));
    std::array<std::vector<Corner>, 2> corners;
    inParallel(2, [&](int eye) {
        const auto index = static_cast<std::size_t>(eye);
        // More corners are kept on the right, so that a left corner's partner is among them.
        corners.at(index) = cornersOf(levels.back().at(index),
                                      std::max(3, static_cast<int>(side / (eye == 0 ? 25 : 42))));
    });
    std::vector<DetailMatch> matches =
        pairedCorners(corners[0], corners[1], areAligned ? 2 : left.size.y);
    const double angle = areAligned ? 0 : turnBetween(matches);
    const glm::dmat2 turn(std::cos(angle), std::sin(angle), -std::sin(angle), std::cos(angle));
    for (auto level = levels.rbegin(); level != levels.rend(); ++level) {
        std::vector<DetailMatch> kept;
        for (DetailMatch match : matches) {
            if (level != levels.rbegin()) {
                match = {(2.0 * match.left) + 0.5, (2.0 * match.right) + 0.5};
            }
            if (refine(match, (*level)[0], (*level)[1], turn)) {
                kept.push_back(match);
            }
        }
        matches = std::move(kept);
    }
    return {std::move(matches), corners[0].size()};
}

} // namespace parallax
