#include "app/views/figure_widget.h"

#include "app/paint/figure_painter.h"
#include "app/paint/fonts.h"
#include "core/figure/dragging.h"

#include <QMouseEvent>

namespace parallax::app {

FigureWidget::FigureWidget(Document& document, Feedback& feedback, Builder build)
    : m_document(document), m_feedback(feedback), m_build(std::move(build))
{
    setMouseTracking(true);
    connect(&document, &Document::changed, this, &FigureWidget::invalidate);
    connect(&feedback, &Feedback::litChanged, this, qOverload<>(&QWidget::update));
}

const Figure& FigureWidget::figure()
{
    if (!m_figure) {
        m_figure = m_build(size(), typesetterFor(m_document.wording()));
    }
    return *m_figure;
}

void FigureWidget::invalidate()
{
    m_figure.reset();
    update();
}

void FigureWidget::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintFigure(painter, figure(), {.lit = m_feedback.lit()});
}

void FigureWidget::resizeEvent(QResizeEvent* /*event*/)
{
    invalidate();
}

void FigureWidget::mouseMoveEvent(QMouseEvent* event)
{
    m_feedback.light(linkAt(figure(), toPoint(event->position()), 3));
}

void FigureWidget::leaveEvent(QEvent* /*event*/)
{
    m_feedback.light(std::nullopt);
}

} // namespace parallax::app
