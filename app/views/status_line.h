#pragma once

#include "app/document/document.h"
#include "app/views/feedback.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace parallax::app {

/// Two lines of plain words: the gravest warning or the all-clear, and the latest remark. Its
/// height never changes, so a warning that appears in mid-drag moves nothing.
class StatusLine : public QWidget {
    Q_OBJECT

public:
    StatusLine(Document& document, Feedback& feedback);

    /// Leaves out the warnings and the all-clear, for where the cameras are beside the point.
    void setQuiet(bool isQuiet);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// HTML, the most important first.
    [[nodiscard]] QStringList lines() const;
    void refresh();
    void showAllWarnings();

    Document& m_document;
    Feedback& m_feedback;
    QLabel* m_text;
    QToolButton* m_more;
    bool m_isQuiet = false;
};

} // namespace parallax::app
