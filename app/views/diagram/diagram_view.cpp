#include "app/views/diagram/diagram_view.h"

#include "app/document/language.h"
#include "app/paint/figure_painter.h"
#include "app/paint/fonts.h"
#include "app/paint/plot_ticks.h"
#include "app/paint/rich_text.h"
#include "app/views/diagram/accessible_handles.h"
#include "app/views/widgets.h"
#include "core/figure/catalogue.h"
#include "core/figure/descriptions.h"
#include "core/figure/dragging.h"
#include "core/figure/object_marks.h"
#include "core/model/editing.h"

#include <QKeyEvent>

#include <utility>

namespace parallax::app {
namespace {

constexpr double pickTolerance = 5;

Qt::CursorShape cursorFor(const Handle& handle)
{
    if (handle.across) {
        return Qt::SizeHorCursor;
    }
    if ((handle.quantity == Quantity::ProbeZ && !handle.line) ||
        handle.quantity == Quantity::SeatX) {
        return Qt::SizeAllCursor;
    }
    return handle.quantity == Quantity::Tc || handle.quantity == Quantity::FovY ? Qt::SizeHorCursor
                                                                                : Qt::SizeVerCursor;
}

} // namespace

DiagramView::DiagramView(Document& document, Feedback& feedback, const Place& place)
    : ZoomCanvas([this](QPainter& painter) { paint(painter); }), m_document(document),
      m_feedback(feedback), m_place(place), m_textSize(figureTextSize()),
      m_framing(document.solution())
{
    exposeHandles();
    setPlace(place);
    connect(this, &ZoomCanvas::viewChanged, this, [this] { m_figure.reset(); });
    connect(&document, &Document::changed, this, &DiagramView::invalidate);
    connect(&document, &Document::replaced, this, &DiagramView::fit);
    connect(&feedback, &Feedback::litChanged, this, &ZoomCanvas::redraw);
}

const Figure& DiagramView::figure()
{
    if (!m_figure) {
        m_figure = buildFigure(*m_place.figure,
                               {m_document.setup(), m_document.solution(), m_framing, m_staging,
                                glm::dvec2(width(), height()), m_textSize, lens(), m_place.step,
                                plotTicks, m_pointer},
                               typesetterFor(m_document.wording()));
    }
    return *m_figure;
}

void DiagramView::setPlace(const Place& place)
{
    // A drag that changes the mode changes the derivation too, and goes on in it.
    if (std::exchange(m_place, place).figure != place.figure && !m_drag) {
        m_selected.reset();
        setLens({});
    }
    surface()->setAccessibleName(plainText(place.figure->title));
    surface()->setAccessibleDescription(plainText(descriptionOf(*place.figure)));
    invalidate();
}

void DiagramView::setStaging(Staging staging)
{
    m_staging = staging;
    invalidate();
}

void DiagramView::setTextSize(double size)
{
    m_textSize = size;
    invalidate();
}

void DiagramView::fit()
{
    setLens({});
    invalidate();
}

void DiagramView::invalidate()
{
    if (!m_document.isInGesture()) {
        m_drag.reset();
    }
    if (!m_drag && lens() == Lens{}) {
        m_framing = m_document.solution();
    }
    m_figure.reset();
    redraw();
}

void DiagramView::paint(QPainter& painter)
{
    paintFigure(painter, figure(), {.theme = windowTheme(), .lit = m_feedback.lit()});
    if (const auto handle = selectedHandle(); handle && surface()->hasFocus()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(palette().highlight(), 1.5, Qt::DotLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(toQt(handle->bounds().grown(6)));
    }
}

std::optional<Handle> DiagramView::selectedHandle()
{
    for (const Handle& handle : figure().handles) {
        if (m_selected && handle.isSameAs(*m_selected)) {
            return handle;
        }
    }
    return std::nullopt;
}

void DiagramView::hover(std::optional<Point> point)
{
    if (figure().readsOut) {
        m_pointer = point;
        invalidate();
    }
    const auto handle = point ? handleAt(figure(), *point, pickTolerance) : std::nullopt;
    surface()->setCursor(handle ? cursorFor(*handle) : Qt::ArrowCursor);
    if (handle) {
        m_feedback.light(handle->object ? Link() : handle->quantity);
        m_feedback.say(
            Feedback::Kind::Hint,
            richText(hintFor(*handle, m_document.parameters().mode), m_document.wording()));
        return;
    }
    const Link link = point ? linkAt(figure(), *point, pickTolerance) : std::nullopt;
    m_feedback.pointAt(link, m_document.wording(),
                       point && !link ? tr("Drag a handle to change the setup. Drag the background "
                                           "to pan, scroll to zoom, and double-click to fit.")
                                      : QString());
}

bool DiagramView::press(Point point)
{
    m_selected = handleAt(figure(), point, pickTolerance);
    redraw();
    if (m_selected) {
        m_document.beginGesture();
        m_pointer.reset();
        m_drag = Drag{*m_selected, point, m_document.solution(), m_document.setup().scene};
    }
    return m_selected.has_value();
}

void DiagramView::move(const Drag& drag, Point to)
{
    if (drag.handle.object) {
        m_document.change(tr("Move object"), [&](Setup& setup) {
            setup.scene = draggedScene(drag.scene, drag.handle, drag.from, to);
        });
        return;
    }
    const Mode before = drag.start.parameters.mode;
    const Parameters moved = dragged(drag.start, drag.handle, drag.from, to);
    m_document.edit(moved,
                    drag.handle.quantity == Quantity::ProbeZ
                        ? tr("Move probe")
                        : tr("Change %1").arg(plainText(parameterOf(drag.handle.quantity).label)));
    if (moved.mode != before) {
        m_feedback.say(Feedback::Kind::Notice,
                       richText(switchNotice(moved.mode), m_document.wording()));
    }
}

void DiagramView::endDrag()
{
    m_document.endGesture();
    invalidate();
}

void DiagramView::nudge(Point step)
{
    if (const auto handle = selectedHandle()) {
        move({*handle, handle->grip, m_document.solution(), m_document.setup().scene},
             handle->grip + step);
    }
}

std::vector<Handle> DiagramView::grips()
{
    std::vector<Handle> reachable = figure().handles;
    std::erase_if(reachable,
                  [](const Handle& handle) { return handle.gripRadius == 0 && !handle.object; });
    std::ranges::stable_partition(reachable, [](const Handle& handle) { return !handle.object; });
    return reachable;
}

int DiagramView::selectedGrip()
{
    const std::vector<Handle> all = grips();
    const auto found = std::ranges::find_if(
        all, [&](const Handle& handle) { return m_selected && handle.isSameAs(*m_selected); });
    return found == all.end() ? -1 : static_cast<int>(found - all.begin());
}

void DiagramView::selectGrip(int index)
{
    if (const std::vector<Handle> all = grips(); !all.empty()) {
        m_selected = all[static_cast<std::size_t>(index) % all.size()];
        hover(m_selected->bounds().centre());
        redraw();
        announceGrip(*this, true);
    }
}

bool DiagramView::takeKey(const QKeyEvent& key)
{
    if (key.key() == Qt::Key_Escape) {
        m_selected.reset();
        m_document.cancelGesture();
        invalidate();
        return true;
    }
    if (m_drag) {
        return false;
    }
    if (key.key() == Qt::Key_Space) {
        selectGrip(selectedGrip() + 1);
        return true;
    }
    const std::optional<QPointF> way = wayOf(key);
    if (!way || key.modifiers().testFlag(Qt::AltModifier)) {
        return false;
    }
    if (key.modifiers().testFlag(Qt::ControlModifier)) {
        constexpr double panStep = 30;
        setLens({lens().zoom, lens().offset - (toPoint(*way) * panStep)});
        return true;
    }
    if (!selectedHandle()) {
        emit stepRequested(key.key() == Qt::Key_Left || key.key() == Qt::Key_Up ? -1 : 1);
        return true;
    }
    // A key held down is one gesture, as a drag is.
    if (!key.isAutoRepeat()) {
        m_document.beginGesture();
        m_isNudging = true;
    }
    nudge(toPoint(*way) * (key.modifiers().testFlag(Qt::ShiftModifier) ? 10.0 : 1.0));
    announceGrip(*this, false);
    return true;
}

bool DiagramView::eventFilter(QObject* watched, QEvent* event)
{
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    const bool isLeftButton = mouse != nullptr && mouse->button() == Qt::LeftButton;
    const Point point = mouse != nullptr ? toPoint(mouse->position()) : Point(0);
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        return isLeftButton && press(point);
    case QEvent::MouseButtonDblClick:
        if (isLeftButton && !press(point)) {
            fit();
        }
        return true;
    case QEvent::MouseMove:
        if (m_drag) {
            move(Drag(*m_drag), point);
            return true;
        }
        hover(point);
        return false;
    case QEvent::MouseButtonRelease:
        if (m_drag && isLeftButton) {
            endDrag();
        }
        return false;
    case QEvent::Wheel:
        return m_drag.has_value();
    case QEvent::Leave:
        hover(std::nullopt);
        return false;
    case QEvent::KeyPress:
        return key != nullptr && takeKey(*key);
    case QEvent::KeyRelease:
        if (key != nullptr && !key->isAutoRepeat() && std::exchange(m_isNudging, false)) {
            m_document.endGesture();
        }
        return false;
    case QEvent::FocusOut:
        endDrag();
        return false;
    default:
        return ZoomCanvas::eventFilter(watched, event);
    }
}

} // namespace parallax::app
