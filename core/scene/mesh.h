#pragma once

#include <glm/vec3.hpp>

#include <cstdint>
#include <vector>

namespace parallax {

/// Triangles, counter-clockwise from outside.
struct Mesh {
    std::vector<glm::vec3> positions;
    std::vector<std::uint32_t> indices;
};

Mesh unitSphere(std::uint32_t rings);
/// From −1 to 1 in x and y, facing +z.
Mesh unitSquare();
/// From −1 to 1 along each axis.
Mesh unitCube();

} // namespace parallax
