#pragma once

#include "core/geometry/plane.h"

#include <cstdint>
#include <span>

namespace parallax {

/// A picture cut into small squares, some of which are marked. Places are in pixels.
class TileMap {
public:
    explicit TileMap(glm::ivec2 pictureSize);

    /// Each marks all the tiles that it comes within half a pixel of.
    void mark(const Rect& area);
    void mark(const Segment& line);
    /// The tiles whose middles lie within a convex polygon.
    void markInside(std::span<const Point> polygon);

    [[nodiscard]] TileMap operator|(const TileMap& other) const;
    [[nodiscard]] TileMap operator-(const TileMap& other) const;

    /// Of all the tiles, from 0 to 1.
    [[nodiscard]] double markedShare() const;
    /// The marked tiles, joined into few rectangles that do not overlap. Those of the last row and
    /// column may reach past the picture.
    [[nodiscard]] std::vector<Rect> areas() const;

private:
    /// The tiles of one row, from the column `first` to the one before `end`.
    [[nodiscard]] std::span<std::uint8_t> run(int row, int first, int end);
    template <typename Operation>
    [[nodiscard]] TileMap combined(const TileMap& other, Operation operation) const;

    glm::ivec2 m_count;
    std::vector<std::uint8_t> m_marks; ///< Row by row.
};

} // namespace parallax
