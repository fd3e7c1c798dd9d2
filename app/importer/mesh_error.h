#pragma once

#include "core/scene/model.h"

#include <span>

namespace parallax::app {

/// How far the look of the coarse triangles strays from that of the fine ones, at the corners that
/// were taken out. Shape and texture stray by how far they move. Where shading or colour is visibly
/// lost, it is by the size of the triangle that lost it. Infinite if a corner has nothing near it.
float errorBetween(const std::vector<ModelVertex>& vertices, std::span<const std::uint32_t> fine,
                   std::span<const std::uint32_t> coarse);

} // namespace parallax::app
