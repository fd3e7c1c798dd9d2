#pragma once

#include "app/document/document.h"
#include "app/views/feedback.h"

#include <QFrame>

namespace parallax::app {

/// Takes the controls' place while the course is open: its contents, a lesson's step or an
/// exercise.
class StudyPanel : public QFrame {
    Q_OBJECT

public:
    StudyPanel(Document& document, Feedback& feedback);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void turnPage();

    Document& m_document;
    Feedback& m_feedback;
    QWidget* m_page = nullptr;
};

} // namespace parallax::app
