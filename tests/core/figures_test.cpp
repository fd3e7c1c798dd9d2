#include "app/document/language.h"
#include "app/document/typed_number.h"
#include "app/paint/fonts.h"
#include "core/sheet/step_sheet.h"
#include "tests/support/checks.h"
#include "tests/support/figure_checks.h"
#include "tests/support/random_setups.h"

#include <parallax/solve.h>

#include <QRegularExpression>

using namespace parallax;
using namespace parallax::test;

/// Holds for every figure in the catalogue, at every step.
class FiguresTest : public QObject {
    Q_OBJECT

    static Setup setupOf(const Parameters& parameters, bool isPerEye = false)
    {
        Setup setup;
        setup.parameters = parameters;
        setup.notation.isPerEye = isPerEye;
        return refitted(setup);
    }

    static QString nameOf(const Place& place)
    {
        return QString("%1 %2").arg(std::string(place.figure->id).c_str()).arg(place.step + 1);
    }

    /// Reads the label and the stated factor as a student would, and lays a ruler on the line.
    static void checkDimension(const Figure& figure, const Dimension& dimension,
                               const QString& where, int& checked)
    {
        const QString label = QString::fromStdString(dimension.label).replace(QChar::Nbsp, ' ');
        if (!label.contains('=')) {
            return; // Its value has not been derived yet.
        }
        const QString text = textOf(figure);
        VERIFY_CONTAINS(text, label);
        if (dimension.segment.from.y == dimension.segment.to.y && dimension.factor != 1) {
            VERIFY_CONTAINS(
                text, QString::fromStdString("×" + formatNumber(number(dimension.factor), '.')));
        }
        const double stated = std::abs(app::parseNumber(label.section('=', -1), Measure::Length));
        const double drawn = dimension.segment.length() / dimension.perMetre / dimension.factor;
        QVERIFY2(std::abs(drawn - stated) <=
                     6e-4 * stated + 1e-6 / dimension.perMetre / dimension.factor,
                 qPrintable(where + ", " + label + ": " + differenceText(drawn, stated)));
        ++checked;
    }

private slots:
    void cleanup() { app::installLanguage("en"); }

    void noLabelOverlapsOrIsCutOff_data() { addLanguageRows(); }

    void noLabelOverlapsOrIsCutOff()
    {
        QFETCH(const QString, language);
        app::installLanguage(language);
        QStringList faults;
        bool isPerEye = false;
        for (const auto& [name, parameters] : hardSetups()) {
            const Setup setup = setupOf(parameters, isPerEye = !isPerEye);
            for (const Place& place : allPlaces()) {
                for (const Figure& figure :
                     {built(place, setup),
                      built(place, setup, Staging::Slide, slideCanvas({1024, 768})),
                      built(place, setup, Staging::Pane, {478, 350})}) {
                    for (const QString& fault : faultsOf(figure)) {
                        faults.append(QString("%1, %2, %3 wide: %4")
                                          .arg(name, nameOf(place))
                                          .arg(figure.size.x)
                                          .arg(fault));
                    }
                }
            }
        }
        QVERIFY2(faults.isEmpty(),
                 qPrintable(QString::number(faults.size()) + "\n" + faults.join('\n')));
    }

    void everyDimensionMeasuresWhatItSays()
    {
        RandomSetups random(41);
        int checked = 0;
        for (int trial = 0; trial < 60; ++trial) {
            Parameters given = random.everyday(static_cast<Mode>(trial % 3));
            given.clipNear = given.zNear * random.between(0.3, 1);
            const Setup setup = setupOf(given, trial % 2 == 1);
            for (const Place& place : allPlaces()) {
                const Figure figure = built(place, setup);
                for (const Dimension& dimension : figure.dimensions) {
                    checkDimension(figure, dimension, nameOf(place), checked);
                }
                QVERIFY(!QTest::currentTestFailed());
            }
        }
        QVERIFY(checked > 5000);
    }

    void everyStepHasAHandleAndItsTextOnTheSlide()
    {
        const Setup setup = setupOf({});
        for (const Place& place : allPlaces()) {
            const auto steps = stepsOf(*place.figure, solve({}), {});
            if (!steps.empty()) {
                // The keystoned grids are a picture, not a plan with planes in it.
                QCOMPARE(built(place, setup, Staging::Pane, {600, 500}).handles.empty(),
                         nameOf(place) == "keystone 3");
                const QString reason = steps.at(static_cast<std::size_t>(place.step)).reason.id;
                VERIFY_CONTAINS(textOf(built(place, setup)), reason.section(' ', 0, 0));
                QCOMPARE(
                    faultsOf(buildStepSheet(steps, place.step, 680, app::typesetterFor({}), 13)),
                    QStringList());
            }
        }
    }

    void renamedSymbolsReachEveryFigure()
    {
        Setup setup = setupOf({});
        setup.notation.rename(Quantity::Tc, "b");
        setup.notation.rename(Quantity::ZZps, "C");
        static const QRegularExpression usualNames("Zzps|tc(?![12a-z])");
        for (const Place& place : allPlaces()) {
            const QString text = textOf(built(place, setup));
            QVERIFY2(!text.contains(usualNames), qPrintable(text));
        }
        VERIFY_CONTAINS(textOf(built({}, setup)), "C = 3.333 m");
        setup.notation.isPerEye = true;
        VERIFY_CONTAINS(textOf(built({}, setup)), "b′ = 7.059 cm");
    }

    void thePlotReadsOutInEachUnit()
    {
        // 10.47 mm of a screen that is 53 cm and 1920 px wide, seen from 60 cm.
        Setup setup = setupOf({});
        for (const auto& [unit, value] : {std::pair(ParallaxUnit::Millimetres, "+10.5 mm"),
                                          {ParallaxUnit::Pixels, "+37.9 px"},
                                          {ParallaxUnit::Percent, "+1.98%"},
                                          {ParallaxUnit::Degrees, "+1°"}}) {
            setup.parallaxUnit = unit;
            VERIFY_CONTAINS(textOf(built({&figureNamed("parallax-curve")}, setup)), value);
        }
    }

    void onlyWhatStereoChangesIsMarkedInTheMatrices()
    {
        // For each eye: left, right, one entry of the projection, and one of the view.
        const Place matrices{&figureNamed("matrices")};
        QCOMPARE(built(matrices, setupOf({})).areas.size(), 8U);
        QCOMPARE(built(matrices, setupOf(parametersFrom("rig=parallel"))).areas.size(), 2U);
        QCOMPARE(built(matrices, setupOf(parametersFrom("mode=manual tc=0"))).areas.size(), 0U);
    }

    void noInputBreaksADrawing()
    {
        RandomSetups random(42);
        for (int trial = 0; trial < 120; ++trial) {
            const Setup setup = setupOf(random.extreme());
            const Lens lens =
                trial % 3 == 0 ? Lens{random.logBetween(0.25, 1000), {-300, -200}} : Lens{};
            for (const Place& place : allPlaces()) {
                const QStringList faults = brokenParts(
                    trial % 4 == 1 ? built(place, setup)
                                   : built(place, setup, Staging::Pane, {600, 500}, lens));
                QVERIFY2(
                    faults.isEmpty(),
                    qPrintable(
                        QString("%1, %2: %3").arg(trial).arg(nameOf(place), faults.join('\n'))));
            }
        }
    }
};

QTEST_MAIN(FiguresTest)
#include "figures_test.moc"
