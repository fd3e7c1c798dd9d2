#include "core/photo/matcher.h"

#include "core/photo/in_parallel.h"
#include "core/photo/plain_surfaces.h"

#include <bit>
#include <cmath>
#include <memory>

namespace parallax {
namespace {

/// Matches a pair strip by strip, with as many strips at once as cores and memory allow.
class StripMatcher {
public:
    StripMatcher(GreyImage left, GreyImage right, DisparityRange range)
        : m_left(std::move(left)), m_right(std::move(right)), m_range(range), m_map(m_left.size)
    {
        constexpr double mostBytes = 400e6;
        const double bytesOfStrip = 200.0 * m_left.size.x * range.count;
        m_memory.resize(static_cast<std::size_t>(
            std::clamp(static_cast<int>(mostBytes / bytesOfStrip), 1, coreCount())));
    }

    [[nodiscard]] const GreyImage& left() const { return m_left; }

    /// Returns the cleaned map, or nothing if `progress` stops the work before it is done.
    std::optional<DisparityMap> goOn(const TaskProgress& progress)
    {
        const glm::ivec2 size = m_map.size;
        while (m_top < size.y) {
            const int count = std::min(static_cast<int>(m_memory.size()),
                                       (size.y - m_top + stripHeight - 1) / stripHeight);
            inParallel(count, [&](int index) {
                matchStrip({m_left.values.data(), m_right.values.data(), m_map.values.data(),
                            size.x, size.y, m_range, m_top + (index * stripHeight)},
                           m_memory[static_cast<std::size_t>(index)]);
            });
            m_top += count * stripHeight;
            if (progress && !progress(std::min(1.0, static_cast<double>(m_top) / size.y))) {
                return std::nullopt;
            }
        }
        m_memory.clear();
        filterByMedian(m_map);
        return std::move(m_map);
    }

private:
    GreyImage m_left;
    GreyImage m_right;
    DisparityRange m_range;
    DisparityMap m_map;
    std::vector<StripMemory> m_memory;
    int m_top = 0;
};

int smallestIslandIn(const DisparityMap& map)
{
    return std::max(40, map.size.x * map.size.y / 4000);
}

/// Returns a range that covers `lowest` to `highest` in pictures `reduction` times smaller.
DisparityRange rangeOver(double lowest, double highest, int reduction)
{
    const auto first = static_cast<int>(std::floor(lowest / reduction));
    const int needed = static_cast<int>(std::ceil(highest / reduction)) - first + 1;
    const int count = std::max(needed, DisparityRange().count);
    return {first - ((count - needed) / 2), count};
}

/// Matches small copies of the pictures over all plausible disparities.
Matching coarseMatch(const GreyImage& left, const GreyImage& right)
{
    constexpr double smallSide = 170;
    const int factor =
        std::clamp(static_cast<int>(
                       std::lround(std::sqrt(static_cast<double>(left.values.size())) / smallSide)),
                   1, std::max(1, std::min(left.size.x, left.size.y) / 2));
    const double width = left.size.x;
    const DisparityRange range = rangeOver(-width / 4, width / 2, factor);
    StripMatcher matcher(faintMarkingsOf(left, factor), faintMarkingsOf(right, factor), range);
    DisparityMap map = matcher.goOn({}).value();
    forgetBlanks(map, matcher.left(), 3);
    forgetSpeckles(map, smallestIslandIn(map));
    return {std::move(map), factor, range};
}

/// Returns the lowest and the highest disparity to search in the whole pictures.
std::pair<double, double> rangeFoundIn(const Matching& coarse)
{
    std::vector<float> found = coarse.map.values;
    std::erase(found, unknownDisparity);
    const double factor = coarse.reduction;
    if (found.empty()) {
        return {-factor * coarse.map.size.x / 16, factor * coarse.map.size.x / 8};
    }
    const auto [lowest, highest] = std::ranges::minmax(found);
    // The margin allows for objects that are too thin to show in the small copies.
    const double margin = 1.5 + (0.05 * (highest - lowest));
    return {factor * (lowest - margin), factor * (highest + margin)};
}

} // namespace

Resumable<Matching> pairMatch(const GreyImage& left, const GreyImage& right)
{
    constexpr double mostCells = 400e6;
    Matching coarse = coarseMatch(left, right);
    const auto [lowest, highest] = rangeFoundIn(coarse);
    int reduction = 1;
    while (static_cast<double>(left.values.size()) * rangeOver(lowest, highest, reduction).count >
           mostCells * reduction * reduction) {
        ++reduction;
    }
    const DisparityRange range = rangeOver(lowest, highest, reduction);
    return [matcher = std::make_shared<StripMatcher>(reduced(left, reduction),
                                                     reduced(right, reduction), range),
            coarse = std::move(coarse), reduction,
            range](const TaskProgress& progress) -> std::optional<Matching> {
        std::optional<DisparityMap> map = matcher->goOn(progress);
        if (!map) {
            return std::nullopt;
        }

        const double factor = static_cast<double>(coarse.reduction) / reduction;
        forgetFalseHoles(*map, coarse.map, factor);
        forgetSpeckles(*map, smallestIslandIn(*map));
        closeSmallGaps(*map, 12);
        mendPlainSurfaces(*map, matcher->left(), coarse.map, factor);
        return Matching{std::move(*map), reduction, range};
    };
}

Matching matchPair(const GreyImage& left, const GreyImage& right)
{
    return pairMatch(left, right)({}).value();
}

std::vector<std::optional<double>> costsAlongRow(const GreyImage& left, const GreyImage& right,
                                                 glm::ivec2 pixel, DisparityRange range)
{
    const auto censusAt = [](const GreyImage& image, glm::ivec2 centre) {
        const auto valueAt = [&](glm::ivec2 place) {
            place = glm::clamp(place, glm::ivec2(0), image.size - 1);
            return image.at(place.x, place.y);
        };
        std::uint32_t bits = 0;
        for (const auto& [x, y] : censusNeighbours) {
            bits = (2 * bits) + (valueAt(centre + glm::ivec2(x, y)) < valueAt(centre) ? 1 : 0);
        }
        return bits;
    };
    constexpr int side = 5;
    std::vector<std::optional<double>> means(static_cast<std::size_t>(range.count));
    for (int index = 0; index < side * side; ++index) {
        const glm::ivec2 place = pixel + glm::ivec2(index % side, index / side) - (side / 2);
        const std::uint32_t own = censusAt(left, place);
        int disparity = range.lowest;
        for (std::optional<double>& mean : means) {
            if (right.contains(pixel.x - disparity, 0)) {
                const double cost =
                    std::popcount(own ^ censusAt(right, place - glm::ivec2(disparity, 0)));
                mean = mean.value_or(0) + (cost / (side * side));
            }
            ++disparity;
        }
    }
    return means;
}

} // namespace parallax
