#pragma once

#include "app/document/document.h"
#include "app/views/feedback.h"
#include "core/text/typesetter.h"

#include <QScrollArea>

namespace parallax::app {

/// The figures' text size, or somewhat more where a sheet is over `ems` of it wide.
double sheetTextSize(int width, double ems);

/// Shows a figure without handles, built for the widget's width when it is next needed. Its
/// symbols light up with the other views, and its rows can be clicked.
class FigureWidget : public QWidget {
    Q_OBJECT

public:
    using Builder = std::function<Figure(QSize size, const Typesetter& type)>;

    FigureWidget(Document& document, Feedback& feedback, Builder build);

    [[nodiscard]] const Figure& figure();
    void invalidate();
    /// What the status line says over a row. Rows cannot be clicked until it is set.
    void setRowHint(const QString& html) { m_rowHint = html; }

signals:
    void rowClicked(int row);
    /// The figure was built anew.
    void rebuilt();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    [[nodiscard]] std::optional<int> rowAt(QPointF position);

    Document& m_document;
    Feedback& m_feedback;
    Builder m_build;
    std::optional<Figure> m_figure;
    QString m_rowHint;
    int m_focusedRow = 0; ///< Where a focus policy lets the keys choose one.
};

/// Scrolls a `FigureWidget` whose figure is as tall as it needs to be.
class FigureScroller : public QScrollArea {
    Q_OBJECT

public:
    explicit FigureScroller(FigureWidget* sheet);

    /// Keeps a row in view until the user scrolls.
    void reveal(int row);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitToFigure();

    FigureWidget* m_sheet;
    std::optional<int> m_wantedRow;
};

} // namespace parallax::app
