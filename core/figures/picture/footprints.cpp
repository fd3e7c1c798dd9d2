#include "core/figures/picture/footprints.h"

#include <glm/gtc/matrix_access.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>

namespace parallax {
namespace {

/// Convex, in a thing's own space.
using Face = std::vector<glm::dvec4>;

constexpr Rect wholePicture{-1, -1, 1, 1};
/// By how much single precision may misplace a depth, which spans −1…1.
constexpr double depthRounding = 1e-5;

/// The face of the cube ±1 that lies across `axis`, at `place` along it.
Face cubeFace(int axis, double place)
{
    Face face;
    face.reserve(4);
    for (const Point corner : wholePicture.corners()) {
        glm::dvec4& point = face.emplace_back(place, place, place, 1);
        point[(axis + 1) % 3] = corner.x;
        point[(axis + 2) % 3] = corner.y;
    }
    return face;
}

/// The part whose picture lies from `low` to `high` along an axis of clip space.
Face partBetween(Face face, const glm::dmat4& toClip, int axis, double low, double high)
{
    const glm::dvec4 along = glm::row(toClip, axis);
    const glm::dvec4 depth = glm::row(toClip, 3);
    for (const glm::dvec4& plane : {along - (low * depth), (high * depth) - along}) {
        const auto height = [&](const glm::dvec4& point) { return glm::dot(plane, point); };
        if (std::ranges::any_of(face, [&](const glm::dvec4& point) { return height(point) < 0; })) {
            face = keepAbove(face, height);
        }
    }
    return face;
}

Face partWithin(const Face& face, const glm::dmat4& toClip, const Rect& area)
{
    return partBetween(partBetween(face, toClip, 0, area.left, area.right), toClip, 1, area.top,
                       area.bottom);
}

Face partInDepth(Face face, const glm::dmat4& toClip)
{
    // A little more, since what stands on a clip plane may be drawn.
    constexpr double reach = 1 + depthRounding;
    return partBetween(std::move(face), toClip, 2, -reach, reach);
}

Point pictured(const glm::dmat4& toClip, const glm::dvec4& point)
{
    const glm::dvec4 clip = toClip * point;
    return Point(clip) / clip.w;
}

} // namespace

bool fitsUnitBall(const SceneObject& object)
{
    return object.shape == Shape::Ball || object.shape == Shape::Model;
}

double reachOf(const SceneObject& object, const glm::dvec3& heightPerUnit)
{
    return fitsUnitBall(object) ? glm::length(heightPerUnit)
                                : glm::dot(glm::abs(heightPerUnit), glm::dvec3(1));
}

std::optional<Rect> ballBounds(const glm::dmat4& toClip)
{
    // A plane (a, b, c, d) touches the ball where a² + b² + c² − d² is 0.
    const auto product = [&](int one, int other) {
        return glm::dot(glm::row(toClip, one) * glm::dvec4(1, 1, 1, -1), glm::row(toClip, other));
    };
    if (toClip[3].w <= 0 || product(3, 3) >= 0) {
        return std::nullopt;
    }
    const Point middle = Point(product(0, 3), product(1, 3)) / product(3, 3);
    const glm::dvec2 half = glm::sqrt(glm::max(
        (middle * middle) - (glm::dvec2(product(0, 0), product(1, 1)) / product(3, 3)), 0.0));
    return Rect::at(middle - half, 2.0 * half);
}

std::optional<Rect> cubeBounds(const glm::dmat4& toClip)
{
    std::optional<Rect> bounds;
    const auto hold = [&](const glm::dvec4& corner) {
        const Point place = pictured(toClip, corner);
        bounds = bounds.value_or(Rect::around(place, 0)).holding(place);
    };
    // The faces bound it, and with them the cuts that the clip planes make through it.
    for (int axis = 0; axis < 3; ++axis) {
        for (const double place : {-1.0, 1.0}) {
            std::ranges::for_each(partInDepth(cubeFace(axis, place), toClip), hold);
        }
    }
    return bounds;
}

std::vector<Point> squareOutline(const glm::dmat4& toClip)
{
    std::vector<Point> outline;
    std::ranges::transform(partInDepth(cubeFace(2, 0), toClip), std::back_inserter(outline),
                           [&](const glm::dvec4& corner) { return pictured(toClip, corner); });
    return outline;
}

Mesh squareWithin(const glm::dmat4& toClip, std::span<const Rect> areas)
{
    const Face square = cubeFace(2, 0);
    Mesh mesh;
    const std::optional<Rect> bounds = cubeBounds(toClip);
    for (const Rect& area : areas) {
        if (!bounds || !bounds->overlaps(area)) {
            continue;
        }
        const Face piece = partWithin(square, toClip, area);
        const auto first = static_cast<std::uint32_t>(mesh.positions.size());
        for (std::uint32_t corner = 0; corner < piece.size(); ++corner) {
            mesh.positions.emplace_back(piece[corner]);
            if (corner >= 2) {
                mesh.indices.insert(mesh.indices.end(),
                                    {first, first + corner - 1, first + corner});
            }
        }
    }
    return mesh;
}

double squareRounding(const glm::dmat4& toClip)
{
    const glm::dvec4 largest = glm::abs(toClip[0]) + glm::abs(toClip[1]) + glm::abs(toClip[3]);
    double nearest = std::numeric_limits<double>::infinity();
    for (const glm::dvec4& corner :
         partWithin(partInDepth(cubeFace(2, 0), toClip), toClip, wholePicture)) {
        const glm::dvec4 clip = toClip * corner;
        if (std::abs(clip.z) > (1 - depthRounding) * clip.w) {
            return std::numeric_limits<double>::infinity();
        }
        nearest = std::min(nearest, clip.w);
    }
    return std::numeric_limits<float>::epsilon() * (std::max(largest.x, largest.y) + largest.w) /
           nearest;
}

} // namespace parallax
