#pragma once

#include "app/document/document.h"
#include "app/views/feedback.h"
#include "core/text/typesetter.h"

#include <QWidget>

namespace parallax::app {

/// Shows a figure without handles, built for the widget's width whenever the document changes. Its
/// symbols light up with the other views.
class FigureWidget : public QWidget {
    Q_OBJECT

public:
    using Builder = std::function<Figure(QSize size, const Typesetter& type)>;

    FigureWidget(Document& document, Feedback& feedback, Builder build);

    [[nodiscard]] const Figure& figure();
    void invalidate();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    Document& m_document;
    Feedback& m_feedback;
    Builder m_build;
    std::optional<Figure> m_figure;
};

} // namespace parallax::app
