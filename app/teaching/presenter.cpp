#include "app/teaching/presenter.h"

#include "app/views/widgets.h"
#include "core/lecture/beats.h"
#include "core/lecture/transition.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QScreen>
#include <QWindow>

namespace parallax::app {

namespace {

void fill(QWidget& window, QScreen& screen)
{
    if (window.isVisible() && window.geometry() == screen.geometry()) {
        return;
    }
    // A window manager leaves a full-screen window where it is.
    window.hide();
    window.setWindowState(Qt::WindowNoState);
    window.setScreen(&screen);
    window.setGeometry(screen.geometry());
    window.showFullScreen();
}

} // namespace

QList<std::pair<QString, QString>> presenterKeys()
{
    return {{"Page Down, →, ↓", Presenter::tr("on")},
            {"Page Up, ←, ↑", Presenter::tr("back")},
            {"B", Presenter::tr("blank the screen")},
            {"V", Presenter::tr("hide or reveal the values")},
            {"H", Presenter::tr("highlight the pointer")},
            {"Backspace", Presenter::tr("return to the slide")},
            {"W", Presenter::tr("wiggle the picture")},
            {"S", Presenter::tr("swap the displays")},
            {"Esc", Presenter::tr("end")}};
}

Presenter::Presenter(Lecture lecture, std::size_t first, QWidget& owner)
    : QObject(&owner), m_lecture(std::move(lecture)), m_owner(owner),
      m_document({m_lecture.at(first).setup}), m_speaker(keyTable(presenterKeys()))
{
    m_move.setDuration(450);
    m_move.setEasingCurve(QEasingCurve::InOutQuad);
    m_move.setStartValue(0.0);
    m_move.setEndValue(1.0);
    connect(&m_move, &QVariantAnimation::valueChanged, this, [this](const QVariant& share) {
        m_document.replace({between(m_from, m_to, share.toDouble())}, {});
        m_stage.show(m_lecture[m_at.slide].place);
    });
    connect(&m_move, &QVariantAnimation::finished, this, &Presenter::arrive);
    // Queued, so that Qt has finished moving windows off a display that has gone.
    connect(qGuiApp, &QGuiApplication::screenAdded, this, &Presenter::placeWindows,
            Qt::QueuedConnection);
    connect(qGuiApp, &QGuiApplication::screenRemoved, this, &Presenter::placeWindows,
            Qt::QueuedConnection);
    m_screen.setStyleSheet(owner.styleSheet());
    m_speaker.setStyleSheet(owner.styleSheet() + m_speaker.styleSheet());
    m_screen.installEventFilter(this);
    m_speaker.installEventFilter(this);
    goTo({first, 0});
    placeWindows();
    if (m_speaker.isHidden()) {
        m_screen.remark(
            tr("Page Down goes on, and Esc ends. Press ? for all the keys.").toHtmlEscaped());
    }
}

void Presenter::placeWindows()
{
    QList<QScreen*> screens = QGuiApplication::screens();
    QScreen* laptop = screens.contains(m_owner.screen()) ? m_owner.screen() : screens.value(0);
    if (laptop == nullptr) {
        return;
    }
    screens.removeIf([laptop](const QScreen* screen) {
        return screen->geometry().topLeft() == laptop->geometry().topLeft();
    }); // Also its mirrors.
    if (screens.isEmpty()) {
        m_speaker.hide();
        fill(m_screen, *laptop);
    } else {
        fill(m_speaker, m_swapsDisplays ? *screens.front() : *laptop);
        fill(m_screen, m_swapsDisplays ? *laptop : *screens.front());
        brief();
    }
    m_screen.activateWindow();
}

std::optional<Presenter::Position> Presenter::neighbour(int way) const
{
    const auto beatCount = [this](std::size_t slide) { return beatsOf(m_lecture[slide]).size(); };
    if (way > 0 && m_at.beat + 1 < beatCount(m_at.slide)) {
        return Position{m_at.slide, m_at.beat + 1};
    }
    if (way > 0) {
        return m_at.slide + 1 < m_lecture.size() ? std::optional(Position{m_at.slide + 1, 0})
                                                 : std::nullopt;
    }
    if (m_at.beat > 0) {
        return Position{m_at.slide, m_at.beat - 1};
    }
    return m_at.slide > 0 ? std::optional(Position{m_at.slide - 1, beatCount(m_at.slide - 1) - 1})
                          : std::nullopt;
}

void Presenter::goTo(Position position)
{
    m_move.stop();
    m_at = position;
    const LectureSlide& slide = m_lecture[m_at.slide];
    const Beat beat = beatsOf(slide).at(m_at.beat);
    m_from = m_document.setup();
    m_to = beat.setup;
    const bool isSameFigure = m_stage.shown().figure == slide.place.figure;
    m_document.setNumbers(beat.hidesValues ? Numbers::Blanks : Numbers::Shown);
    m_stage.show(slide.place);
    m_screen.showBeat(
        slide, m_at.beat,
        verbatim(std::to_string(m_at.slide + 1) + "/" + std::to_string(m_lecture.size())));
    if (isSameFigure && m_from != m_to) {
        m_move.start();
    } else {
        arrive();
    }
}

void Presenter::arrive()
{
    m_document.replace({m_to}, {});
    m_stage.show(m_lecture[m_at.slide].place);
    brief();
}

void Presenter::brief()
{
    if (!m_speaker.isHidden()) {
        const std::optional<Position> next = neighbour(1);
        m_speaker.showSlide(m_lecture[m_at.slide],
                            QString("%1/%2").arg(m_at.slide + 1).arg(m_lecture.size()),
                            next ? &m_lecture[next->slide] : nullptr, next ? next->beat : 0);
    }
}

bool Presenter::takeKey(int key)
{
    const auto step = [this](int way) {
        if (m_screen.isBlank()) {
            m_screen.setBlank(false);
        } else if (const auto next = neighbour(way)) {
            goTo(*next);
        }
    };
    switch (key) {
    case Qt::Key_PageDown:
    case Qt::Key_Right:
    case Qt::Key_Down:
    case Qt::Key_Space:
    case Qt::Key_Return:
        step(1);
        break;
    case Qt::Key_PageUp:
    case Qt::Key_Left:
    case Qt::Key_Up:
        step(-1);
        break;
    case Qt::Key_Home:
    case Qt::Key_End:
        goTo({key == Qt::Key_Home ? 0 : m_lecture.size() - 1, 0});
        break;
    case Qt::Key_Backspace:
        goTo(m_at);
        break;
    case Qt::Key_B:
    case Qt::Key_Period: // Clickers send either.
        m_screen.setBlank(!m_screen.isBlank());
        break;
    case Qt::Key_V:
        m_document.setNumbers(m_document.hidesNumbers() ? Numbers::Shown : Numbers::Blanks);
        break;
    case Qt::Key_H:
        m_screen.toggleHalo();
        break;
    case Qt::Key_W:
        m_wiggle.setRunning(!m_wiggle.isRunning());
        m_document.change({}, [this](Setup& setup) {
            setup.view = m_wiggle.isRunning() ? StereoView::Wiggle : m_to.view;
        });
        break;
    case Qt::Key_S:
        m_swapsDisplays = !m_swapsDisplays;
        placeWindows();
        break;
    case Qt::Key_Question:
        m_screen.remark(keyTable(presenterKeys()));
        break;
    case Qt::Key_Escape:
        m_screen.close();
        break;
    default:
        return false;
    }
    return true;
}

bool Presenter::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Close) {
        deleteLater();
        m_owner.activateWindow();
    }
    return event->type() == QEvent::KeyPress && takeKey(static_cast<QKeyEvent*>(event)->key());
}

} // namespace parallax::app
