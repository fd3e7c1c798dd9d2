#include "app/language/language.h"
#include "app/views/choice_list.h"
#include "app/views/figure_widget.h"
#include "app/views/on_show.h"
#include "app/views/result_views.h"
#include "app/views/tabs/tab_page.h"
#include "app/views/widgets.h"
#include "core/code/rig_code.h"
#include "core/figures/sheets/matrix_sheet.h"

#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QStackedWidget>
#include <QToolButton>

namespace parallax::app {

namespace {

QWidget* makeCodeView(const Document& document, const CodeTarget& target)
{
    auto* view = new QPlainTextEdit;
    view->setReadOnly(true);
    view->setAcceptDrops(false);
    view->setFrameShape(QFrame::NoFrame);
    view->setAccessibleName(toQString(target.name));
    view->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    followOnShow(document, view, [view, &document, &target] {
        const int line = view->verticalScrollBar()->value();
        view->setPlainText(toQString(codeFor(target, document.solution())));
        view->verticalScrollBar()->setValue(line);
    });
    return view;
}

/// Its type grows or shrinks, within reason, until the matrices span the width.
Figure buildFittedMatrices(const Solution& solution, double width, const Typesetter& type)
{
    const double usual = windowTextSize();
    const double needed = buildMatrixSheet(solution, 0, type, usual).size.x;
    return buildMatrixSheet(solution, width, type,
                            usual * std::clamp(0.98 * width / needed, 0.7, 1.4));
}

} // namespace

TabPage makeResultsPage(const TabContext& context)
{
    return {makeAllResults(context.document, context.feedback)};
}

TabPage makeMatricesPage(const TabContext& context)
{
    Document& document = context.document;
    auto* sheet = new FigureWidget(
        document, context.feedback, [&document](QSize size, const Typesetter& type) {
            return buildFittedMatrices(document.solution(), size.width(), type);
        });
    sheet->setObjectName("matrices");
    sheet->setAccessibleName(QObject::tr("Matrices"));
    auto* pages = new QStackedWidget;
    auto* list = new ChoiceList<QWidget*>("code-target");
    list->setAccessibleName(QObject::tr("Matrices or code"));
    const auto addPage = [pages, list](QWidget* page, const QString& title) {
        pages->addWidget(page);
        list->add(page, title);
    };
    auto* matrices = new FigureScroller(sheet);
    addPage(matrices, QObject::tr("Matrices"));
    for (const CodeTarget& target : codeTargetTable()) {
        addPage(makeCodeView(document, target),
                QObject::tr("Code for %1").arg(toQString(target.name)));
    }
    const auto copyMatrices = [context](auto format) {
        context.feedback.copy(
            toQString(format(context.document.solution(), context.document.wording())),
            QObject::tr("Copied both eyes' matrices, row by row."));
    };
    QToolButton* copy = makeButton(
        "copy-matrices", QObject::tr("Copy"), QObject::tr("Copy what is shown, as text"), [=] {
            if (const auto* code = qobject_cast<QPlainTextEdit*>(pages->currentWidget())) {
                context.feedback.copy(code->toPlainText(), QObject::tr("Copied the code."));
            } else {
                copyMatrices(matricesAsText);
            }
        });
    QToolButton* latex =
        makeButton("copy-matrices-latex", "LaTeX", QObject::tr("Copy the matrices as LaTeX"),
                   [=] { copyMatrices(matricesAsLatex); });
    QObject::connect(list, &QComboBox::currentIndexChanged, pages, [pages, list, latex, matrices] {
        pages->setCurrentWidget(list->value());
        latex->setEnabled(list->value() == matrices);
    });
    return {pages, {list, copy, latex}};
}

} // namespace parallax::app
