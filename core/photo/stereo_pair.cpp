#include "core/photo/stereo_pair.h"

#include "core/photo/eye_order.h"

#include <algorithm>
#include <cmath>

namespace parallax {
namespace {

GreyImage alignedCopyOf(const GreyImage& picture, const Warp& warp)
{
    return warp == Warp() ? picture : resampled(picture, picture.size, [&](glm::dvec2 place) {
        return warp.asTaken(place, picture.size);
    });
}

/// Returns, for each pixel of the map, whether the aligned picture has anything there.
GreyImage coverageOf(const Warp& warp, const Matching& matching, glm::ivec2 size)
{
    GreyImage isCovered(matching.map.size, 1);
    const auto covers = [&](int x, int y) {
        const glm::dvec2 place =
            ((glm::dvec2(x, y) + 0.5) * static_cast<double>(matching.reduction)) - 0.5;
        return Rect::at({-0.5, -0.5}, size).contains(warp.asTaken(place, size));
    };
    for (int y = 0; y < isCovered.size.y; ++y) {
        for (int x = 0; x < isCovered.size.x && !covers(x, y); ++x) {
            isCovered.at(x, y) = 0;
        }
        for (int x = isCovered.size.x - 1; x >= 0 && isCovered.at(x, y) != 0 && !covers(x, y);
             --x) {
            isCovered.at(x, y) = 0;
        }
    }
    return isCovered;
}

/// Discards matches in the empty borders that aligning adds.
void forgetMatchesOutside(Matching& matching, const Alignment& alignment, glm::ivec2 size)
{
    const GreyImage left = coverageOf(alignment.left, matching, size);
    const GreyImage right = coverageOf(alignment.right, matching, size);
    for (int y = 0; y < left.size.y; ++y) {
        for (int x = 0; x < left.size.x; ++x) {
            float& disparity = matching.map.at(x, y);
            const float match = std::clamp(static_cast<float>(x) - disparity, 0.0F,
                                           static_cast<float>(left.size.x - 1));
            if (left.at(x, y) == 0 || right.at(static_cast<int>(match), y) == 0) {
                disparity = unknownDisparity;
            }
        }
    }
}

/// Returns the normalised cross-correlation of the square round `place` with its match.
double likenessAt(const std::array<GreyImage, 2>& greys, glm::dvec2 place, double disparity)
{
    constexpr int reach = 6;
    constexpr double count = ((2 * reach) + 1) * ((2 * reach) + 1);
    glm::dvec2 sums(0);
    glm::dvec3 products(0);
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            const glm::dvec2 pair(greyAt(greys[0], place + glm::dvec2(x, y)),
                                  greyAt(greys[1], place + glm::dvec2(x - disparity, y)));
            sums += pair;
            products += glm::dvec3(pair * pair, pair.x * pair.y);
        }
    }
    products -= glm::dvec3(sums * sums, sums.x * sums.y) / count;
    return products.z / std::sqrt((products.x + count) * (products.y + count));
}

/// Returns whether a point is mapped as a deep hole in a surface, but matches on that surface too.
bool isOfRepeatingPattern(const Measurement& measurement, glm::dvec2 place, double mapped)
{
    const double width = measurement.greys[0].size.x;
    std::vector<double> around;
    for (int y = -8; y <= 8; ++y) {
        for (int x = -16; x <= 16; ++x) {
            around.push_back(
                measurement.mappedAt(place + (glm::dvec2(x, y) * width / 80.0)).value_or(mapped));
        }
    }
    std::erase_if(around, [&](double other) { return other < mapped + (width / 25); });
    if (around.size() < 60) {
        return false;
    }
    std::ranges::sort(around);
    const double farthest = around[around.size() / 10];
    const double nearest = around[around.size() * 9 / 10];
    const double own = likenessAt(measurement.greys, place, mapped);
    for (int step = -8; step < nearest - farthest + 8; ++step) {
        if (likenessAt(measurement.greys, place, farthest + step) > std::max(0.9, own - 0.05)) {
            return true;
        }
    }
    return false;
}

void takeSample(Measurement& measurement)
{
    constexpr glm::ivec2 grid(80, 60);
    const glm::ivec2 size = measurement.greys[0].size;
    for (int y = 0; y < grid.y; ++y) {
        for (int x = 0; x < grid.x; ++x) {
            const glm::dvec2 taken =
                ((glm::dvec2(x, y) + 0.5) * glm::dvec2(size) / glm::dvec2(grid)) - 0.5;
            if (const std::optional<double> disparity =
                    measurement.mappedAt(measurement.alignment.left.aligned(taken, size))) {
                measurement.sample.push_back(static_cast<float>(*disparity));
            }
        }
    }
    std::ranges::stable_sort(measurement.sample);
    measurement.matchedShare = static_cast<double>(measurement.sample.size()) / (grid.x * grid.y);
}

} // namespace

std::optional<double> Measurement::mappedAt(glm::dvec2 place) const
{
    const glm::dvec2 edge = place + 0.5;
    if (!Rect::at({0, 0}, greys[0].size).contains(edge)) {
        return std::nullopt;
    }
    const glm::ivec2 cell = glm::min(glm::ivec2(edge) / matching.reduction, matching.map.size - 1);
    const float disparity = matching.map.at(cell.x, cell.y);
    return disparity == unknownDisparity
               ? std::nullopt
               : std::optional(static_cast<double>(disparity) * matching.reduction);
}

