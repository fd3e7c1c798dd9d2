#pragma once

#include "app/render/stereo_renderer.h"

#include <QImage>

namespace parallax::app {

/// Renders with a context of its own, which is made for the first picture and kept for the rest.
/// Throws `UserError`.
class OffscreenRenderer {
public:
    OffscreenRenderer() = default;
    ~OffscreenRenderer();
    Q_DISABLE_COPY_MOVE(OffscreenRenderer)

    QImage render(const Setup& setup, QSize size);
    /// With its rows from the bottom, as OpenGL has them. See `SceneFinish` for `meanwhile`.
    QImage renderUpsideDown(const Setup& setup, QSize size,
                            const std::function<void()>& meanwhile = {});

private:
    std::optional<OffscreenContext> m_gl;
    std::optional<StereoRenderer> m_renderer;
    std::unique_ptr<QOpenGLFramebufferObject> m_target;
    QImage m_image; ///< Fresh memory for each picture would cost more than reading it.
};

/// For a single picture.
QImage renderToImage(const Setup& setup, QSize size);

} // namespace parallax::app
