#include "app/document/language.h"
#include "app/views/tabs/figure_row.h"
#include "app/views/widgets.h"

#include <QComboBox>
#include <QToolButton>

namespace parallax::app {

TabPage makePlotsPage(const TabContext& context)
{
    Document& document = context.document;
    auto* unitList = new QComboBox;
    unitList->setObjectName("parallax-unit");
    unitList->setAccessibleName(QObject::tr("Unit of parallax"));
    for (const ParallaxUnitSpec& spec : parallaxUnitTable()) {
        unitList->addItem(plainText(spec.name));
    }
    QObject::connect(unitList, &QComboBox::activated, unitList, [&document](int index) {
        document.change(QObject::tr("Change unit"), [&](Setup& setup) {
            setup.parallaxUnit = static_cast<ParallaxUnit>(index);
        });
    });
    QToolButton* pin = makeButton(
        "pin", QObject::tr("Pin Curves"),
        QObject::tr("Keep the present curves on show, to compare the next with"), [&document] {
            document.change(QObject::tr("Pin curves"),
                            [](Setup& setup) { setup.pinned = setup.parameters; });
        });
    QToolButton* unpin = makeButton("unpin", QObject::tr("Unpin"),
                                    QObject::tr("Remove the pinned curves"), [&document] {
                                        document.change(QObject::tr("Unpin curves"),
                                                        [](Setup& setup) { setup.pinned.reset(); });
                                    });
    document.follow(unitList, [unitList, unpin, &document] {
        unitList->setCurrentIndex(static_cast<int>(document.setup().parallaxUnit));
        unpin->setEnabled(document.setup().pinned.has_value());
    });
    return {QObject::tr("Plots"),
            makeFigureRow(context, {"parallax-curve", "separation-limits"}),
            {unitList, pin, unpin}};
}

} // namespace parallax::app
