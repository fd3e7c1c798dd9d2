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
            // A worked solution has no step to mark.
            return buildStepSheet(study.working(), lastOf() + (study.lesson() != nullptr ? 0 : 1),
                                  size.width(), type, figureTextSize());
        });
    sheet->setObjectName("working");
    auto* scroller = new FigureScroller(sheet);
    scroller->setAccessibleName(QObject::tr("Step by step"));
    scroller->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    scroller->setMinimumWidth(scaled(280));
    QObject::connect(&study.stage(), &Stage::changed, scroller, [scroller, lastOf, &study] {
        scroller->reveal(study.lesson() != nullptr ? std::max(0, lastOf()) : 0);
    });
    return makeCard(makeLabel(QObject::tr("Step by step"), "heading"), {}, scroller);
}

} // namespace parallax::app
