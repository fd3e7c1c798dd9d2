#pragma once

#include "app/document/document.h"
#include "app/views/feedback.h"

#include <QWidget>

class QLabel;

namespace parallax::app {

/// The stereo picture, or why there is none, over the budget gauge.
class PreviewPane : public QWidget {
    Q_OBJECT

public:
    PreviewPane(Document& document, Feedback& feedback);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void explain(const QString& reason);
    void describeSize();

    Document& m_document;
    QWidget* m_picture = nullptr;
    QLabel* m_explanation;
    QLabel* m_caption;
};

/// The list of stereo views.
QWidget* makeViewList(Document& document);

} // namespace parallax::app