std::optional<double> Measurement::refinedAt(glm::dvec2 place) const
{
    const std::optional<double> mapped = mappedAt(place);
    if (!mapped || isOfRepeatingPattern(*this, place, *mapped)) {
        return std::nullopt;
    }
    constexpr int reach = 7;
    const double tolerance = matching.reduction;
    std::vector<glm::dvec2> offsets; // These are the pixels round it that lie on the same surface.
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            const glm::dvec2 offset = glm::round(place) + glm::dvec2(x, y) - place;
            if (std::abs(mappedAt(place + offset).value_or(1e9) - *mapped) <
                tolerance + (0.3 * glm::length(offset))) {
                offsets.push_back(offset);
            }
        }
    }
    // Gauss–Newton steps for the disparity, its slopes across and down, and the exposure's offset.
    glm::dvec4 fit(*mapped, 0, 0, 0);
    constexpr glm::dvec4 stiffness(150, 3000, 3000, 1e-3); // Without detail, the map's value stays.
    for (int round = 0; round < 8; ++round) {
        glm::dmat4 squares(0);
        for (int index = 0; index < 4; ++index) {
            squares[index][index] = stiffness[index];
        }
        glm::dvec4 sums = stiffness * (glm::dvec4(*mapped, 0, 0, 0) - fit);
        for (const glm::dvec2 offset : offsets) {
            const glm::dvec2 own = place + offset;
            const glm::dvec2 match = own - glm::dvec2(glm::dot(glm::dvec3(fit), {1, offset}), 0);
            constexpr glm::dvec2 step(1, 0);
            const double slope = (greyAt(greys[0], own + step) - greyAt(greys[0], own - step) +
                                  greyAt(greys[1], match + step) - greyAt(greys[1], match - step)) /
                                 4;
            const glm::dvec4 row(slope, slope * offset, 1);
            squares += glm::outerProduct(row, row);
            sums += row * (greyAt(greys[1], match) - greyAt(greys[0], own) - fit.w);
        }
        fit += 0.7 * (glm::inverse(squares) * sums);
    }
    // At full resolution the map is about as exact as the fit, and their errors differ.
    return std::abs(fit.x - *mapped) <= tolerance
               ? std::lerp(fit.x, *mapped, 0.5 / (tolerance * tolerance))
               : *mapped;
}

StereoPair::StereoPair(std::array<ColourImage, 2> pictures, std::optional<double> focalLength)
    : m_pictures(std::move(pictures)), m_focalLength(focalLength),
      m_greys{greyOf(m_pictures[0]), greyOf(m_pictures[1])}
{
}

std::shared_ptr<const StereoPair> StereoPair::exchanged() const
{
    return std::make_shared<const StereoPair>(std::array{m_pictures[1], m_pictures[0]},
                                              m_focalLength);
}

const Rectification& StereoPair::rectification() const
{
    std::call_once(m_isRectified,
                   [this] { m_rectification = rectify(m_greys[0], m_greys[1], m_focalLength); });
    return m_rectification;
}

std::shared_ptr<const Measurement> StereoPair::measurementFor(const Alignment& alignment) const
{
    const std::scoped_lock lock(m_mutex);
    const auto found = std::ranges::find(m_measurements, alignment, &Measurement::alignment);
    return found == m_measurements.end() ? nullptr : *found;
}

bool StereoPair::measure(const Alignment& alignment, const TaskProgress& progress) const
{
    return measurementFor(alignment) || measuring(alignment)(progress);
}

std::function<bool(const TaskProgress&)> StereoPair::measuring(const Alignment& alignment) const
{
    std::array greys{alignedCopyOf(m_greys[0], alignment.left),
                     alignedCopyOf(m_greys[1], alignment.right)};
    Resumable<Matching> match = pairMatch(greys[0], greys[1]);
    return [this, alignment, greys = std::move(greys),
            match = std::move(match)](const TaskProgress& progress) mutable {
        std::optional<Matching> matching = match(progress);
        if (!matching) {
            return false;
        }
        const glm::ivec2 size = greys[0].size;
        if (alignment != Alignment()) {
            forgetMatchesOutside(*matching, alignment, size);
        }
        Measurement done{alignment, std::move(greys), std::move(*matching)};
        takeSample(done);
        done.details = detailsUnder(alignment, done.greys, rectification());
        if (!done.details.empty()) {
            done.rowError = errorOfShare(rowErrorsOf(done.details, alignment, size), 0.5);
        }
        done.looksExchanged = votesOnEyeOrder(done.matching.map, [&](glm::ivec2 cell) {
                                  const glm::ivec2 pixel(glm::clamp(
                                      alignment.left.asTaken(cell * done.matching.reduction, size),
                                      glm::dvec2(0), glm::dvec2(size - 1)));
                                  return m_pictures[0].at(pixel.x, pixel.y);
                              }).looksExchanged();
        const std::scoped_lock lock(m_mutex);
        m_measurements.resize(std::min<std::size_t>(m_measurements.size(), 1));
        m_measurements.push_front(std::make_shared<const Measurement>(std::move(done)));
        return true;
    };
}

} // namespace parallax
