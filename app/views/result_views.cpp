#include "app/views/result_views.h"

#include "app/views/widgets.h"
#include "core/figures/sheets/result_tiles.h"
#include "core/figures/sheets/results_sheet.h"

#include <utility>

namespace parallax::app {
namespace {

void leadToSteps(FigureWidget& sheet, Document& document)
{
    sheet.setAccessibleName(QObject::tr("Results"));
    sheet.setFocusPolicy(Qt::TabFocus);
    sheet.setRowHint(QObject::tr("Click a result to see the step that produces it."));
    QObject::connect(&sheet, &FigureWidget::rowClicked, &sheet, [&document](int row) {
        const Solution& solution = document.solution();
        if (const auto figureStep = stepThatGives(resultInRow(solution, row).quantity, solution)) {
            document.navigator().show(*figureStep);
        }
    });
}

} // namespace

QWidget* makeAllResults(Document& document, Feedback& feedback)
{
    auto* sheet =
        new FigureWidget(document, feedback, [&document](QSize size, const Typesetter& type) {
            return buildResultTiles(document.solution(), size.width(), type,
                                    sheetTextSize(size.width(), 44));
        });
    sheet->setObjectName("results");
    leadToSteps(*sheet, document);
    return new FigureScroller(sheet);
}

ResultSummary::ResultSummary(Document& document, Feedback& feedback)
    : FigureWidget(document, feedback, [this, &document](QSize size, const Typesetter& type) {
          return (m_showsAll ? buildResultsSheet : buildLeadingResults)(
              document.solution(), size.width(), type, windowTextSize());
      })
{
    setObjectName("result-summary");
    leadToSteps(*this, document);
}

void ResultSummary::fitInto(QSize room)
{
    constexpr int margin = 6;
    const QSize whole(scaled(980), scaled(112));
    const bool fitsAll = room.width() >= whole.width() && room.height() >= whole.height();
    const int needed =
        fitsAll ? whole.height() : qRound(leadingResultsHeight(windowTextSize())) + margin;
    setFixedHeight(needed);
    setVisible(needed <= room.height());
    if (std::exchange(m_showsAll, fitsAll) != fitsAll) {
        invalidate();
    }
}

} // namespace parallax::app
