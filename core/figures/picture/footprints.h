#pragma once

#include "core/geometry/plane.h"
#include "core/scene/mesh.h"
#include "core/scene/scene.h"

#include <glm/mat4x4.hpp>

#include <span>

namespace parallax {

/// Whether the unit ball holds it, in its own space. The cube ±1 holds any object.
bool fitsUnitBall(const SceneObject& object);

/// How far a linear height strays within an object from its value at the centre.
double reachOf(const SceneObject& object, const glm::dvec3& heightPerUnit);

// Where things fall in a picture that spans −1…1, with y upwards. Each `toClip` leads from a
// thing's own space to OpenGL's clip space, with depth not reversed.

/// Of the unit ball. Empty unless all of it is ahead.
std::optional<Rect> ballBounds(const glm::dmat4& toClip);

/// Of what is seen of the cube ±1. Empty if nothing is.
std::optional<Rect> cubeBounds(const glm::dmat4& toClip);

/// What lies between the clip planes of the square ±1, as a convex polygon.
std::vector<Point> squareOutline(const glm::dmat4& toClip);

/// The pieces of that square that fall within the areas, in its own space.
Mesh squareWithin(const glm::dmat4& toClip, std::span<const Rect> areas);

/// By how much single precision may misplace a point of that square in the picture. Without
/// limit where it meets a clip plane there, since rounding then decides what is drawn.
double squareRounding(const glm::dmat4& toClip);

} // namespace parallax
