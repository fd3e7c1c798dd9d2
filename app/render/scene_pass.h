#pragma once

#include "app/render/gl_parts.h"
#include "core/scene/setup.h"

#include <QOpenGLFunctions>
#include <QSize>

namespace parallax::app {

/// One camera's picture.
struct Shot {
    const Setup& setup;
    const Solution& solution;
    const EyeCamera& camera;
    QSize size;
    bool marksProbe = false; ///< With a small ring, in a scene that does not show it already.
    bool isMoving = false;   ///< Balls and a heavy model are drawn with fewer triangles.
};

/// Draws what one camera sees, in linear light, into the bound framebuffer.
class ScenePass : private QOpenGLFunctions {
public:
    ScenePass();

    void draw(const Shot& shot);

private:
    void setDepthReversed(bool isReversed);
    QOpenGLShaderProgram& prepare(const Shot& shot, const SceneObject& object,
                                  const QStringList& macros);
    void drawObject(const Shot& shot, const SceneObject& object);
    void drawModel(const Shot& shot, const SceneObject& object);
    void drawZeroPlane(const Shot& shot);
    void drawProbe(const Shot& shot);
    void bindSignFace(const Shot& shot, double z);

    ProgramSet m_objectPrograms{"object"};
    ProgramSet m_probePrograms{"probe"};
    GpuMesh m_sphere{unitSphere(24)};
    GpuMesh m_lightSphere{unitSphere(12)};
    GpuMesh m_square{unitSquare()};
    GpuMesh m_cube{unitCube()};
    std::unique_ptr<GpuModel> m_model;
    std::map<std::string, std::unique_ptr<QOpenGLTexture>> m_signFaces; ///< By their text.
    bool m_isReversed = false;
};

} // namespace parallax::app
