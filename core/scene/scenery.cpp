#include "core/scene/scenery.h"

#include "core/model/camera_rig.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace parallax {

double depthBetween(double nearer, double farther, double share)
{
    return 1 / std::lerp(1 / nearer, 1 / farther, share);
}

Scenery::Scenery(const Solution& solution)
{
    const Parameters& given = solution.parameters;
    const bool hasRoom = solution.zZps > depthBetween(given.zNear, given.zFar, 0.12) &&
                         solution.zZps < std::lerp(given.zNear, given.zFar, 0.7);
    zNear = given.zNear;
    middle = hasRoom ? solution.zZps : depthBetween(given.zNear, given.zFar, 0.5);
    // Beyond 100,000 times Znear, single precision cannot tell a wall from the far clip plane.
    back = std::min(std::lerp(zNear, given.zFar, 0.95), std::max(zNear * 1e5, middle * 3));
    halfView = glm::dvec2(1, 1 / aspectOf(given)) * viewWidth(given, 1) / 2.0;
    // The floor rises into view just behind the middle, so the screen's edges cut nothing that is
    // in front of it.
    floorY = -1.02 * halfView.y * middle;
    reach = 3 * ((halfView.x * back) + (solution.tc * back / middle / 2));
}

double Scenery::halfSquare() const
{
    return std::min(halfView.y, 0.5625 * halfView.x);
}

SceneObject Scenery::ball(glm::dvec2 place, double z, double size, glm::dvec3 colour) const
{
    const double radius = size * halfSquare() * z;
    const double room = 0.8 * std::min({z - zNear, back - z, (back - zNear) / 4});
    const glm::dvec2 wanted = place * halfView * z;
    return {Shape::Ball, glm::dvec3(wanted.x, std::max(wanted.y, floorY + radius), z),
            glm::dvec3(radius, radius, std::max(0.0, std::min(radius, room))), colour};
}

SceneObject Scenery::floor() const
{
    const double start = std::lerp(zNear, middle, 0.1);
    return {Shape::Floor, glm::dvec3(0, floorY, (start + back) / 2),
            glm::dvec3(reach, 0, std::abs(back - start) / 2), glm::dvec3(0.80, 0.79, 0.77),
            halfView.x * middle / 3};
}

SceneObject Scenery::wall() const
{
    const double height = 4 * halfView.y * back;
    return {Shape::Wall, glm::dvec3(0, floorY + (height / 2), back),
            glm::dvec3(reach, height / 2, 0), glm::dvec3(0.80, 0.81, 0.83), halfView.x * back / 4};
}

std::vector<SceneObject> Scenery::withBackdrop(std::vector<SceneObject> objects) const
{
    objects.insert(objects.end(), {floor(), wall()});
    return objects;
}

SceneObject boxBetween(const glm::dvec3& one, const glm::dvec3& other, glm::dvec3 colour,
                       double tile, int group)
{
    return {Shape::Box, (one + other) / 2.0, glm::abs(other - one) / 2.0, colour, tile, group};
}

} // namespace parallax
