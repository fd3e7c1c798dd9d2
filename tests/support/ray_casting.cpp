#include "tests/support/ray_casting.h"

#include <glm/glm.hpp>

#include <cmath>

namespace parallax::test {

glm::dvec2 castParallax(const Parameters& given, double tc, double zZps, const glm::dvec3& point)
{
    const double filmWidthPerMetre =
        2 * std::tan(glm::radians(given.fovY / 2)) * given.pixelsX / given.pixelsY;
    const auto image = [&](double side) {
        const glm::dvec3 eye(side * tc / 2, 0, 0);
        const glm::dvec3 filmCentre(given.rig == Rig::Parallel ? eye.x : 0, 0, zZps);
        const glm::dvec3 normal =
            given.rig == Rig::ToeIn ? glm::normalize(filmCentre - eye) : glm::dvec3(0, 0, 1);
        const double distance = glm::dot(filmCentre - eye, normal);
        const glm::dvec3 onFilm =
            eye + ((point - eye) * (distance / glm::dot(point - eye, normal))) - filmCentre;
        return glm::dvec2(glm::dot(onFilm, glm::dvec3(normal.z, 0, -normal.x)), onFilm.y) *
               (given.screenWidth / (filmWidthPerMetre * distance));
    };
    return image(1) - image(-1);
}

glm::dvec3 projected(const glm::dmat4& projection, const glm::dmat4& view, const glm::dvec3& point)
{
    const glm::dvec4 clip = projection * view * glm::dvec4(point.x, point.y, -point.z, 1);
    return glm::dvec3(clip) / clip.w;
}

} // namespace parallax::test
