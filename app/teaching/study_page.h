#pragma once

#include "app/teaching/study.h"
#include "app/views/feedback.h"

class QVBoxLayout;
class QWidget;

namespace parallax::app {

/// What the study's panel shows at one time. The body scrolls, and the buttons stay under it.
struct StudyPage {
    QWidget* body;
    QList<QWidget*> buttons;
};

StudyPage makeContentsPage(Study& study, Feedback& feedback);
StudyPage makeLessonPage(Study& study, Feedback& feedback);
StudyPage makeExercisePage(Study& study);

/// A new body's layout, which starts with a line on where the student is, and a title.
QVBoxLayout* startPage(const QString& whereHtml, const QString& titleHtml);

QWidget* makeContentsButton(Study& study);

/// The button that a student is expected to press next.
QWidget* emphasised(QWidget* button);

} // namespace parallax::app
