#include "app/views/preview/stereo_widget.h"

#include "app/paint/figure_painter.h"
#include "app/render/gl_support.h"
#include "app/system/device_place.h"
#include "app/views/widgets.h"
#include "core/scene/measuring.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScopedValueRollback>

namespace parallax::app {

StereoWidget::StereoWidget(Document& document, const Wiggle& wiggle)
    : m_document(document), m_picture(document, wiggle, [this] {
          const QWindow* host = window()->windowHandle();
          return host != nullptr ? devicePlace(*host, mapTo(window(), QPoint())) : QPoint();
      })
{
    setFormat(requiredFormat());
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::CrossCursor);
    connect(&m_picture, &LivePicture::outdated, this, qOverload<>(&QWidget::update));
    connect(&m_picture, &LivePicture::failed, this, &StereoWidget::failed);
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
    m_picture.release();
    doneCurrent();
}

void StereoWidget::initializeGL()
{
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &StereoWidget::releaseRenderer);
    // It moves on the screen whenever any widget round it does.
    for (QWidget* widget = this; widget != nullptr; widget = widget->parentWidget()) {
        widget->installEventFilter(this);
    }
}

void StereoWidget::resizeEvent(QResizeEvent* event)
{
    // Qt paints at once, and again for the frame that it shows.
    const QScopedValueRollback resizing(m_isResizing, true);
    QOpenGLWidget::resizeEvent(event);
    update();
}

void StereoWidget::paintGL()
{
    if (m_isResizing) {
        return;
    }

    m_picture.draw(
        {defaultFramebufferObject(), size() * devicePixelRatioF(), palette().base().color()}, true);
}

glm::ivec2 StereoWidget::devicePixels() const
{
    const QSize pixels = size() * devicePixelRatioF();
    return {pixels.width(), pixels.height()};
}

Point StereoWidget::devicePoint(QPointF point) const
{
    return (toPoint(point) * devicePixelRatioF()) + 0.5;
}

std::optional<Message> StereoWidget::reading() const
{
    return m_pointer ? readingAt(m_document.setup(), m_document.solution(), devicePixels(),
                                 devicePoint(*m_pointer))
                     : std::nullopt;
}

bool StereoWidget::event(QEvent* event)
{
    if (event->type() == QEvent::Leave || event->type() == QEvent::Resize) {
        m_pointer.reset();
        emit viewChanged();
    }
    return QOpenGLWidget::event(event);
}

bool StereoWidget::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Move) {
        m_picture.checkPlace();
    }
    return false;
}

void StereoWidget::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) {
        m_pointer = event->position();
        m_press = Press{event->position(), m_document.setup()};
    }
}

void StereoWidget::mouseMoveEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    emit viewChanged();
    if (!m_press || !specOf(m_press->setup.scene).holdsModel) {
        return;
    }
    const QPointF moved = event->position() - m_press->position;
    if (!m_press->isDrag && moved.manhattanLength() >= QApplication::startDragDistance()) {
        m_press->isDrag = true;
        m_document.beginGesture();
    }
    // An undo in mid-drag ends the gesture.
    if (m_press->isDrag && m_document.isInGesture()) {
        constexpr double degreesPerPixel = 0.5;
        Setup turned = m_document.setup();
        turned.scene = withModelTurned(m_press->setup, toPoint(moved) * degreesPerPixel).scene;
        m_document.edit(turned, asMessage(tr("Turn model")));
    }
}

void StereoWidget::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || !m_press) {
        return;
    }
    const bool wasDrag = m_press->isDrag;
    m_press.reset();
    if (wasDrag) {
        m_document.endGesture();
    } else if (m_pointer) {
        m_document.edit(withPointPicked(m_document.setup(), m_document.solution(), devicePixels(),
                                        devicePoint(*m_pointer)),
                        asMessage(tr("Move probe")));
    }
}

void StereoWidget::keyPressEvent(QKeyEvent* event)
{
    constexpr double degreesPerKey = 5;
    if (const auto way = wayOf(*event); way && specOf(m_document.setup().scene).holdsModel) {
        m_document.edit(withModelTurned(m_document.setup(), toPoint(*way) * degreesPerKey),
                        asMessage(tr("Turn model")));
    } else {
        QOpenGLWidget::keyPressEvent(event);
    }
}

} // namespace parallax::app
