#include "app/render/edge_samples.h"

#include "app/render/eye_buffer.h"

namespace parallax::app {

EdgeSamples::EdgeSamples(QSize size, DepthFormat depthFormat) : m_depthFormat(depthFormat)
{
    initializeOpenGLFunctions();
    constexpr int samples = 4; // As resolve.frag reads them.
    m_colour.setFormat(QOpenGLTexture::RGBA8_UNorm);
    m_colour.setSize(size.width(), size.height());
    m_colour.setSamples(samples);
    m_colour.allocateStorage();
    glGenRenderbuffers(1, &m_depth);
    glBindRenderbuffer(GL_RENDERBUFFER, m_depth);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, glFormatOf(depthFormat),
                                     size.width(), size.height());
    glGenFramebuffers(1, &m_framebuffer);
    bindAsTarget();
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D_MULTISAMPLE,
                           m_colour.textureId(), 0);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, m_depth);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        release();
        throw tooLargeToDraw(size);
    }
}

EdgeSamples::~EdgeSamples()
{
    release();
}

void EdgeSamples::release()
{
    glDeleteFramebuffers(1, &m_framebuffer);
    glDeleteRenderbuffers(1, &m_depth);
}

bool EdgeSamples::suits(QSize size, DepthFormat depthFormat) const
{
    return depthFormat == m_depthFormat && size.width() <= m_colour.width() &&
           size.height() <= m_colour.height();
}

} // namespace parallax::app
