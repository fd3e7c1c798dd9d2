#pragma once

#include "core/scene/scenery.h"

namespace parallax {

/// A colour, and what is drawn in it at a real size.
struct Material {
    glm::dvec3 colour{1};
    Covering covering = Covering::Plain;
    double tile = 0.1;
};

/// Builds things in their real metres, from 0.7 before the screen to 4.6 behind it, and scales them
/// to stand on the scenery's floor.
class Furnisher {
public:
    explicit Furnisher(const Scenery& scenery);

    /// What follows is one piece, with its origin on the floor, `z` behind the screen.
    void begin(double x, double z, const Material& material);
    void use(const Material& material) { m_material = material; }
    [[nodiscard]] double wallDepth() const;

    void box(const glm::dvec3& one, const glm::dvec3& other);
    void ball(const glm::dvec3& centre, const glm::dvec3& radii);
    void ball(const glm::dvec3& centre, double radius) { ball(centre, glm::dvec3(radius)); }
    /// `radii` are at its foot and its top. `flatness` is its depth over its width.
    void cone(const glm::dvec3& foot, double height, glm::dvec2 radii, double flatness = 1);

    // These add to the piece that was begun.
    /// A slab on four legs.
    void onLegs(double halfWidth, double halfDepth, double height);
    /// With its seat 45 cm high, facing the cameras.
    void chair();
    /// 1.72 m tall, in a top of the present material.
    void person();
    /// 10 cm high.
    void mug(const glm::dvec3& foot);

    /// All the pieces, then the floor and the wall.
    [[nodiscard]] std::vector<SceneObject> finished(const Material& floor,
                                                    const std::optional<Material>& wall = {}) const;

private:
    SceneObject& add(Shape shape, const glm::dvec3& centre, const glm::dvec3& halfSize);
    [[nodiscard]] SceneObject covered(SceneObject object, const Material& material) const;

    Scenery m_scenery;
    glm::dvec3 m_scale;
    glm::dvec3 m_origin{0};
    Material m_material;
    int m_group = 0;
    std::vector<SceneObject> m_objects;
};

} // namespace parallax
