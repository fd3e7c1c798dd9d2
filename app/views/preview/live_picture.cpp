#include "app/views/preview/live_picture.h"

#include "app/language/errors.h"

#include <QGuiApplication>

#include <parallax/solve.h>

namespace parallax::app {

Wiggle::Wiggle(const Document& document)
{
    m_timer.setInterval(wiggleMilliseconds);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        m_showsRight = !m_showsRight;
        emit changed();
    });
    connect(&document, &Document::changed, this, [this, &document] {
        if (isRunning() && document.setup().view != StereoView::Wiggle) {
            setRunning(false);
        }
    });
}

void Wiggle::setRunning(bool isRunning)
{
    if (isRunning) {
        m_timer.start();
    } else {
        m_timer.stop();
    }
    m_showsRight = false;
    emit changed();
}

LivePicture::LivePicture(const Document& document, const Wiggle& wiggle,
                         std::function<QPoint()> placeOnScreen)
    : m_document(document), m_wiggle(wiggle), m_placeOnScreen(std::move(placeOnScreen))
{
    connect(&document, &Document::changed, this, &LivePicture::outdated);
    connect(&document, &Document::gestureEnded, this, &LivePicture::outdated);
    connect(&wiggle, &Wiggle::changed, this, &LivePicture::outdated);
    m_placeWatch.setInterval(100);
    connect(&m_placeWatch, &QTimer::timeout, this, &LivePicture::checkPlace);
}

void LivePicture::draw(RenderTarget target, bool isAnnotated, std::optional<StereoView> view)
{
    const std::optional<Setup> safe =
        m_document.display().safeSetup(m_document.setup(), m_document.solution());
    Setup setup = safe.value_or(m_document.setup());
    setup.view = view.value_or(m_wiggle.showsRight() ? StereoView::Right : setup.view);
    // The first picture is a draft, which lets the window appear sooner. The full one follows.
    if (!m_renderer) {
        QTimer::singleShot(20, this, &LivePicture::outdated);
    }
    const SceneFinish finish{.isAnnotated = isAnnotated,
                             .isMoving = m_document.isInGesture() || !m_renderer};
    m_drawnAt =
        specOf(setup.view).isInterleaved() ? std::optional(m_placeOnScreen()) : std::nullopt;
    target.screenPlace = m_drawnAt.value_or(QPoint());
    // On a scaled screen, a move by one device pixel may raise no event.
    if (m_drawnAt && qGuiApp->devicePixelRatio() != 1) {
        m_placeWatch.start();
    } else {
        m_placeWatch.stop();
    }
    try {
        if (!m_renderer) {
            m_renderer = std::make_unique<StereoRenderer>();
        }
        m_renderer->render(setup, safe ? solve(safe->parameters) : m_document.solution(), target,
                           finish);
    } catch (const UserError& error) {
        emit failed(reasonOf(error));
    }
}

void LivePicture::checkPlace()
{
    if (m_drawnAt && m_drawnAt != m_placeOnScreen()) {
        emit outdated();
    }
}

} // namespace parallax::app
