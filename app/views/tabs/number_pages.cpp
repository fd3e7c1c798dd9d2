#include "app/document/language.h"
#include "app/views/figure_widget.h"
#include "app/views/tabs/tab_page.h"
#include "app/views/widgets.h"
#include "core/model/results.h"
#include "core/sheet/matrix_sheet.h"
#include "core/sheet/results_sheet.h"

#include <QToolButton>

namespace parallax::app {

TabPage makeResultsPage(const TabContext& context)
{
    Document& document = context.document;
    auto* sheet = new FigureWidget(
        document, context.feedback, [&document](QSize size, const Typesetter& type) {
            return buildResultsSheet(document.solution(), size.width(), type, figureTextSize);
        });
    sheet->setObjectName("results");
    sheet->setRowHint(QObject::tr("Click a result to see the step that produces it."));
    QObject::connect(sheet, &FigureWidget::rowClicked, sheet, [context](int row) {
        const Solution& solution = context.document.solution();
        if (const auto place = placeOf(resultInRow(solution, row).quantity, solution)) {
            context.stage.show(*place);
        }
    });
    return {QObject::tr("Results"), new FigureScroller(sheet), {}};
}

TabPage makeMatricesPage(const TabContext& context)
{
    Document& document = context.document;
    auto* sheet = new FigureWidget(
        document, context.feedback, [&document](QSize size, const Typesetter& type) {
            return buildMatrixSheet(document.solution(), size.width(), type, windowTextSize);
        });
    sheet->setObjectName("matrices");
    const auto copying = [context](auto format) {
        return [context, format] {
            context.feedback.copy(
                toQString(format(context.document.solution(), context.document.wording())),
                QObject::tr("Copied both eyes' matrices, row by row."));
        };
    };
    return {QObject::tr("Matrices"),
            new FigureScroller(sheet),
            {makeButton("copy-matrices", QObject::tr("Copy"),
                        QObject::tr("Copy the numbers, with tabs between them"),
                        copying(matricesAsText)),
             makeButton("copy-matrices-latex", "LaTeX", QObject::tr("Copy the matrices as LaTeX"),
                        copying(matricesAsLatex))}};
}

} // namespace parallax::app
