#include "core/scene/mesh.h"

#include <cmath>
#include <numbers>

namespace parallax {

namespace {

glm::vec2 spokeOf(std::uint32_t sector, std::uint32_t sectors)
{
    const double around = 2 * std::numbers::pi * sector / sectors;
    return {std::cos(around), std::sin(around)};
}

} // namespace

Mesh polarGrid(std::uint32_t sectors)
{
    const std::uint32_t rings = sectors / 4;
    Mesh mesh{{{0, 0, 0}}, {}};
    const auto corner = [sectors](std::uint32_t ring, std::uint32_t sector) {
        return ring == 0 ? 0 : 1 + ((ring - 1) * sectors) + (sector % sectors);
    };
    for (std::uint32_t ring = 1; ring <= rings; ++ring) {
        for (std::uint32_t sector = 0; sector < sectors; ++sector) {
            mesh.positions.emplace_back(spokeOf(sector, sectors),
                                        static_cast<double>(ring) / rings);
            const std::uint32_t inner = corner(ring - 1, sector);
            const std::uint32_t next = corner(ring, sector + 1);
            mesh.indices.insert(mesh.indices.end(), {inner, corner(ring, sector), next});
            if (ring > 1) {
                mesh.indices.insert(mesh.indices.end(),
                                    {inner, next, corner(ring - 1, sector + 1)});
            }
        }
    }
    return mesh;
}

Mesh unitCylinder(std::uint32_t sectors)
{
    Mesh mesh{{{0, -1, 0}, {0, 1, 0}}, {}};
    for (std::uint32_t sector = 0; sector < sectors; ++sector) {
        const glm::vec2 spoke = spokeOf(sector, sectors);
        mesh.positions.emplace_back(spoke.y, -1, spoke.x);
        mesh.positions.emplace_back(spoke.y, 1, spoke.x);
        const std::uint32_t low = 2 + (2 * sector);
        const std::uint32_t next = 2 + (2 * ((sector + 1) % sectors));
        mesh.indices.insert(mesh.indices.end(), {low, next, next + 1, low, next + 1, low + 1, 0,
                                                 next, low, 1, low + 1, next + 1});
    }
    return mesh;
}

Mesh unitSquare()
{
    return {{{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}}, {0, 1, 2, 0, 2, 3}};
}

Mesh unitCube()
{
    return {{{-1, -1, -1},
             {1, -1, -1},
             {1, 1, -1},
             {-1, 1, -1},
             {-1, -1, 1},
             {1, -1, 1},
             {1, 1, 1},
             {-1, 1, 1}},
            {4, 5, 6, 4, 6, 7, 1, 0, 3, 1, 3, 2, 5, 1, 2, 5, 2, 6,
             0, 4, 7, 0, 7, 3, 7, 6, 2, 7, 2, 3, 0, 1, 5, 0, 5, 4}};
}

} // namespace parallax
