#include "core/course/exercises/exercise.h"
#include "tests/support/checks.h"

#include <map>
#include <numbers>
#include <set>

using namespace parallax;

/// Solves each exercise as a student would: from the numbers that it prints, by the textbook.
class ExercisesTest : public QObject {
    Q_OBJECT

    /// In metres or degrees.
    static double printed(const Amount& amount)
    {
        return QString::fromStdString(formatNumber(amount, '.')).replace("−", "-").toDouble() *
               std::pow(10.0, amount.unit.exponent);
    }

    static std::vector<double> numbersIn(const Message& message)
    {
        std::vector<double> numbers;
        for (const Message::Argument& argument : message.arguments) {
            if (const auto* amount = std::get_if<Amount>(&argument)) {
                numbers.push_back(printed(*amount));
            }
        }
        return numbers;
    }

    static double faultIn(const Exercise& exercise, double plannedNear)
    {
        const std::vector<double> seen = numbersIn(exercise.situation); // Shift, near, far, corner.
        if (seen[3] != 0) {
            return 0;
        }
        const std::array expected{plannedNear - seen[0], plannedNear - (2 * seen[0]), -plannedNear,
                                  2 * plannedNear};
        return static_cast<double>(
            1 + (std::ranges::min_element(expected, {},
                                          [&](double value) { return std::abs(value - seen[1]); }) -
                 expected.begin()));
    }

    /// For real cameras and other displays; empty for any other kind.
    static std::vector<double> deviceAnswers(std::string_view kind, std::map<Quantity, double>& g)
    {
        using enum Quantity;
        if (kind == "stereo-base") {
            // Each end's disparity on the sensor is lens·base/depth.
            return {g[SensorBudget] / ((g[FocalLength] / g[ZNear]) - (g[FocalLength] / g[ZFar]))};
        }
        if (kind == "depth-from-disparity") {
            const double product = g[FocalPixels] * g[Tc];
            return {product / g[Disparity], product / (g[Disparity] * g[Disparity])};
        }
        if (kind == "tracked-window") {
            const auto cut = [&](double edge) {
                return std::lerp(g[EyeX], edge, g[ClipNear] / g[EyeZ]) - g[EyeX];
            };
            return {cut(-g[ScreenWidth] / 2), cut(g[ScreenWidth] / 2)};
        }
        if (kind == "side-wall") {
            const double away = (g[ScreenWidth] / 2) - g[EyeX];
            return {away, -g[ClipNear] * std::tan(std::atan2(g[EyeZ], away))};
        }
        if (kind == "virtual-image") {
            const double image = 1 / ((1 / g[LensToPanel]) - (1 / g[LensFocalLength]));
            return {image / g[LensToPanel], image + g[EyeRelief]};
        }
        if (kind == "retinal-disparity") {
            const double half = g[Ipd] / 2;
            return {(std::atan2(half, g[TargetZ]) - std::atan2(half, g[FixationZ])) * 360 /
                    std::numbers::pi};
        }
        if (kind == "rig-from-calls") {
            return {2 * g[LeftMove],
                    2 * g[LeftMove] * g[ClipNear] / (g[LeftEyeLeft] + g[LeftEyeRight])};
        }
        if (kind == "seen-step") {
            return {g[ProbeZ] * g[ProbeZ] * g[StereoAcuity] / 206265 / g[Ipd]};
        }
        if (kind == "barrier-gap") {
            return {g[ScreenDistance] / (1 + (g[Ipd] / g[PixelPitch]))};
        }
        return {};
    }

    /// For the kinds whose numbers all stand in the sentences.
    static std::vector<double> answersFromStory(std::string_view kind, const std::vector<double>& n)
    {
        if (kind == "jump-at-a-cut") {
            const auto vergence = [&](double share) {
                return 2 * std::atan2((0.063 - (share * n[2])) / 2, n[3]);
            };
            return {(n[0] * n[2]) - (n[1] * n[2]),
                    (vergence(n[1]) - vergence(n[0])) * 180 / std::numbers::pi};
        }
        if (kind == "latency") {
            return {n[0] / (1000 / n[1]), n[2] * n[0] / (1000 / n[1])};
        }
        // The right camera sees a statue that is straight before the left one at this slope.
        const double slope = n[0] / n[2];
        return {n[1] * slope, n[3] / slope};
    }

