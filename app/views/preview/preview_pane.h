#pragma once

#include "app/document/document.h"
#include "app/views/feedback.h"

#include <QPointer>
#include <QWidget>

class QLabel;

namespace parallax::app {

class ResultSummary;
class ScreenWindow;
class StereoWidget;
class Wiggle;

/// The stereo picture, or why there is none, over its read-out, the budget gauge and as many
/// results as it leaves room for.
class PreviewPane : public QWidget {
    Q_OBJECT

public:
    /// How far the parts under the picture go.
    enum class Detail { PictureAlone, Gauge, Results };

    PreviewPane(Document& document, Feedback& feedback);
    ~PreviewPane() override;
    Q_DISABLE_COPY_MOVE(PreviewPane)

    /// The list of views, and the wiggle's button, for the pane's heading.
    [[nodiscard]] QList<QWidget*> makeTools();
    void setDetail(Detail detail);
    [[nodiscard]] bool isFillingScreen() const { return !m_screenWindow.isNull(); }
    /// Where it cannot, the status line says why.
    void fillScreen(QScreen& screen, bool isQuadBuffered);
    void leaveScreen();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void explain(const QString& reason);
    void describe();
    void writeCaption();
    /// Where the view's first picture would stand.
    [[nodiscard]] QRect frameIn(QSize size) const;
    /// What is left under the gauge when the picture has the whole width.
    [[nodiscard]] int spareHeight() const;

    Document& m_document;
    Feedback& m_feedback;
    Wiggle* m_wiggle;
    StereoWidget* m_picture = nullptr;
    QPointer<ScreenWindow> m_screenWindow;
    QLabel* m_explanation;
    QLabel* m_caption;
    QLabel* m_note;
    QWidget* m_gauge;
    ResultSummary* m_results;
    Detail m_detail = Detail::Results;
};

} // namespace parallax::app
