#pragma once

#include "core/scene/scene.h"

#include <array>

namespace parallax {

/// Parallax is linear in 1/Z, so this is the depth whose parallax is `share` of the way across.
double depthBetween(double nearer, double farther, double share);

/// Pale colours keep both eyes' pictures equally bright through anaglyph glasses.
inline constexpr std::array<glm::dvec3, 4> paleColours{
    {{0.96, 0.82, 0.68}, {0.78, 0.92, 0.80}, {0.76, 0.84, 0.98}, {0.90, 0.80, 0.95}}};

/// The room that every built-in scene stands in.
struct Scenery {
    double zNear;
    double middle; ///< Zzps, unless that leaves no room on one side of it.
    double back;
    glm::dvec2 halfView; ///< At Z = 1.
    double floorY;
    double reach; ///< Floor and wall go well past the view, to survive a wider lens.

    explicit Scenery(const Solution& solution);

    /// Half the side of a square that fits the picture at Z = 1.
    [[nodiscard]] double halfSquare() const;
    /// `place` is in the picture, from −1 to 1. A scene too thin for round balls gets flat ones.
    [[nodiscard]] SceneObject ball(glm::dvec2 place, double z, double size,
                                   glm::dvec3 colour) const;
    [[nodiscard]] SceneObject floor() const;
    [[nodiscard]] SceneObject wall() const;
    [[nodiscard]] std::vector<SceneObject> withBackdrop(std::vector<SceneObject> objects) const;
};

SceneObject boxBetween(const glm::dvec3& one, const glm::dvec3& other, glm::dvec3 colour,
                       double tile, int group);

} // namespace parallax
