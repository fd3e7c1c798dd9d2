#include "core/check/marker_finding.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace parallax {
namespace {

int largestOf(glm::ivec3 channels)
{
    return std::max({channels.r, channels.g, channels.b});
}

/// Returns the commonest colour in the middle of the picture.
glm::ivec3 backgroundColourOf(const ColourImage& picture)
{
    constexpr int samples = 60;
    std::vector<glm::ivec4> sums(4096, glm::ivec4(0));
    for (int index = 0; index < samples * samples; ++index) {
        const glm::ivec2 place =
            picture.size / 5 +
            (picture.size * 3 * glm::ivec2(index % samples, index / samples) / (5 * samples));
        const glm::ivec3 colour(picture.at(place.x, place.y));
        const int bin = ((colour.r / 16) * 256) + ((colour.g / 16) * 16) + (colour.b / 16);
        sums[static_cast<std::size_t>(bin)] += glm::ivec4(colour, 1);
    }
    const glm::ivec4 commonest = std::ranges::max(sums, {}, [](glm::ivec4 sum) { return sum.w; });
    return glm::ivec3(commonest) / commonest.w;
}

std::size_t nearestHueOf(glm::ivec3 colour)
{
    const int middle = (largestOf(colour) - largestOf(-colour)) / 2;
    const glm::ivec3 pure(glm::greaterThan(colour, glm::ivec3(middle)));
    std::size_t hue = 0;
    while (hue + 1 < hueCount && colourOf(static_cast<Hue>(hue)) != pure) {
        ++hue;
    }
    return hue;
}

/// The pixels of one hue in a coloured patch.
struct HuePart {
    std::size_t hue = 0;
    double count = 0;
    Point places{0};
    glm::dvec3 colours{0};
};

struct ColouredPatch {
    std::array<HuePart, hueCount> parts;
    glm::ivec2 low;
    glm::ivec2 high;
    double count = 0;
};

class SpotFinder {
public:
    explicit SpotFinder(const ColourImage& picture)
        : m_picture(picture), m_background(backgroundColourOf(picture)), m_isTaken(picture.size)
    {
    }

    [[nodiscard]] bool isFreshColour(glm::ivec2 pixel) const
    {
        if (!m_picture.contains(pixel.x, pixel.y)) {
            return false;
        }
        const glm::ivec3 colour(m_picture.at(pixel.x, pixel.y));
        return largestOf(colour) + largestOf(-colour) > 45 &&
               largestOf(glm::abs(colour - m_background)) > 45 &&
               m_isTaken.at(pixel.x, pixel.y) == 0;
    }

    /// Takes all the coloured pixels that are connected to `start`.
    ColouredPatch takePatch(glm::ivec2 start)
    {
        ColouredPatch patch{{}, start, start};
        m_isTaken.at(start.x, start.y) = 1;
        for (std::vector open{start}; !open.empty();) {
            const glm::ivec2 pixel = open.back();
            open.pop_back();
            const glm::ivec3 colour(m_picture.at(pixel.x, pixel.y));
            const std::size_t hue = nearestHueOf(colour);
            HuePart& part = patch.parts.at(hue);
            part = {hue, part.count + 1, part.places + Point(pixel),
                    part.colours + glm::dvec3(colour)};
            patch.low = glm::min(patch.low, pixel);
            patch.high = glm::max(patch.high, pixel);
            ++patch.count;
            for (const glm::ivec2 step : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
                if (const glm::ivec2 next = pixel + step; isFreshColour(next)) {
                    m_isTaken.at(next.x, next.y) = 1;
                    open.push_back(next);
                }
            }
        }
        std::ranges::sort(patch.parts, std::greater(), &HuePart::count);
        return patch;
    }

    /// Returns the centre of a disc. A pixel on its rim counts by how much of it the disc covers.
    [[nodiscard]] Point centreOf(const ColouredPatch& patch) const
    {
        const glm::ivec2 low = glm::max(patch.low - 2, 0);
        const glm::ivec2 high = glm::min(patch.high + 2, m_picture.size - 1);
        const glm::dvec3 background(m_background);
        const auto distanceTo = [&](const HuePart& half, Point place) {
            return glm::length((place - (half.places / half.count)) / Point(high - low));
        };
        glm::dvec3 sums(0);
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                const HuePart& half = patch.parts.at(
                    distanceTo(patch.parts[0], {x, y}) < distanceTo(patch.parts[1], {x, y}) ? 0
                                                                                            : 1);
                const glm::dvec3 whole = (half.colours / half.count) - background;
                const double share = glm::dot(glm::dvec3(m_picture.at(x, y)) - background, whole) /
                                     glm::dot(whole, whole);
                sums +=
                    std::clamp((share - 0.15) / 0.7, 0.0, 1.0) * glm::dvec3(x + 0.5, y + 0.5, 1);
            }
        }
        return Point(sums) / sums.z;
    }

