#include "app/shell/workbench.h"

#include "app/views/controls/control_panel.h"
#include "app/views/diagram/diagram_view.h"
#include "app/views/preview/preview_pane.h"
#include "app/views/results_view.h"
#include "app/views/status_line.h"
#include "app/views/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QSettings>
#include <QSplitter>
#include <QToolButton>

namespace parallax::app {
namespace {

struct Pane {
    QWidget* widget;
    int size;    ///< In a window of 1600×900.
    int stretch; ///< Its share of any other size.
};

QSplitter* makeSplitter(const char* name, Qt::Orientation orientation, const QList<Pane>& panes)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    splitter->setHandleWidth(8);
    splitter->setChildrenCollapsible(false);
    QList<int> sizes;
    for (const Pane& pane : panes) {
        splitter->addWidget(pane.widget);
        splitter->setStretchFactor(splitter->count() - 1, pane.stretch);
        sizes.append(pane.size);
    }
    splitter->setSizes(sizes);
    return splitter;
}

QToolButton* buttonFor(QAction* action)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    return button;
}

} // namespace

Workbench::Workbench(Document& document, Feedback& feedback)
    : m_controls(new ControlPanel(document, feedback)),
      m_diagram(new DiagramView(document, feedback))
{
    QWidget* diagram = makeDiagramCard(document);
    QWidget* preview = makeCard(makeLabel(tr("On the screen"), "heading"), {makeViewList(document)},
                                new PreviewPane(document, feedback));
    QWidget* results =
        makeCard(makeLabel(tr("Results"), "heading"), {}, makeResultsView(document, feedback));
    QWidget* pictures =
        makeSplitter("pictures", Qt::Horizontal, {{diagram, 650, 1}, {preview, 650, 1}});
    QWidget* rows = makeSplitter("rows", Qt::Vertical, {{pictures, 560, 1}, {results, 150, 0}});

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 2, 8, 0);
    column->setSpacing(0);
    column->addWidget(
        makeSplitter("columns", Qt::Horizontal, {{m_controls, 264, 0}, {rows, 1300, 1}}), 1);
    column->addWidget(new StatusLine(document, feedback));
    setFocusProxy(m_diagram->surface());
}

QWidget* Workbench::makeDiagramCard(Document& document)
{
    const auto add = [this](const char* name, const QString& text,
                            const QList<QKeySequence>& keys) {
        auto* action = new QAction(text, this);
        action->setObjectName(name);
        action->setShortcuts(keys);
        m_diagramActions.append(action);
        return action;
    };
    constexpr double zoomStep = 1.4;
    connect(add("zoom-in", tr("Zoom &In"), {QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal}),
            &QAction::triggered, this, [this] { m_diagram->zoomBy(zoomStep); });
    connect(add("zoom-out", tr("Zoom &Out"), {QKeySequence::ZoomOut}), &QAction::triggered, this,
            [this] { m_diagram->zoomBy(1 / zoomStep); });
    QAction* fit = add("fit", tr("&Fit"), {Qt::CTRL | Qt::Key_0});
    fit->setToolTip(tr("Show the whole diagram"));
    connect(fit, &QAction::triggered, m_diagram, &DiagramView::fit);

    QAction* trueScale = add("true-scale", tr("&True Scale"), {Qt::CTRL | Qt::Key_T});
    trueScale->setToolTip(tr("Draw the separation and the widths without exaggeration"));
    trueScale->setCheckable(true);
    connect(trueScale, &QAction::triggered, this, [&document](bool isOn) {
        Setup setup = document.setup();
        setup.isTrueScale = isOn;
        document.edit(setup, tr("Change scale"));
    });
    document.follow(
        trueScale, [trueScale, &document] { trueScale->setChecked(document.setup().isTrueScale); });
    return makeCard(makeLabel(tr("Cameras from above"), "heading"),
                    {buttonFor(trueScale), buttonFor(fit)}, m_diagram);
}

void Workbench::saveLayout(QSettings& settings) const
{
    for (const QSplitter* splitter : findChildren<QSplitter*>()) {
        settings.setValue("window/" + splitter->objectName(), splitter->saveState());
    }
    settings.setValue("window/open-groups", m_controls->openGroups());
}

void Workbench::restoreLayout(const QSettings& settings)
{
    for (QSplitter* splitter : findChildren<QSplitter*>()) {
        splitter->restoreState(settings.value("window/" + splitter->objectName()).toByteArray());
    }
    m_controls->setOpenGroups(settings.value("window/open-groups").toStringList());
}

} // namespace parallax::app
