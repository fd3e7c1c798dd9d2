#include "app/render/stereo_renderer.h"

#include "app/document/user_error.h"
#include "app/render/gl_support.h"
#include "core/model/camera_rig.h"

#include <parallax/solve.h>

#include <QImage>
#include <QOffscreenSurface>
#include <QOpenGLContext>

#include <glm/gtc/type_ptr.hpp>

namespace parallax::app {
namespace {

std::unique_ptr<QOpenGLFramebufferObject> makeBuffer(QSize size, GLenum colourFormat, int samples)
{
    QOpenGLFramebufferObjectFormat format;
    format.setInternalTextureFormat(colourFormat);
    format.setSamples(samples);
    format.setAttachment(samples > 0 ? QOpenGLFramebufferObject::Depth
                                     : QOpenGLFramebufferObject::NoAttachment);
    auto buffer = std::make_unique<QOpenGLFramebufferObject>(size, format);
    if (!buffer->isValid()) {
        throw UserError(QObject::tr("The graphics driver cannot hold a picture of %1×%2 pixels.")
                            .arg(size.width())
                            .arg(size.height()));
    }
    return buffer;
}

} // namespace

StereoRenderer::StereoRenderer()
{
    initializeOpenGLFunctions();
    buildProgram(m_combineProgram, "combine.vert", "combine.frag");
}

void StereoRenderer::resizeBuffers(QSize size)
{
    if (m_multisampled && m_multisampled->size() == size) {
        return;
    }
    for (auto& eye : m_eyes) {
        eye = makeBuffer(size, GL_SRGB8_ALPHA8, 0);
    }
    m_multisampled = makeBuffer(size, GL_SRGB8_ALPHA8, 4);
}

void StereoRenderer::render(const Setup& setup, const Solution& solution,
                            const RenderTarget& target)
{
    const std::vector<Rect> frames = pictureFrames(
        setup.view, {target.size.width(), target.size.height()}, aspectOf(setup.parameters));
    const QSize size(static_cast<int>(frames[0].width()), static_cast<int>(frames[0].height()));
    resizeBuffers(size);

    // sRGB buffers keep eight bits where the eye needs them, and still blend in linear light.
    glEnable(GL_FRAMEBUFFER_SRGB);
    const std::array cameras{&solution.left, &solution.right};
    for (std::size_t eye = 0; eye < cameras.size(); ++eye) {
        m_multisampled->bind();
        m_scenePass.draw(setup.scene, setup.parameters, *cameras.at(eye), size, target.marksProbe);
        QOpenGLFramebufferObject::blitFramebuffer(m_eyes.at(eye).get(), m_multisampled.get());
    }
    glDisable(GL_FRAMEBUFFER_SRGB);

    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    glClearColor(target.surround.redF(), target.surround.greenF(), target.surround.blueF(), 1);
    glClear(GL_COLOR_BUFFER_BIT);
    for (std::size_t index = 0; index < frames.size(); ++index) {
        combine(specOf(setup.view).pictures[index], frames[index], target.size.height());
    }
}

void StereoRenderer::combine(const ColourMix& mix, const Rect& frame, int targetHeight)
{
    glViewport(static_cast<int>(frame.left), targetHeight - static_cast<int>(frame.bottom),
               static_cast<int>(frame.width()), static_cast<int>(frame.height()));
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, m_eyes[1]->texture());
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, m_eyes[0]->texture());

    m_combineProgram.bind();
    m_combineProgram.setUniformValue("leftPicture", 0);
    m_combineProgram.setUniformValue("rightPicture", 1);
    glUniformMatrix3fv(m_combineProgram.uniformLocation("fromLeft"), 1, GL_FALSE,
                       glm::value_ptr(mix.fromLeft));
    glUniformMatrix3fv(m_combineProgram.uniformLocation("fromRight"), 1, GL_FALSE,
                       glm::value_ptr(mix.fromRight));
    m_square.draw();
}

QImage renderToImage(const Setup& setup, QSize size)
{
    if (const auto reason = whyNoOpenGl()) {
        throw UserError(*reason);
    }
    QOffscreenSurface surface;
    surface.setFormat(requiredFormat());
    surface.create();
    QOpenGLContext context;
    context.setFormat(requiredFormat());
    context.create();
    context.makeCurrent(&surface);

    const auto target = makeBuffer(size, GL_RGBA8, 0);
    StereoRenderer().render(setup, solve(setup.parameters), {target->handle(), size});
    return target->toImage().convertToFormat(QImage::Format_RGB32);
}

} // namespace parallax::app
