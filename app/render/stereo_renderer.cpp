#include "app/render/stereo_renderer.h"

#include "app/document/language.h"
#include "app/document/user_error.h"
#include "app/paint/figure_painter.h"
#include "app/paint/fonts.h"
#include "app/render/gl_support.h"
#include "core/model/camera_rig.h"
#include "core/picture/overlays.h"
#include "core/scene/analysis.h"

#include <parallax/solve.h>

#include <QImage>

#include <glm/gtc/type_ptr.hpp>

namespace parallax::app {

StereoRenderer::StereoRenderer()
{
    initializeOpenGLFunctions();
    m_isSoftware =
        QByteArray(reinterpret_cast<const char*>(glGetString(GL_RENDERER))).contains("llvmpipe");
}

void StereoRenderer::render(const Setup& setup, const Solution& solution,
                            const RenderTarget& target)
{
    const StereoViewSpec& view = specOf(setup.view);
    const glm::ivec2 size(target.size.width(), target.size.height());
    const std::vector<Rect> frames = pictureFrames(setup.view, size, aspectOf(setup.parameters));
    // Without a graphics card, a drag gets a quarter of the pixels, unless they are the subject.
    const bool isDraft = m_isSoftware && target.isMoving && target.mayDraft &&
                         setup.scene.kind != SceneKind::ZFighting;
    const QSize frame(static_cast<int>(frames[0].width()), static_cast<int>(frames[0].height()));
    RenderTarget eyeTarget = target;
    eyeTarget.isAntialiased &= !isDraft;
    drawEyes(setup, solution, eyeTarget, isDraft ? (frame / 2).expandedTo({1, 1}) : frame);

    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    glClearColor(target.surround.redF(), target.surround.greenF(), target.surround.blueF(), 1);
    glClear(GL_COLOR_BUFFER_BIT);
    for (std::size_t picture = 0; picture < frames.size(); ++picture) {
        combine(view, picture, frames[picture], target);
    }
    if (const auto overlay =
            buildViewOverlay(setup, solution, size, typesetterFor(wordingOf(setup.notation)))) {
        glViewport(0, 0, size.x, size.y);
        drawFigure(*overlay);
    }
}

void StereoRenderer::drawEyes(const Setup& setup, const Solution& solution,
                              const RenderTarget& target, QSize size)
{
    const StereoViewSpec& view = specOf(setup.view);
    // Several samples a pixel would blend a fight of surfaces, or the map's colours, away.
    const bool isSmooth = target.isAntialiased && setup.scene.kind != SceneKind::ZFighting &&
                          setup.view != StereoView::ParallaxMap;
    const EyeBuffers::Layout layout{size, setup.parameters.depthFormat, isSmooth ? 4 : 0};
    EyeBuffers& eyes = m_eyes && m_eyes->layout() == layout ? *m_eyes : m_eyes.emplace(layout);
    const WindowEdges edges = target.isAnnotated || setup.hasFloatingWindow
                                  ? inspectEdges(setup, solution)
                                  : WindowEdges();
    const glm::ivec2 pixels(size.width(), size.height());

    // sRGB buffers keep eight bits where the eye needs them, and still blend in linear light.
    glEnable(GL_FRAMEBUFFER_SRGB);
    for (std::size_t slot = 0; slot < 2; ++slot) {
        if (std::ranges::all_of(view.pictures, [&](const ColourMix& mix) {
                return (slot == 0 ? mix.fromLeft : mix.fromRight) == glm::mat3(0);
            })) {
            continue;
        }
        const Eye eye =
            view.isMono() ? Eye::Mono : ((slot == 0) != setup.swapsEyes ? Eye::Left : Eye::Right);
        eyes.begin(slot);
        if (setup.scene.kind == SceneKind::GlassesCheck) {
            drawFigure(buildGlassesCheck(eye, pixels, typesetterFor(currentWording())));
        } else {
            m_scenePass.draw({setup, solution, cameraOf(solution, eye), size, target.isAnnotated,
                              target.isMoving});
        }
        if (const auto mask = maskOf(edges, eye, pixels)) {
            fill(*mask, pixels.y, Qt::black);
        }
        for (const Rect& mark :
             target.isAnnotated ? violationMarks(edges, pixels) : std::vector<Rect>()) {
            fill(mark, pixels.y, QColor::fromRgbF(1, 0.12F, 0)); // Linear.
        }
        eyes.end(slot);
    }
    glDisable(GL_FRAMEBUFFER_SRGB);
    for (std::size_t slot = 2; slot-- > 0;) {
        glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(slot));
        glBindTexture(GL_TEXTURE_2D, eyes.texture(slot));
    }
}