    static std::vector<double> textbookAnswers(std::string_view kind, const Exercise& exercise)
    {
        using enum Quantity;
        std::map<Quantity, double> g;
        for (const Message& given : exercise.givens) {
            g[std::get<Quantity>(given.arguments[0])] = numbersIn(given).at(0);
        }
        if (kind == "front-or-behind") {
            const double p = g[ImageRight] - g[ImageLeft];
            return {p, p < 0 ? 0.0 : (p < g[Ipd] ? 2.0 : 3.0)};
        }
        if (kind == "angle-to-parallax") {
            return {2 * g[ScreenDistance] *
                    std::tan((g[BetaMin] + g[BetaMax]) * std::numbers::pi / 360)};
        }
        if (kind == "perceived-distance") {
            return {g[Ipd] * g[SeatDistance] / (g[Ipd] - g[ProbeParallax])};
        }
        if (kind == "allowance") {
            return {g[BudgetMax] * g[NearWidth] / g[ScreenWidth]};
        }
        if (kind == "cameras") {
            const double scale = g[NearWidth] / g[ScreenWidth];
            const double tc =
                g[ZFar] * (g[BudgetMax] - g[BudgetMin]) * scale / (g[ZFar] - g[ZNear]);
            return {tc, g[ZNear] * tc / (tc + (g[BudgetMin] * scale))};
        }
        if (kind == "binding-limit") {
            const double tc1 = g[PMin] * g[ZZps] / (g[ZZps] - g[ZNear]);
            const double tc2 = g[PMax] * g[ZZps] * g[ZFar] / (g[ZNear] * (g[ZFar] - g[ZZps]));
            return {tc1 < tc2 ? 0.0 : 1.0, std::min(tc1, tc2)};
        }
        if (kind == "frustum-bounds") {
            const double hit = g[Tc] * g[ZNear] / g[ZZps];
            return {hit, (hit - g[NearWidth]) / 2};
        }
        if (kind == "divergence") {
            return {g[ScreenWidth] * g[Ipd] / g[ParallaxFar]};
        }
        if (kind == "faulty-pair") {
            return {faultIn(exercise, g[ParallaxNear])};
        }
        if (kind == "window-violation") {
            return {Wording().plain(exercise.situation).starts_with("The screen's left") ? 0.0
                                                                                         : 1.0,
                    g[Tc] * (1 - (g[ZZps] / g[ProbeZ])) * g[ScreenWidth] / g[ZpsWidth]};
        }
        if (kind == "roundness") {
            return {g[SeatDistance] * g[Tc] / (g[Ipd] * g[ZZps]),
                    g[Ipd] * g[ZZps] / g[SeatDistance]};
        }
        if (kind == "reversed-z") {
            // The depth at which the next float lies, by running the buffer backwards.
            const double range = (1 / g[ClipNear]) - (1 / g[ClipFar]);
            const double stored = ((1 / g[ProbeZ]) - (1 / g[ClipFar])) / range;
            const double spacing = std::exp2(-numbersIn(exercise.situation).at(0));
            const bool isTrue = spacing == std::nextafter(static_cast<float>(stored), 1.0F) -
                                               static_cast<float>(stored);
            return {stored,
                    isTrue ? g[ProbeZ] - (1 / (((stored + spacing) * range) + (1 / g[ClipFar])))
                           : 0};
        }
        if (kind == "scaled-parallax") {
            return {numbersIn(exercise.situation).at(1) * g[Tc] /
                    numbersIn(exercise.situation).at(0)};
        }
        if (kind == "triangles") {
            const double spread = 2 * std::tan(g[FovX] * std::numbers::pi / 360);
            return {spread * g[ZNear], spread * g[ZFar]};
        }
        if (kind == "far-point") {
            const std::vector<double> seen = numbersIn(exercise.situation);
            return {g[FocalPixels] * g[Tc] / (seen.at(0) - seen.at(1))};
        }
        if (exercise.givens.empty()) {
            return answersFromStory(kind, numbersIn(exercise.situation));
        }
        if (std::vector<double> answers = deviceAnswers(kind, g); !answers.empty()) {
            return answers;
        }
        if (kind == "toe-angle") {
            return {std::atan2(g[Tc] / 2, g[ZZps]) * 180 / std::numbers::pi};
        }
        const double levels = std::exp2(numbersIn(exercise.situation).at(0)) - 1;
        return {1 / ((g[SurfaceGap] * levels / (g[ProbeZ] * g[ProbeZ])) + (1 / g[ClipFar]))};
    }

