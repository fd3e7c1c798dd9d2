#pragma once

#include "app/render/gl_parts.h"
#include "core/scene/scene.h"

#include <QOpenGLFunctions>
#include <QSize>

namespace parallax::app {

/// Draws what one camera sees, in linear light, into the bound framebuffer.
class ScenePass : private QOpenGLFunctions {
public:
    ScenePass();

    /// `marksProbe` adds a small ring at the probe to a scene that does not show it already.
    void draw(const Scene& scene, const Parameters& parameters, const EyeCamera& camera, QSize size,
              bool marksProbe);

private:
    void drawObject(const SceneObject& object, const EyeCamera& camera);
    void drawProbe(const glm::dvec3& place, QSize size, bool isRing);

    QOpenGLShaderProgram m_objectProgram;
    QOpenGLShaderProgram m_probeProgram;
    GpuMesh m_sphere{unitSphere()};
    GpuMesh m_square{unitSquare()};
};

} // namespace parallax::app
