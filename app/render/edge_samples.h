#pragma once

#include <parallax/parameters.h>

#include <QOpenGLExtraFunctions>
#include <QOpenGLTexture>

namespace parallax::app {

/// The buffer for `SparingPasses::sampled`: four samples a pixel, of depth and of 8-bit colour.
/// Nothing clears it, so one that is larger than the picture costs no more.
class EdgeSamples : private QOpenGLExtraFunctions {
public:
    /// Throws `UserError` if the driver cannot hold it.
    EdgeSamples(QSize size, DepthFormat depthFormat);
    ~EdgeSamples();
    Q_DISABLE_COPY_MOVE(EdgeSamples)

    [[nodiscard]] bool suits(QSize size, DepthFormat depthFormat) const;
    void bindAsTarget() { glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer); }
    void bindAsTexture() { m_colour.bind(); }

private:
    void release();

    DepthFormat m_depthFormat;
    QOpenGLTexture m_colour{QOpenGLTexture::Target2DMultisample};
    GLuint m_depth = 0;
    GLuint m_framebuffer = 0;
};

} // namespace parallax::app
