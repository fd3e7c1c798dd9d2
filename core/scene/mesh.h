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

/// Rings round a pole, for the vertex shader to wrap over a ball: x and y point away from the pole,
/// and z runs from 0 there to 1 at the last ring. `sectors` is a multiple of 4.
Mesh polarGrid(std::uint32_t sectors);
/// Round the y axis from −1 to 1, with its ends closed.
Mesh unitCylinder(std::uint32_t sectors);
/// From −1 to 1 in x and y, facing +z.
Mesh unitSquare();
/// From −1 to 1 along each axis.
Mesh unitCube();

} // namespace parallax
