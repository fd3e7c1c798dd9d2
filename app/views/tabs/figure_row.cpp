#include "app/views/tabs/figure_row.h"

#include "app/document/language.h"
#include "app/views/diagram/diagram_view.h"
#include "app/views/widgets.h"

#include <QGridLayout>
#include <QToolButton>

namespace parallax::app {

QWidget* makeFigureRow(const TabContext& context, const std::vector<std::string_view>& ids)
{
    auto* row = new QWidget;
    auto* grid = new QGridLayout(row);
    grid->setContentsMargins(0, 0, 0, 0);
    int column = 0;
    for (const std::string_view id : ids) {
        const Place place{&figureNamed(id)};
        auto* view = new DiagramView(context.document, context.feedback, place);
        view->setObjectName(toQString(id));
        QToolButton* enlarge = makeButton("enlarge-" + toQString(id), QObject::tr("Enlarge"),
                                          QObject::tr("Show this in the diagram pane, to teach "
                                                      "from or export"),
                                          [place, &stage = context.stage] { stage.show(place); });
        enlarge->setProperty("role", "link");
        grid->addWidget(view, 0, column);
        grid->addWidget(enlarge, 0, column, Qt::AlignLeft | Qt::AlignBottom);
        grid->setColumnStretch(column++, 1);
    }
    return row;
}

} // namespace parallax::app