private:
    const ColourImage& m_picture;
    glm::ivec3 m_background;
    GreyImage m_isTaken;
};

/// Returns whether a patch is round, and has two halves of one hue each.
bool isDiscOfTwoHalves(const ColouredPatch& patch)
{
    const Point size(patch.high - patch.low + 1);
    const HuePart& one = patch.parts[0];
    const HuePart& other = patch.parts[1];
    const double filled = patch.count / (size.x * size.y);
    if (patch.count < 30 || filled < 0.68 || filled > 0.9 || other.count < 0.25 * patch.count ||
        one.count + other.count < 0.7 * patch.count) {
        return false;
    }
    const double apart =
        glm::length(((one.places / one.count) - (other.places / other.count)) / size);
    return apart > 0.3 && apart < 0.56;
}

/// Returns the usual difference between two rows (`axis` 1) or columns (0), within `span`.
int differenceBetween(const ColourImage& picture, int axis, int one, int other, glm::ivec2 span)
{
    constexpr int samples = 41;
    std::array<int, samples> differences{};
    for (int index = 0; index < samples; ++index) {
        const int along = span.x + ((span.y - 1 - span.x) * index / (samples - 1));
        const auto at = [&](int line) {
            return glm::ivec3(axis == 0 ? picture.at(line, along) : picture.at(along, line));
        };
        const glm::ivec3 change = glm::abs(at(one) - at(other));
        differences.at(static_cast<std::size_t>(index)) = change.r + change.g + change.b;
    }
    std::ranges::nth_element(differences, differences.begin() + (samples / 2));
    return differences[samples / 2];
}

/// Walks from the line `start` to the line `end`, and returns the last one before an edge.
int lastLineBeforeEdge(const ColourImage& picture, int axis, int start, int end, glm::ivec2 span)
{
    const int way = end < start ? -1 : 1;
    const auto within = [&](int line) {
        return std::clamp(line, std::min(start, end), std::max(start, end));
    };
    for (int line = start; line != end; line += way) {
        const int inside = within(line - (2 * way));
        const auto contrastAt = [&](int steps) {
            return differenceBetween(picture, axis, inside, within(line + (steps * way)), span);
        };
        if (contrastAt(1) > 20) {
            // Scaling and JPEG blur an edge, which lies where half of its contrast is reached.
            const int whole =
                std::max({contrastAt(1), contrastAt(2), contrastAt(3), contrastAt(4)});
            if (2 * contrastAt(1) >= whole && (whole > 60 || contrastAt(8) > 20)) {
                return line;
            }
        }
    }
    return end;
}

} // namespace

std::vector<MarkerSpot> markerSpotsIn(const ColourImage& picture, const Assignment& assignment)
{
    const std::array<TestMarker, markerCount> all = markersOf(assignment);
    const std::span markers(all);
    const int stride = std::max(1, std::min(picture.size.x, picture.size.y) / 400);
    SpotFinder finder(picture);
    std::vector<MarkerSpot> spots;
    for (int y = 0; y < picture.size.y; y += stride) {
        for (int x = 0; x < picture.size.x; x += stride) {
            if (!finder.isFreshColour({x, y})) {
                continue;
            }
            const ColouredPatch patch = finder.takePatch({x, y});
            const auto marker = std::ranges::find_if(markers, [&](const TestMarker& each) {
                const std::array hues{static_cast<Hue>(patch.parts[0].hue),
                                      static_cast<Hue>(patch.parts[1].hue)};
                return std::ranges::is_permutation(hues, std::array{each.upper, each.lower});
            });
            if (marker != markers.end() && isDiscOfTwoHalves(patch)) {
                spots.push_back({static_cast<std::size_t>(marker - markers.begin()),
                                 finder.centreOf(patch),
                                 Rect::at(patch.low, patch.high - patch.low + 1)});
            }
        }
    }
    return spots;
}

Rect viewportRound(const std::vector<MarkerSpot>& spots, const ColourImage& picture,
                   const Rect& room)
{
    const glm::ivec2 first(room.left, room.top);
    const glm::ivec2 last(room.right - 1, room.bottom - 1);
    glm::ivec2 low = last;
    glm::ivec2 high = first;
    for (const MarkerSpot& spot : spots) {
        low = glm::min(low, glm::ivec2(spot.centre));
        high = glm::max(high, glm::ivec2(spot.centre));
    }
    for (int axis = 0; axis < 2; ++axis) {
        // The markers may lie in one line, so the span is made wider than they are.
        const int margin = axis == 0 ? (last.y - first.y) / 10 : 0;
        const glm::ivec2 span(std::max(first[1 - axis], low[1 - axis] - margin),
                              std::min(last[1 - axis], high[1 - axis] + margin) + 1);
        low[axis] = lastLineBeforeEdge(picture, axis, low[axis], first[axis], span);
        high[axis] = lastLineBeforeEdge(picture, axis, high[axis], last[axis], span);
    }
    return Rect::at(low, high - low + 1);
}

} // namespace parallax