void StereoRenderer::fill(const Rect& area, int height, const QColor& colour)
{
    const QRect box = toQt(area).toAlignedRect();
    glEnable(GL_SCISSOR_TEST);
    glScissor(box.x(), height - box.y() - box.height(), box.width(), box.height());
    glClearColor(colour.redF(), colour.greenF(), colour.blueF(), 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
}

void StereoRenderer::combine(const StereoViewSpec& view, std::size_t picture, const Rect& frame,
                             const RenderTarget& target)
{
    const int height = target.size.height();
    glViewport(static_cast<int>(frame.left), height - static_cast<int>(frame.bottom),
               static_cast<int>(frame.width()), static_cast<int>(frame.height()));
    QOpenGLShaderProgram& program =
        m_combinePrograms.use(view.isInterleaved() ? QStringList{"INTERLEAVED"} : QStringList());
    program.setUniformValue("leftPicture", 0);
    program.setUniformValue("rightPicture", 1);
    const ColourMix& mix = view.pictures.at(picture);
    glUniformMatrix3fv(program.uniformLocation("fromLeft"), 1, GL_FALSE,
                       glm::value_ptr(mix.fromLeft));
    glUniformMatrix3fv(program.uniformLocation("fromRight"), 1, GL_FALSE,
                       glm::value_ptr(mix.fromRight));
    // OpenGL counts rows from the bottom; only their parity matters.
    const QPoint corner = target.screenPlace + QPoint(0, height - 1);
    glUniform3i(program.uniformLocation("weave"), view.weave.x, view.weave.y,
                ((view.weave.x * corner.x()) + (view.weave.y * corner.y())) & 1);
    m_square.draw();
}

void StereoRenderer::drawFigure(const Figure& figure)
{
    QOpenGLTexture texture(imageOf(figure), QOpenGLTexture::DontGenerateMipMaps);
    texture.bind();
    m_combinePrograms.use({"OVERLAY"}).setUniformValue("leftPicture", 0);
    const bool wasEncoding = glIsEnabled(GL_FRAMEBUFFER_SRGB) != 0;
    glDisable(GL_FRAMEBUFFER_SRGB);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE);
    m_square.draw();
    glDisable(GL_BLEND);
    if (wasEncoding) {
        glEnable(GL_FRAMEBUFFER_SRGB);
    }
}

OffscreenRenderer::~OffscreenRenderer()
{
    if (m_gl) {
        m_gl->context.makeCurrent(&m_gl->surface);
    }
}

QImage OffscreenRenderer::render(const Setup& setup, QSize size)
{
    if (const auto reason = whyNoOpenGl()) {
        throw UserError(*reason);
    }
    if (const auto reason = setup.parameters.depthReversed ? whyNoReversedDepth() : std::nullopt) {
        throw UserError(*reason);
    }
    OffscreenContext& gl = m_gl ? *m_gl : m_gl.emplace();
    gl.context.makeCurrent(&gl.surface);
    const auto target = makeColourBuffer(size, GL_RGBA8);
    (m_renderer ? *m_renderer : m_renderer.emplace())
        .render(setup, solve(setup.parameters), {target->handle(), size});
    return target->toImage().convertToFormat(QImage::Format_RGB32);
}

QImage renderToImage(const Setup& setup, QSize size)
{
    return OffscreenRenderer().render(setup, size);
}

} // namespace parallax::app
