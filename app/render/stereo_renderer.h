#pragma once

#include "app/render/eye_buffer.h"
#include "app/render/gl_support.h"
#include "app/render/scene_pass.h"
#include "core/figure/figure.h"

#include <QColor>

namespace parallax::app {

struct RenderTarget {
    GLuint framebuffer = 0;
    QSize size;                  ///< In device pixels.
    QColor surround = Qt::black; ///< Fills what the display's aspect leaves over.
    bool isAnnotated = false;    ///< The probe and window violations are marked.
    QPoint screenPlace = {};     ///< Of the top left pixel, in the screen's device pixels.
    bool isMoving = false;       ///< A heavy model may be drawn with fewer triangles.
    bool isAntialiased = true;
    bool mayDraft = false; ///< While it moves, it may be coarser too.
};

/// Draws each eye to a texture, then combines the two in linear light. It needs a current OpenGL
/// 3.3 context for all its life, and throws `UserError` where the driver fails it.
class StereoRenderer : private QOpenGLFunctions {
public:
    StereoRenderer();

    void render(const Setup& setup, const Solution& solution, const RenderTarget& target);

private:
    void drawEyes(const Setup& setup, const Solution& solution, const RenderTarget& target,
                  QSize size);
    void combine(const StereoViewSpec& view, std::size_t picture, const Rect& frame,
                 const RenderTarget& target);
    void drawFigure(const Figure& figure);
    /// `area` is in a target `height` pixels high, with y downwards.
    void fill(const Rect& area, int height, const QColor& colour);

    ScenePass m_scenePass;
    ProgramSet m_combinePrograms{"combine"};
    GpuMesh m_square{unitSquare()};
    std::optional<EyeBuffers> m_eyes;
    bool m_isSoftware = false;
};

/// Renders with a context of its own, which is made for the first picture and kept for the rest.
class OffscreenRenderer {
public:
    OffscreenRenderer() = default;
    ~OffscreenRenderer();
    Q_DISABLE_COPY_MOVE(OffscreenRenderer)

    /// Throws `UserError`.
    QImage render(const Setup& setup, QSize size);

private:
    std::optional<OffscreenContext> m_gl;
    std::optional<StereoRenderer> m_renderer;
};

/// For a single picture.
QImage renderToImage(const Setup& setup, QSize size);

} // namespace parallax::app
