#pragma once

#include <glm/vec3.hpp>

#include <optional>

namespace parallax {

/// The points origin + t·direction, for any t.
struct Ray {
    struct Passage {
        double enter = 0;
        double leave = 0;
    };

    glm::dvec3 origin{0};
    glm::dvec3 direction{0, 0, 1};

    [[nodiscard]] glm::dvec3 at(double t) const { return origin + (direction * t); }

    // Each is empty where the ray misses. A box may be flat.
    [[nodiscard]] std::optional<Passage> throughBox(const glm::dvec3& low,
                                                    const glm::dvec3& high) const;
    [[nodiscard]] std::optional<Passage> throughUnitSphere() const;
    /// Round the y axis, from −1 to 1, with these radii there.
    [[nodiscard]] std::optional<Passage> throughCone(double bottom, double top) const;
    [[nodiscard]] std::optional<double> throughTriangle(const glm::dvec3& a, const glm::dvec3& b,
                                                        const glm::dvec3& c) const;
};

} // namespace parallax
