#pragma once

#include "app/teaching/study.h"
#include "app/views/feedback.h"

#include <QFrame>

namespace parallax::app {

/// Takes the controls' place while the course is open: its contents, a lesson's step or an
/// exercise.
class StudyPanel : public QFrame {
    Q_OBJECT

public:
    StudyPanel(Study& study, Feedback& feedback);

private:
    void turnPage();

    Study& m_study;
    Feedback& m_feedback;
    QWidget* m_page = nullptr;
};

} // namespace parallax::app
