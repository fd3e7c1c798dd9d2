#pragma once

#include "core/scene/scene.h"

#include <optional>

namespace parallax {

/// A point on a surface, as (x, y, Z).
struct Sighting {
    glm::dvec3 point{0};
    std::size_t object = 0; ///< Its place in `SceneInView::objects`.
};

/// Answers what the cameras really see: the nearest surface that the clip planes leave.
class SceneInView {
public:
    SceneInView(const Scene& scene, const Solution& solution);

    [[nodiscard]] const std::vector<SceneObject>& objects() const { return m_objects; }
    /// `place` is in the camera's picture, from −1 to 1 to the right and up.
    [[nodiscard]] std::optional<Sighting> at(const EyeCamera& camera, glm::dvec2 place) const;

    struct Depths {
        double nearest = 0;
        double farthest = 0;
    };

    /// An object's depths from a camera. Of a floor, wall or card, only what is in the picture
    /// counts.
    [[nodiscard]] std::optional<Depths> depthsOf(const SceneObject& object,
                                                 const EyeCamera& camera) const;
    /// Whether a clip plane removes any of that.
    [[nodiscard]] bool isCut(const SceneObject& object, const EyeCamera& camera) const;

private:
    std::vector<SceneObject> m_objects;
    std::shared_ptr<const Model> m_model;
};

/// Where a camera draws a point, in normalised device coordinates: the picture spans −1…1. Empty
/// where a clip plane removes it.
std::optional<glm::dvec3> inPicture(const EyeCamera& camera, const glm::dvec3& point);
/// A camera's position in an object's own space, if all of the object's ball is beyond its near
/// clip plane. From there, the far side of a closed surface is hidden.
std::optional<glm::vec3> outsideViewpoint(const SceneObject& object, const EyeCamera& camera);

} // namespace parallax
