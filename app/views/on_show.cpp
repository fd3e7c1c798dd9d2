#include "app/views/on_show.h"

#include <QBoxLayout>
#include <QEvent>

#include <utility>

namespace parallax::app {
namespace {

class PendingRefresh : public QObject {
public:
    PendingRefresh(QWidget* view, std::function<void()> refresh)
        : QObject(view), m_view(view), m_refresh(std::move(refresh))
    {
        view->installEventFilter(this);
    }

    void ask()
    {
        m_isDue = !m_view->isVisible();
        if (!m_isDue) {
            m_refresh();
        }
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Show && std::exchange(m_isDue, false)) {
            m_refresh();
        }
        return false;
    }

private:
    QWidget* m_view;
    std::function<void()> m_refresh;
    bool m_isDue = false;
};

/// Qt puts new widgets at the end of the window's tab order, wherever they stand.
void tabThroughContentOf(QWidget& pane)
{
    QList<QWidget*> stops;
    for (QWidget* next = pane.nextInFocusChain(); next != &pane; next = next->nextInFocusChain()) {
        if (pane.isAncestorOf(next) && next->focusPolicy() != Qt::NoFocus &&
            next->focusProxy() == nullptr) {
            stops.append(next);
        }
    }
    pane.setFocusPolicy(Qt::TabFocus); // Qt orders only what takes the focus.
    QWidget* previous = &pane;
    for (QWidget* stop : stops) {
        QWidget::setTabOrder(std::exchange(previous, stop), stop);
    }
    pane.setFocusPolicy(Qt::NoFocus);
}

} // namespace

void followOnShow(const Document& document, QWidget* view, const std::function<void()>& refresh,
                  void (Document::*signal)())
{
    auto* pending = new PendingRefresh(view, refresh);
    QObject::connect(&document, signal, pending, [pending] { pending->ask(); });
    refresh();
}

LazyPane::LazyPane(std::function<QWidget*()> make) : m_make(std::move(make))
{
    (new QVBoxLayout(this))->setContentsMargins(0, 0, 0, 0);
}

void LazyPane::showEvent(QShowEvent* /*event*/)
{
    if (const std::function<QWidget*()> make = std::exchange(m_make, nullptr)) {
        QWidget* content = make();
        layout()->addWidget(content);
        content->show();
        tabThroughContentOf(*this);
    }
}

} // namespace parallax::app
