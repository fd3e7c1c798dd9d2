#include "app/document/language.h"
#include "app/views/figure_widget.h"
#include "app/views/tabs/tab_page.h"
#include "app/views/widgets.h"
#include "core/formula/latex.h"
#include "core/sheet/algorithm_sheet.h"
#include "core/sheet/step_sheet.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QScrollBar>
#include <QShortcut>
#include <QToolButton>

#include <cmath>

namespace parallax::app {
namespace {

std::vector<Step> stepsAtCursor(const TabContext& context)
{
    return stepsOf(*context.stage.cursor().figure, context.document.solution(),
                   context.document.setup().notation);
}

Step currentStep(const TabContext& context)
{
    return stepsAtCursor(context).at(static_cast<std::size_t>(context.stage.cursor().step));
}

/// Calls `refresh` now and whenever the stage changes.
void followStage(const TabContext& context, QObject* view, const std::function<void()>& refresh)
{
    QObject::connect(&context.stage, &Stage::changed, view, refresh);
    refresh();
}

void copyCurrentStep(const TabContext& context)
{
    const Step step = currentStep(context);
    const Wording wording = context.document.wording();
    QStringList lines;
    for (const Equation& equation : step.equations) {
        lines.append(toQString(latexOf(equation, wording)));
    }
    QString text = lines.join(" \\qquad\n");
    for (const Message& line : step.code) {
        text += plainText(line, wording) + '\n';
    }
    context.feedback.copy(text, step.code.empty() ? QObject::tr("Copied the formula as LaTeX.")
                                                  : QObject::tr("Copied the code."));
}

QWidget* makeStepList(const TabContext& context)
{
    auto* sheet = new FigureWidget(
        context.document, context.feedback, [context](QSize size, const Typesetter& type) {
            return buildStepSheet(stepsAtCursor(context), context.stage.cursor().step, size.width(),
                                  type, windowTextSize());
        });
    sheet->setObjectName("steps");
    sheet->setRowHint(QObject::tr("Click a step to see it in the diagram. The arrow keys go on."));
    auto* list = new FigureScroller(sheet);
    list->setAccessibleName(QObject::tr("Steps"));
    list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    Stage& stage = context.stage;
    QObject::connect(sheet, &FigureWidget::rowClicked, list,
                     [&stage](int row) { stage.show({stage.cursor().figure, row}); });
    followStage(context, list, [list, &stage] { list->reveal(stage.cursor().step); });

    const auto onKeys = [list](const QList<QKeySequence>& keys, const std::function<void()>& run) {
        auto* shortcut = new QShortcut({}, list, run, Qt::WidgetShortcut);
        shortcut->setKeys(keys);
    };
    onKeys({Qt::Key_Left, Qt::Key_Up}, [&stage] { stage.step(-1); });
    onKeys({Qt::Key_Right, Qt::Key_Down}, [&stage] { stage.step(1); });
    onKeys({QKeySequence::Copy}, [context] { copyCurrentStep(context); });
    return list;
}

QWidget* makeAlgorithmList(const TabContext& context)
{
    const double textSize = windowTextSize() - 0.5;
    auto* sheet =
        new FigureWidget(context.document, context.feedback,
                         [context, textSize](QSize /*size*/, const Typesetter& type) {
                             return buildAlgorithmSheet(solutionFor(*context.stage.cursor().figure,
                                                                    context.document.solution()),
                                                        currentStep(context).line, type, textSize);
                         });
    sheet->setObjectName("algorithm");
    auto* list = new FigureScroller(sheet);
    list->setAccessibleName(QObject::tr("The algorithm"));
    list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    const auto fitWidth = [list, sheet] {
        list->setFixedWidth(static_cast<int>(std::ceil(sheet->figure().size.x)) +
                            list->verticalScrollBar()->sizeHint().width());
    };
    QObject::connect(sheet, &FigureWidget::rebuilt, list, fitWidth, Qt::QueuedConnection);
    fitWidth();
    followStage(context, list, [list] { list->reveal(0); });
    return list;
}

QWidget* makeRouteList(const TabContext& context)
{
    auto* list = new QComboBox;
    list->setObjectName("derivations");
    list->setAccessibleName(QObject::tr("Derivation"));
    list->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    list->setMinimumWidth(120);
    list->setMaxVisibleItems(20);
    Stage& stage = context.stage;
    QObject::connect(list, &QComboBox::activated, list, [list, &stage] {
        stage.show({&figureNamed(list->currentData().toString().toStdString()), 0});
    });
    followStage(context, list, [list, context] {
        const FigureSpec& current = *context.stage.cursor().figure;
        list->clear();
        for (const FigureSpec* figure :
             routeFor(current.mode.value_or(context.document.parameters().mode))) {
            list->addItem(QString("%1. %2").arg(list->count() + 1).arg(plainText(figure->title)),
                          toQString(figure->id));
        }
        list->setCurrentIndex(list->findData(toQString(current.id)));
    });
    return list;
}

QWidget* makeStepButton(const TabContext& context, int way)
{
    QToolButton* button =
        makeButton(way < 0 ? "previous-step" : "next-step", way < 0 ? "‹" : "›",
                   way < 0 ? QObject::tr("Previous step") : QObject::tr("Next step"),
                   [way, &stage = context.stage] { stage.step(way); });
    followStage(context, button,
                [button, way, &stage = context.stage] { button->setEnabled(stage.canStep(way)); });
    return button;
}

} // namespace

TabPage makeDerivationPage(const TabContext& context)
{
    auto* body = new QWidget;
    auto* row = new QHBoxLayout(body);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(makeStepList(context), 1);
    row->addWidget(makeAlgorithmList(context));

    QLabel* counter = makeLabel({});
    counter->setObjectName("step-counter");
    followStage(context, counter, [counter, &stage = context.stage] {
        counter->setText(QObject::tr("step %1 of %2")
                             .arg(stage.cursor().step + 1)
                             .arg(stepCountOf(*stage.cursor().figure)));
    });
    return {QObject::tr("Derivation"),
            body,
            {makeRouteList(context), makeStepButton(context, -1), counter,
             makeStepButton(context, 1),
             makeButton("copy-latex", "LaTeX", QObject::tr("Copy this step's formula as LaTeX"),
                        [context] { copyCurrentStep(context); })}};
}

} // namespace parallax::app
