#include "app/teaching/study_panel.h"

#include "app/teaching/study_page.h"
#include "app/views/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QScrollArea>

namespace parallax::app {

StudyPanel::StudyPanel(Document& document, Feedback& feedback)
    : m_document(document), m_feedback(feedback)
{
    setObjectName("study");
    setProperty("role", "pane");
    setMinimumWidth(std::max(340, scaled(270)));
    (new QVBoxLayout(this))->setContentsMargins(0, 0, 0, 8);
    connect(&document, &Document::studyMoved, this, &StudyPanel::turnPage);
    turnPage();
}

void StudyPanel::resizeEvent(QResizeEvent* /*event*/)
{
    // A tall window is filled by larger type. Qt does not restyle a widget for its parent's state.
    if (const bool isRoomy = height() > scaled(820); isRoomy != property("roomy").toBool()) {
        setProperty("roomy", isRoomy);
        for (QLabel* label : findChildren<QLabel*>()) {
            setStyleState(label, "roomy", isRoomy);
        }
    }
}

void StudyPanel::turnPage()
{
    const Study& study = m_document.study();
    const QWidget* focused = QApplication::focusWidget();
    const bool keepsFocus = focused != nullptr && isVisible() && !isAncestorOf(focused) &&
                            focused->isVisible() && study.lesson() != nullptr &&
                            study.views() != SlideViews::Picture && !isShownAsSlide(study.views());
    const QString focusedName = focused != nullptr ? focused->objectName() : QString();
    if (QWidget* old = std::exchange(m_page, nullptr)) {
        // One of its buttons may be what turned the page, so it must outlive this call.
        for (QObject* part : old->findChildren<QObject*>()) {

            m_document.disconnect(part);
            part->setObjectName({});
        }
        old->hide();
        old->deleteLater();
    }
    if (!study.isOpen()) {
        return;
    }
    const StudyPage page =
        study.lesson() != nullptr
            ? makeLessonPage(m_document, m_feedback)
            : (study.quiz() != nullptr ? makeExercisePage(m_document, m_feedback)
                                       : makeContentsPage(m_document, m_feedback));
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidgetResizable(true);
    scroller->setWidget(page.body);
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(14, 0, 14, 0);
    for (QWidget* button : page.buttons) {
        buttons->addWidget(button);
    }
    buttons->insertStretch(1);

    m_page = new QWidget;
    auto* column = new QVBoxLayout(m_page);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(scroller, 1);
    column->addLayout(buttons);
    layout()->addWidget(m_page);
    m_page->show();
    if (!keepsFocus) {
        const auto same = std::ranges::find(page.buttons, focusedName, &QObject::objectName);
        (same != page.buttons.end() && (*same)->isEnabled() ? *same : page.buttons.last())
            ->setFocus();
    }
}

} // namespace parallax::app
