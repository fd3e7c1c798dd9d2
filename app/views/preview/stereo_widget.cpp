#include "app/views/preview/stereo_widget.h"

#include "app/document/user_error.h"
#include "app/render/gl_support.h"

#include <QOpenGLContext>

namespace parallax::app {

StereoWidget::StereoWidget(Document& document) : m_document(document)
{
    setFormat(requiredFormat());
    connect(&document, &Document::changed, this, qOverload<>(&QWidget::update));
}

StereoWidget::~StereoWidget()
{
    if (context() != nullptr) {
        context()->disconnect(this);
    }
    releaseRenderer();
}

void StereoWidget::releaseRenderer()
{
    makeCurrent();
    m_renderer.reset();
    doneCurrent();
}

void StereoWidget::initializeGL()
{
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &StereoWidget::releaseRenderer);
}

void StereoWidget::paintGL()
{
    try {
        if (!m_renderer) {
            m_renderer = std::make_unique<StereoRenderer>();
        }
        m_renderer->render(m_document.setup(), m_document.solution(),
                           {defaultFramebufferObject(), size() * devicePixelRatioF(),
                            palette().base().color(), true});
    } catch (const UserError& error) {
        emit failed(error.message());
    }
}

} // namespace parallax::app
