#include "app/render/scene_source.h"

#include "app/paint/figure_painter.h"
#include "app/render/gl_support.h"
#include "core/figures/picture/overlays.h"
#include "core/figures/picture/sparing_samples.h"
#include "core/model/camera_rig.h"

namespace parallax::app {

SceneSource::SceneSource()
{
    initializeOpenGLFunctions();
}

void SceneSource::aim(const Setup& setup, const Solution& solution, const SceneFinish& finish)
{
    m_setup = &setup;
    m_solution = &solution;
    m_finish = finish;
}

EyeImages SceneSource::images(const ImagesWanted& wanted)
{
    const Setup& setup = *m_setup;
    const Solution& solution = *m_solution;
    const QSize size = wanted.size;
    const bool isSmooth = m_finish.isAntialiased && mayBeSmoothed(setup);
    const EyeBuffers::Layout layout{size, setup.parameters.depthFormat, isSmooth ? 4 : 0};
    std::optional<EyeBuffers>& kept = m_finish.isAntialiased ? m_eyes : m_draftEyes;
    EyeBuffers& eyes = kept && kept->layout() == layout ? *kept : kept.emplace(layout);

    const WindowEdges edges = m_finish.isAnnotated || setup.hasFloatingWindow
                                  ? inspectEdges(setup, solution)
                                  : WindowEdges();
    const glm::ivec2 pixels(size.width(), size.height());
    const bool isReversed =
        setup.parameters.depthReversed && hasClipControl(*QOpenGLContext::currentContext());

    for (std::size_t slot = 0; slot < wanted.eyes.size(); ++slot) {
        if (const std::optional<Eye> eye = wanted.eyes.at(slot)) {
            draw({setup, solution, cameraOf(solution, *eye), pixels, m_finish.isAnnotated,
                  m_finish.isMoving, isReversed},
                 eyes, slot, wanted.area.isNull() ? QRect({}, size) : wanted.area);
            mark(edges, *eye, pixels);
        }
    }
    return {eyes.texture(0), eyes.texture(1)};
}

void SceneSource::draw(const Shot& shot, EyeBuffers& eyes, std::size_t slot, const QRect& area)
{
    const EyeBuffers::Layout& layout = eyes.layout();
    const std::optional<SparingPasses> passes =
        layout.samples > 0 && m_finish.sparesSamples ? sparingPassesOf(shot) : std::nullopt;
    if (!passes) {
        eyes.begin(slot);
        m_scenePass.clear(shot);
        m_scenePass.draw(shot, drawCallsOf(shot));
        eyes.end(slot, area);
        eyes.bindPicture(slot);
        return;
    }
    // Each flush sets the driver's threads to work while the rest is made ready.
    eyes.bindPicture(slot);
    m_scenePass.draw(shot, passes->under);
    glFlush();
    EdgeSamples& samples = m_edgeSamples && m_edgeSamples->suits(layout.size, layout.depthFormat)
                               ? *m_edgeSamples
                               : m_edgeSamples.emplace(layout.size, layout.depthFormat);
    samples.bindAsTarget();
    m_scenePass.draw(shot, passes->sampled);
    glFlush();
    m_scenePass.prepare(shot, passes->over);
    if (m_finish.meanwhile) { // Reading the samples will wait for all of that.
        m_finish.meanwhile();
    }
    eyes.bindPicture(slot);
    samples.bindAsTexture();
    m_scenePass.draw(shot, passes->over);
    glFlush();
}

void SceneSource::mark(const WindowEdges& edges, Eye eye, glm::ivec2 size)
{
    if (const auto mask = maskOf(edges, eye, size)) {
        fill(*mask, size.y, Qt::black);
    }
    for (const Rect& place :
         m_finish.isAnnotated ? violationMarks(edges, size) : std::vector<Rect>()) {
        fill(place, size.y,
             QColor::fromRgbF(violationColour.r, violationColour.g, violationColour.b));
    }
}

void SceneSource::fill(const Rect& area, int height, const QColor& colour)
{
    const QRect box = toQt(area).toAlignedRect();
    glEnable(GL_SCISSOR_TEST);
    glScissor(box.x(), height - box.y() - box.height(), box.width(), box.height());
    glClearColor(colour.redF(), colour.greenF(), colour.blueF(), 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
}

} // namespace parallax::app
