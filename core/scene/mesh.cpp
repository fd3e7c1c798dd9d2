#include "core/scene/mesh.h"

#include <cmath>
#include <numbers>

namespace parallax {

Mesh unitSphere(std::uint32_t rings)
{
    const std::uint32_t sectors = 2 * rings;
    constexpr double pi = std::numbers::pi;
    Mesh mesh;
    for (std::uint32_t ring = 0; ring <= rings; ++ring) {
        const double fromPole = pi * ring / rings;
        for (std::uint32_t sector = 0; sector <= sectors; ++sector) {
            const double around = 2 * pi * sector / sectors;
            mesh.positions.emplace_back(std::sin(fromPole) * std::sin(around), std::cos(fromPole),
                                        std::sin(fromPole) * std::cos(around));
            if (ring < rings && sector < sectors) {
                const std::uint32_t here = (ring * (sectors + 1)) + sector;
                const std::uint32_t below = here + sectors + 1;
                mesh.indices.insert(mesh.indices.end(),
                                    {here, below, below + 1, here, below + 1, here + 1});
            }
        }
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
