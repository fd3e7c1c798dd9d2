#pragma once

#include "app/views/figure_widget.h"

namespace parallax::app {

// A click on a result shows the step that produces it.

QWidget* makeAllResults(Document& document, Feedback& feedback);

/// As many results as there is room for: all of them, the first few, or none.
class ResultSummary : public FigureWidget {
public:
    ResultSummary(Document& document, Feedback& feedback);

    void fitInto(QSize room);

private:
    bool m_showsAll = false;
};

} // namespace parallax::app
