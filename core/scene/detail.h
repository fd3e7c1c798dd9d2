#pragma once

#include "core/scene/scene.h"

#include <optional>

namespace parallax {

/// How much of an object one camera's picture needs. Places and lengths are in its own space.
class DetailInView {
public:
    /// `tolerance` is the most, in pixels, by which what is drawn may miss the true shape.
    DetailInView(const SceneObject& object, const EyeCamera& camera, glm::ivec2 size,
                 double tolerance);

    /// How many sides a ball or a cone needs round it: one of a few numbers, so that objects share
    /// their meshes.
    [[nodiscard]] std::uint32_t sectors() const;
    /// The coarsest level of each cluster that will do, without what cannot be seen. While it
    /// moves, the light mesh if that is less.
    [[nodiscard]] std::vector<IndexRun> runsOf(const ModelPart& part, bool hidesItsFarSide,
                                               bool isMoving) const;

private:
    /// The length that nothing within this ball is drawn longer than the tolerance for.
    [[nodiscard]] double finestIn(const glm::dvec3& centre, double radius) const;
    [[nodiscard]] bool isOutOfView(const glm::dvec3& centre, double radius) const;

    glm::dmat4 m_toClip;
    glm::dvec2 m_size;
    double m_tolerance;
    std::optional<glm::vec3> m_viewpoint;
};

} // namespace parallax
