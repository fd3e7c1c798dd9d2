#include "app/views/tabs/tab_card.h"

#include "app/views/widgets.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabBar>

namespace parallax::app {

QWidget* makeTabCard(const TabContext& context)
{
    auto* bar = new QTabBar;
    bar->setObjectName("tabs");
    bar->setAccessibleName(QObject::tr("Topics"));
    bar->setDrawBase(false);
    bar->setExpanding(false);
    bar->setUsesScrollButtons(false);
    auto* bodies = new QStackedWidget;
    bodies->setMinimumHeight(120);
    auto* toolRows = new QStackedWidget;
    toolRows->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const TabPage& page :
         {makeDerivationPage(context), makeResultsPage(context), makePlotsPage(context),
          makeViewerPage(context), makeDepthBufferPage(context), makeMatricesPage(context)}) {
        QObject::connect(bar, &QTabBar::currentChanged, bar,
                         [own = bar->addTab(page.title), figure = page.figure,
                          &stage = context.stage](int index) {
                             if (index == own && figure != nullptr) {
                                 stage.show({figure, 0});
                             }
                         });
        bodies->addWidget(page.body);
        auto* tools = new QWidget;
        auto* row = new QHBoxLayout(tools);
        row->setContentsMargins(0, 0, 0, 0);
        row->setSpacing(4);
        row->addStretch();
        for (QWidget* tool : page.tools) {
            row->addWidget(tool);
        }
        toolRows->addWidget(tools);
    }
    QObject::connect(bar, &QTabBar::currentChanged, bodies, &QStackedWidget::setCurrentIndex);
    QObject::connect(bar, &QTabBar::currentChanged, toolRows, &QStackedWidget::setCurrentIndex);
    QObject::connect(&context.stage, &Stage::changed, bar, [bar, &stage = context.stage] {
        if (stage.shown() == stage.cursor()) {
            bar->setCurrentIndex(0);
        }
    });

    auto* heading = new QWidget;
    auto* row = new QHBoxLayout(heading);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(bar);
    row->addWidget(toolRows, 1);
    return makeCard(heading, {}, bodies);
}

} // namespace parallax::app
