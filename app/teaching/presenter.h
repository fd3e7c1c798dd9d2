#pragma once

#include "app/teaching/slide_screen.h"
#include "app/teaching/speaker_view.h"

#include <QVariantAnimation>

namespace parallax::app {

/// The keys of a presentation, each with what it does.
QList<std::pair<QString, QString>> presenterKeys();

/// Gives a lecture on a full screen, with a document of its own. It deletes itself when it ends.
class Presenter : public QObject {
    Q_OBJECT

public:
    /// With a second display, the class gets the one that `owner` is not on. There must be a slide.
    Presenter(Lecture lecture, std::size_t first, QWidget& owner);

    [[nodiscard]] Document& document() { return m_document; }
    [[nodiscard]] SlideScreen& screen() { return m_screen; }
    [[nodiscard]] SpeakerView& speakerView() { return m_speaker; }
    [[nodiscard]] std::size_t slideIndex() const { return m_at.slide; }
    [[nodiscard]] bool isMoving() const { return m_move.state() == QAbstractAnimation::Running; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Position {
        std::size_t slide = 0;
        std::size_t beat = 0;
    };

    [[nodiscard]] std::optional<Position> neighbour(int way) const;
    void goTo(Position position);
    void arrive();
    void brief();
    void placeWindows();
    bool takeKey(int key);

    Lecture m_lecture;
    QWidget& m_owner;
    Position m_at;
    bool m_swapsDisplays = false;
    Document m_document;
    Stage m_stage{m_document};
    Wiggle m_wiggle{m_document};
    SlideScreen m_screen{m_document, m_stage, m_wiggle};
    SpeakerView m_speaker;
    QVariantAnimation m_move;
    Setup m_from; ///< Of the move.
    Setup m_to;
};

} // namespace parallax::app
