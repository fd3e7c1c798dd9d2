#pragma once

#include "core/text/message.h"

#include <parallax/solution.h>

#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

#include <span>
#include <string_view>
#include <vector>

namespace parallax {

enum class Shape { Ball, Floor, Wall };

/// A thing in the scene. Vectors are (x, y, Z) in metres, with Z positive ahead.
struct SceneObject {
    Shape shape = Shape::Ball;
    glm::dvec3 centre{0};
    /// Half the size along each axis. A floor has none in y, and a wall none in Z.
    glm::dvec3 halfSize{0};
    glm::dvec3 colour{1}; ///< sRGB, 0…1.
    double tile = 1;      ///< The side of one square of a floor's or wall's pattern.

    /// From the unit sphere, or the square ±1 in x and y, to OpenGL's space, where z = −Z.
    [[nodiscard]] glm::dmat4 modelMatrix() const;

    bool operator==(const SceneObject&) const = default;
};

enum class SceneKind { Spheres, Probe };

/// Objects keep their places until the scene is laid out again.
struct Scene {
    SceneKind kind = SceneKind::Spheres;
    std::vector<SceneObject> objects;

    bool operator==(const Scene&) const = default;
};

struct SceneSpec {
    std::string_view id;
    SceneKind kind;
    Message name;
};

std::span<const SceneSpec> sceneTable();
const SceneSpec& specOf(SceneKind kind);

/// Places the scene's objects a little inside Znear…Zfar.
Scene layOut(SceneKind kind, const Solution& solution);

} // namespace parallax