    static void checkPart(const Part& part, double answer, std::set<std::string_view>& slipsSeen)
    {
        QVERIFY2(part.accepts(answer), test::differenceText(part.right.value, answer));
        QVERIFY(part.accepts(roundedToDigits(answer, 3)));
        QVERIFY(!part.accepts((answer * 1.05) + (part.isChoice() ? 1 : 0)));
        QVERIFY(part.slipIn(answer) == nullptr);
        for (const Slip& slip : part.slips) {
            // Not even a slip that was rounded badly may pass.
            for (const double off : {-1.0, 0.0, 1.0}) {
                QVERIFY(!part.accepts(slip.value + (off * part.marginAt(slip.value))));
            }
            const Slip* named = part.slipIn(roundedToDigits(slip.value, 3));
            QVERIFY(named != nullptr && named->id == slip.id);
            QVERIFY(!Wording().plain(named->diagnosis).empty());
            slipsSeen.insert(slip.id);
        }
    }

private slots:
    void everyKindIsFairOverAThousandSeeds()
    {
        QVERIFY(exerciseTable().size() >= 10);
        std::set<std::string_view> slipsSeen;
        for (const ExerciseKind& kind : exerciseTable()) {
            std::set<std::string> statements;
            for (std::uint32_t seed = 0; seed < 1000; ++seed) {
                const Exercise exercise = exerciseOf(kind, seed);
                const std::string statement = Wording().plain(exercise.statement());
                statements.insert(statement);
                const std::vector<double> answers = textbookAnswers(kind.id, exercise);
                QCOMPARE(answers.size(), exercise.parts.size());
                for (std::size_t index = 0; index < answers.size(); ++index) {
                    checkPart(exercise.parts[index], answers[index], slipsSeen);
                    QVERIFY2(!QTest::currentTestFailed(), statement.c_str());
                }
                for (const Message& given : exercise.givens) {
                    const double value = numbersIn(given).at(0);
                    QVERIFY2(std::abs(roundedToDigits(value, 3) - value) <= 1e-12,
                             statement.c_str());
                }
            }
            QVERIFY2(statements.size() >= 40, std::string(kind.id).c_str());
        }
        for (const char* slip : {"half", "sign", "radians", "unit", "plane"}) {
            QVERIFY2(slipsSeen.contains(slip), slip);
        }
    }

    void theWorkedSolutionsReachTheirResults()
    {
        for (const ExerciseKind& kind : exerciseTable()) {
            for (std::uint32_t seed = 0; seed < 100; ++seed) {
                for (const Step& step : exerciseOf(kind, seed).workedSteps) {
                    for (const Equation& equation : step.equations) {
                        if (equation.role == Equation::Role::Result) {
                            VERIFY_CLOSE(equation.right.value().value(),
                                         equation.left.value().value(), 1e-3);
                        }
                    }
                }
            }
        }
    }

    void aSeedAlwaysGivesTheSameExercise()
    {
        const auto text = [](std::uint32_t variant) {
            return Wording().plain(exerciseOf(exerciseTable()[4], 3, variant).statement());
        };
        QCOMPARE(text(1), text(1));
        QVERIFY(text(1) != text(2));
        // A worksheet printed by an earlier release must still match its key.
        VERIFY_CONTAINS(
            QString::fromStdString(text(1)).replace(QChar::Nbsp, ' '),
            "Znear = 2 m; Zfar = 12 m; Wnear = 1.5 m; w = 60 cm; Bmin = −8 mm; Bmax = 1 cm");
    }
};

QTEST_APPLESS_MAIN(ExercisesTest)
#include "exercises_test.moc"
