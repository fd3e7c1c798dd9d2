#include "app/teaching/working_card.h"

#include "app/views/figure_widget.h"
#include "app/views/widgets.h"
#include "core/sheet/step_sheet.h"

#include <QScrollBar>

namespace parallax::app {

QWidget* makeWorkingCard(Study& study, Feedback& feedback)
{
    const auto lastOf = [&study] { return static_cast<int>(study.working().size()) - 1; };
    auto* sheet = new FigureWidget(
        study.document(), feedback, [&study, lastOf](QSize size, const Typesetter& type) {
            return buildStepSheet(study.working(), lastOf(), size.width(), type, figureTextSize());
        });
    sheet->setObjectName("working");
    auto* scroller = new FigureScroller(sheet);
    scroller->setAccessibleName(QObject::tr("Step by step"));
    scroller->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    scroller->setMinimumWidth(scaled(280));
    QObject::connect(&study.stage(), &Stage::changed, scroller,
                     [scroller, lastOf] { scroller->reveal(std::max(0, lastOf())); });
    return makeCard(makeLabel(QObject::tr("Step by step"), "heading"), {}, scroller);
}

} // namespace parallax::app
