#pragma once

#include "app/render/scene_pass.h"
#include "core/scene/setup.h"

#include <QColor>
#include <QOpenGLFramebufferObject>

#include <array>
#include <memory>

namespace parallax::app {

struct RenderTarget {
    GLuint framebuffer = 0;
    QSize size;                  ///< In device pixels.
    QColor surround = Qt::black; ///< Fills what the display's aspect leaves over.
    bool marksProbe = false;
};

/// Draws each eye to a texture, then combines the two in linear light. It needs a current OpenGL
/// 3.3 context for all its life, and throws `UserError` where the driver fails it.
class StereoRenderer : private QOpenGLFunctions {
public:
    StereoRenderer();

    void render(const Setup& setup, const Solution& solution, const RenderTarget& target);

private:
    void resizeBuffers(QSize size);
    void combine(const ColourMix& mix, const Rect& frame, int targetHeight);

    ScenePass m_scenePass;
    QOpenGLShaderProgram m_combineProgram;
    GpuMesh m_square{unitSquare()};
    std::unique_ptr<QOpenGLFramebufferObject> m_multisampled;
    std::array<std::unique_ptr<QOpenGLFramebufferObject>, 2> m_eyes; ///< Left, then right.
};

/// Renders with a context of its own. Throws `UserError`.
QImage renderToImage(const Setup& setup, QSize size);

} // namespace parallax::app
