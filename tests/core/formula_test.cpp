#include "app/paint/fonts.h"
#include "core/figures/building.h"
#include "core/figures/route.h"
#include "core/formula/formula_box.h"
#include "core/formula/latex.h"
#include "tests/support/checks.h"

#include <parallax/solve.h>

using namespace parallax;
using namespace parallax::test;

class FormulaTest : public QObject {
    Q_OBJECT

    static Equation separation(const Notation& notation = {})
    {
        return stepsOf(specOf(FigureId::Separation), solve({}), notation).back().equations.back();
    }

    static QString latex(const Equation& equation, const Wording& wording = {})
    {
        return QString::fromStdString(latexOf(equation, wording));
    }

private slots:
    void mixedUnitsAreWorkedInMetres()
    {
        const Expression bar(Quantity::BudgetMax, Amount{0.024, units::centimetre});
        const Expression view(Quantity::NearWidth, Amount{1.2, units::metre});
        const Expression screen(Quantity::ScreenWidth, Amount{0.8, units::centimetre});
        const Equation mixed{{Quantity::PMax, Amount{0.036, units::centimetre}},
                             bar * view / screen};
        VERIFY_CONTAINS(QString::fromStdString(latexOf(inOneUnit(mixed), Wording()))
                            .remove("\\,")
                            .remove("\\mathrm"),
                        R"(\frac{0.024{m} \cdot 1.2{m}}{0.8{m}} = 0.036{m} = 3.6{cm})");
    }

    void latexHasSymbolsNumbersAndResult()
    {
        QCOMPARE(latex(separation()),
                 "t_{\\mathrm{c}} = \\frac{Z_{\\mathrm{far}}\\,\\left(P_{\\mathrm{min}} + "
                 "P_{\\mathrm{max}}\\right)}{Z_{\\mathrm{far}} - Z_{\\mathrm{near}}} = "
                 "\\frac{10\\,\\mathrm{m} \\cdot \\left(5.648\\,\\mathrm{cm} + "
                 "5.648\\,\\mathrm{cm}\\right)}{10\\,\\mathrm{m} - 2\\,\\mathrm{m}} = "
                 "14.12\\,\\mathrm{cm}");
    }

    void bracketsKeepTheMeaning()
    {
        const Expression a(Quantity::Aspect, number(-2));
        const Expression left(Quantity::ProbeX, std::nullopt);
        QCOMPARE(latex({left, a - (a - 1)}), "x = a - \\left(a - 1\\right)");
        QCOMPARE(latex({left, (a + 1) * -a}), "x = \\left(a + 1\\right)\\,\\left(-a\\right)");
        QCOMPARE(latex({{Quantity::ProbeX, number(5)}, 1 + power(a, 2)}),
                 "x = 1 + {a}^{2} = 1 + {\\left(-2\\right)}^{2} = 5");
        const Expression b(Quantity::Aspect, number(1.5));
        QCOMPARE(latex({{Quantity::ProbeX, number(3.25)}, 1 + power(b, 2)}),
                 "x = 1 + {a}^{2} = 1 + {1.5}^{2} = 3.25");
        const Expression depth(Quantity::ZFar, Amount{3, units::metre});
        VERIFY_CONTAINS(latex({{Quantity::ProbeX, number(9)}, power(depth, 2)}),
                        R"({\left(3\,\mathrm{m}\right)}^{2})");
    }

    void renamedSymbolsStayText()
    {
        Wording wording;
        wording.notation.rename(Quantity::Tc, "<&%$\\{_δ");
        wording.decimalMark = ',';
        const QString text = latex(separation(), wording);
        VERIFY_CONTAINS(text, "\\mathrm{<\\&\\%\\$\\backslash \\{}_{\\mathrm{\\delta }} =");
        VERIFY_CONTAINS(text, "14{,}12");
    }

    void perEyeNotationPrimesAndHalves()
    {
        Wording wording;
        wording.notation.isPerEye = true;
        const QString text = latex(separation(wording.notation), wording);
        QVERIFY(text.startsWith("t'_{\\mathrm{c}}") && text.endsWith("7.059\\,\\mathrm{cm}"));
    }

    void aCloseDifferenceGetsMoreDigits()
    {
        const Expression first(Quantity::ZFar, number(1.0001234));
        const Expression second(Quantity::ZNear, number(1));
        VERIFY_CONTAINS(latex({{Quantity::ProbeX, number(0.0001234)}, first - second}),
                        "1.0001234 - 1");
    }

    void fractionsStackAndBracketsStretch()
    {
        const Typesetter type = app::typesetterFor({});
        const Expression a(Quantity::Aspect, std::nullopt);
        const TextBox box = typeset({a, tangent(a / 2)}, type, 20, 1000);
        QCOMPARE(box.rules.size(), 3U); // Two brackets and a bar.
        const auto heightOf = [](const std::vector<Point>& rule) {
            const auto [top, bottom] = std::ranges::minmax(rule, {}, [](Point p) { return p.y; });
            return bottom.y - top.y;
        };
        VERIFY_NEAR(heightOf(box.rules.front()), box.height(), 1e-9);
        QVERIFY(box.height() > 40);

        const TextBox wrapped = typeset(separation(), type, 20, 320);
        QVERIFY(wrapped.width <= 320 && typeset(separation(), type, 20, 2000).width > 320);
    }
};

QTEST_MAIN(FormulaTest)
#include "formula_test.moc"
