#include "app/render/eye_buffer.h"

namespace parallax::app {
namespace {

/// Linear light needs 16 bits. A software driver writes them twice as fast as sRGB.
constexpr GLenum eyeFormat = GL_RGBA16;

} // namespace

GLenum glFormatOf(DepthFormat format)
{
    // In the order of `DepthFormat`.
    constexpr std::array<GLenum, 3> formats{GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT24,
                                            GL_DEPTH_COMPONENT32F};
    return formats.at(static_cast<std::size_t>(format));
}

UserError tooLargeToDraw(QSize size)
{
    return failure(QObject::tr("The graphics driver cannot hold a picture of %1×%2 pixels.")
                       .arg(size.width())
                       .arg(size.height()));
}

std::unique_ptr<QOpenGLFramebufferObject> makeColourBuffer(QSize size, GLenum format, int samples)
{
    QOpenGLFramebufferObjectFormat wanted;
    wanted.setInternalTextureFormat(format);
    wanted.setSamples(samples);
    auto buffer = std::make_unique<QOpenGLFramebufferObject>(size, wanted);
    if (!buffer->isValid()) {
        throw tooLargeToDraw(size);
    }
    return buffer;
}

EyeBuffers::EyeBuffers(const Layout& layout) : m_layout(layout)
{
    initializeOpenGLFunctions();
    for (auto& eye : m_eyes) {
        eye = makeColourBuffer(layout.size, eyeFormat);
    }
}

void EyeBuffers::addSamplesAndDepth()
{
    const QSize size = m_layout.size;
    if (m_layout.samples > 0) {
        m_multisampled = makeColourBuffer(size, eyeFormat, m_layout.samples);
    }
    glGenRenderbuffers(1, &m_depth);
    glBindRenderbuffer(GL_RENDERBUFFER, m_depth);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER,
                                     m_multisampled ? m_multisampled->format().samples() : 0,
                                     glFormatOf(m_layout.depthFormat), size.width(), size.height());
    for (const auto& eye : m_eyes) {
        (m_multisampled ? m_multisampled : eye)->bind();
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, m_depth);
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            glDeleteRenderbuffers(1, &m_depth);
            m_depth = 0;
            throw tooLargeToDraw(size);
        }
    }
}

EyeBuffers::~EyeBuffers()
{
    glDeleteRenderbuffers(1, &m_depth);
}

void EyeBuffers::begin(std::size_t eye)
{
    if (m_depth == 0) {
        addSamplesAndDepth();
    }
    (m_multisampled ? m_multisampled : m_eyes.at(eye))->bind();
    glViewport(0, 0, m_layout.size.width(), m_layout.size.height());
}

void EyeBuffers::bindPicture(std::size_t eye)
{
    m_eyes.at(eye)->bind();
    glViewport(0, 0, m_layout.size.width(), m_layout.size.height());
}

void EyeBuffers::end(std::size_t eye, const QRect& area)
{
    if (m_multisampled) {
        QOpenGLFramebufferObject::blitFramebuffer(m_eyes.at(eye).get(), area, m_multisampled.get(),
                                                  area);
    }
}

} // namespace parallax::app
