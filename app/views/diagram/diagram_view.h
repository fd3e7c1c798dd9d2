#pragma once

#include "app/document/document.h"
#include "app/views/diagram/zoom_canvas.h"
#include "app/views/feedback.h"
#include "core/derivation/route.h"

namespace parallax::app {

/// The figure in the window, with handles that edit the document.
class DiagramView : public ZoomCanvas {
    Q_OBJECT

public:
    DiagramView(Document& document, Feedback& feedback, const Place& place = {});

    void setPlace(const Place& place);

    /// `Staging::Inset` takes the handles away.
    void setStaging(Staging staging);
    void setTextSize(double size);

    /// The handles that the keyboard and assistive tools can reach, in order.
    [[nodiscard]] std::vector<Handle> grips();

    /// Which of them the arrow keys move; −1 for none.
    [[nodiscard]] int selectedGrip();
    void selectGrip(int index);

    [[nodiscard]] const Document& document() const { return m_document; }

    /// What is on show, in this widget's coordinates.
    [[nodiscard]] const Figure& figure();
    /// Undoes any pan and zoom.
    void fit();

signals:
    /// An arrow key was pressed with no handle selected: −1 for back, +1 for on.
    void stepRequested(int way);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Drag {
        Handle handle;
        Point from;
        Solution start;
        Scene scene;
    };

    void invalidate();
    void paint(QPainter& painter);
    void hover(std::optional<Point> point);
    bool press(Point point);
    void move(const Drag& drag, Point to);
    void endDrag();
    bool takeKey(const QKeyEvent& key);
    void nudge(Point step);

    [[nodiscard]] std::optional<Handle> selectedHandle();

    Document& m_document;
    Feedback& m_feedback;
    Place m_place;
    Staging m_staging = Staging::Pane;
    double m_textSize;
    std::optional<Point> m_pointer; ///< Kept only for a figure that reads values out under it.
    std::optional<Figure> m_figure;
    /// The solution that the scales were last fitted to. A drag, a pan and a zoom all hold it.
    Solution m_framing;
    std::optional<Drag> m_drag;
    std::optional<Handle> m_selected; ///< What the arrow keys move.
    bool m_isNudging = false;
};

} // namespace parallax::app
