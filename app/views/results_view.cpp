#include "app/views/results_view.h"

#include "app/views/figure_widget.h"
#include "app/views/widgets.h"
#include "core/figure/results_sheet.h"

namespace parallax::app {

QWidget* makeResultsView(Document& document, Feedback& feedback)
{
    auto* sheet =
        new FigureWidget(document, feedback, [&document](QSize size, const Typesetter& type) {
            return buildResultsSheet(document.solution(), size.width(), type, windowTextSize);
        });
    sheet->setObjectName("results");
    sheet->setMinimumSize(860, 106);
    return sheet;
}

} // namespace parallax::app
