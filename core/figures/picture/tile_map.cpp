#include "core/figures/picture/tile_map.h"

#include <algorithm>
#include <functional>
#include <limits>

namespace parallax {
namespace {

/// In pixels. Smaller tiles follow an outline more closely, but make more and thinner rectangles.
constexpr int tileSide = 8;
constexpr double tileMargin = 0.5;

/// The whole number under `place`, held within 0…`most`.
int tileIndex(double place, int most)
{
    return place > 0 ? static_cast<int>(std::min(place, static_cast<double>(most))) : 0;
}

} // namespace

TileMap::TileMap(glm::ivec2 pictureSize)
    : m_count((pictureSize + tileSide - 1) / tileSide),
      m_marks(static_cast<std::size_t>(m_count.x) * static_cast<std::size_t>(m_count.y))
{
}

std::span<std::uint8_t> TileMap::run(int row, int first, int end)
{
    const auto start = m_marks.begin() + (std::ptrdiff_t{row} * m_count.x);
    return {start + first, start + std::max(first, end)};
}

void TileMap::mark(const Rect& area)
{
    const Rect reach = area.grown(tileMargin);
    const int first = tileIndex(reach.left / tileSide, m_count.x);
    const int end = tileIndex((reach.right / tileSide) + 1, m_count.x);
    const int endRow = tileIndex((reach.bottom / tileSide) + 1, m_count.y);
    for (int row = tileIndex(reach.top / tileSide, m_count.y); row < endRow; ++row) {
        std::ranges::fill(run(row, first, end), 1);
    }
}

void TileMap::mark(const Segment& line)
{
    for (int row = 0; row < m_count.y; ++row) {
        const Rect band =
            Rect::at(Point(0, row * tileSide), glm::dvec2(m_count.x * tileSide, tileSide));
        if (const std::optional<Segment> part = clipped(line, band.grown(tileMargin))) {
            const auto [left, right] = std::minmax(part->from.x, part->to.x);
            mark(Rect{left, band.centre().y, right, band.centre().y});
        }
    }
}

void TileMap::markInside(std::span<const Point> polygon)
{
    for (int row = 0; row < m_count.y; ++row) {
        const double y = (row + 0.5) * tileSide;
        double left = std::numeric_limits<double>::infinity();
        double right = -left;
        for (std::size_t corner = 0; corner < polygon.size(); ++corner) {
            const Segment side{polygon[corner], polygon[(corner + 1) % polygon.size()]};
            if ((side.from.y < y) != (side.to.y < y)) {
                const double x = side.at((y - side.from.y) / (side.to.y - side.from.y)).x;
                left = std::min(left, x);
                right = std::max(right, x);
            }
        }
        std::ranges::fill(run(row, tileIndex((left / tileSide) + 0.5, m_count.x),
                              tileIndex((right / tileSide) + 0.5, m_count.x)),
                          1);
    }
}

template <typename Operation>
TileMap TileMap::combined(const TileMap& other, Operation operation) const
{
    TileMap result = *this;
    std::ranges::transform(m_marks, other.m_marks, result.m_marks.begin(), operation);
    return result;
}

TileMap TileMap::operator|(const TileMap& other) const
{
    return combined(other, std::logical_or());
}

TileMap TileMap::operator-(const TileMap& other) const
{
    return combined(other, std::greater());
}

double TileMap::markedShare() const
{
    return static_cast<double>(std::ranges::count(m_marks, 1)) /
           static_cast<double>(m_marks.size());
}

std::vector<Rect> TileMap::areas() const
{
    std::vector<Rect> found;
    TileMap left = *this;
    for (int top = 0; top < m_count.y; ++top) {
        const std::span<std::uint8_t> row = left.run(top, 0, m_count.x);
        for (auto start = std::ranges::find(row, 1); start != row.end();
             start = std::find(start, row.end(), 1)) {
            // As wide as it goes, and then as far down as that width does.
            const auto first = static_cast<int>(start - row.begin());
            const auto end = static_cast<int>(std::find(start, row.end(), 0) - row.begin());
            int bottom = top;
            for (; bottom < m_count.y && std::ranges::count(left.run(bottom, first, end), 0) == 0;
                 ++bottom) {
                std::ranges::fill(left.run(bottom, first, end), 0);
            }
            found.push_back(Rect::at(glm::ivec2(first, top) * tileSide,
                                     glm::ivec2(end - first, bottom - top) * tileSide));
        }
    }
    return found;
}

} // namespace parallax
