#include "core/marking/result_files.h"
#include "core/model/binocular.h"
#include "core/screens/experiment_screen.h"
#include "core/sharing/sharing.h"
#include "tests/workspace/support.h"

#include <glm/gtc/color_space.hpp>
#include <gmock/gmock.h>

namespace parallax::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const ExperimentSpec& experimentNamed(std::string_view id)
{
    return *std::ranges::find(experimentTable(), id, &ExperimentSpec::id);
}

/// Returns the chance that an observer names the side that a trial favours.
using Observer = std::function<double(double level)>;

/// The observer has Weibull's curve, which is not the one that the staircase assumes.
Observer observerWith(double threshold, double steepness, double guessRate)
{
    return [=](double level) {
        const double seen = 1 - std::pow(0.5, std::pow(level / threshold, steepness));
        return std::lerp(std::max(guessRate, 0.01), 0.98, seen);
    };
}

std::vector<std::optional<Threshold>> thresholdsFor(std::string_view id, const Observer& observer,
                                                    std::uint32_t seed)
{
    TrialRun run(experimentNamed(id), {}, {960, 480}, seed);
    std::mt19937 random(seed + 77777);
    while (!run.isOver()) {
        const bool isYes = std::bernoulli_distribution(observer(run.level()))(random);
        run.answer(isYes ? run.side()
                         : static_cast<Side>((static_cast<std::size_t>(run.side()) + 1) %
                                             run.sideCount()));
    }
    return thresholdsOf(run.staircases());
}

TEST(Experiments, findASimulatedObserversThresholdAsOftenAsTheyClaim)
{
    constexpr std::uint32_t runs = 300;
    for (const auto& [id, truth, steepness, guessRate] : {std::tuple("acuity", 12.0, 2.0, 0.25),
                                                          {"acuity", 40, 3, 0.25},
                                                          {"acuity", 300, 2, 0.25},
                                                          {"fusion", 0.8, -4, 0.25},
                                                          {"fusion", 2.5, -5, 0.25},
                                                          {"crosstalk", 2, 6, 0},
                                                          {"crosstalk", 12, 8, 0}}) {
        double count = 0;
        double found = 0;
        double error = 0;
        double covered = 0;
        for (std::uint32_t seed = 0; seed < runs; ++seed) {
            for (const auto& each :
                 thresholdsFor(id, observerWith(truth, steepness, guessRate), seed)) {
                count += 1;
                found += each ? 1 : 0;
                error += each ? std::abs((each->value / truth) - 1) : 0;
                covered +=
                    each && each->low.value_or(0) <= truth && truth <= each->high.value_or(1e9) ? 1
                                                                                                : 0;
            }
        }

        EXPECT_GT(found / count, 0.93) << id << truth;
        EXPECT_LT(error / found, 0.15) << id << truth;
        EXPECT_NEAR(covered / found, 0.91, 0.055) << id << truth;
    }
}

TEST(Experiments, giveNoNumberToAGuesserOrToOneEye)
{
    for (std::uint32_t seed = 0; seed < 500; ++seed) {
        // One eye sees random dots in the first two, and never the leak in the last.
        for (const auto& [id, chance] : {std::pair("acuity", 0.25),
                                         {"fusion", 0.25},
                                         {"crosstalk", 0.5},
                                         {"crosstalk", 0.99}}) {
            EXPECT_THAT(thresholdsFor(
                            id, [yes = chance](double) { return yes; }, seed),
                        testing::Each(std::nullopt))
                << id << seed;
        }
    }
}

double lightAt(const ColourImage& image, int x, int y, int channel)
{
    return glm::convertSRGBToLinear(glm::dvec3(image.at(x, y)[channel] / 255.0)).x;
}

/// Measures how far the red picture lies to the right of the cyan one in a square, by least
/// squares.
double disparityIn(const ColourImage& image, glm::ivec2 centre, int reach)
{
    const auto misfitAt = [&](double disparity) {
        // Each picture is blurred along its rows by a Gaussian, which can be centred anywhere.
        double sum = 0;
        for (int y = centre.y - reach; y <= centre.y + reach; ++y) {
            for (int x = centre.x - reach; x <= centre.x + reach; x += 2) {
                double difference = 0;
                for (int offset = -12; offset <= 12; ++offset) {
                    const auto weight = [&](double middle) {
                        return std::exp(-std::pow(offset - middle, 2) / 4);
                    };
                    difference += (weight(disparity / 2) * lightAt(image, x + offset, y, 0)) -
                                  (weight(-disparity / 2) * lightAt(image, x + offset, y, 1));
                }
                sum += difference * difference;
            }
        }
        return sum;
    };
    double best = 0;
    for (const double step : {1.0, 0.2, 0.04, 0.008}) {
        const double around = best;
        best +=
            step * std::ranges::min({-7, -6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7}, {},
                                    [&](int steps) { return misfitAt(around + (steps * step)); });
    }
    return best;
}

TEST(Experiments, drawADisparityToAFractionOfAPixel)
{
    for (const double disparity : {0.06, 0.32, 1.5, 4.75}) {
        const ColourImage image = combined(
            dotsWithSquares({Side::Up, disparity, 0, 400, 1.3, 5}, {400, 400}), {}, {400, 400});
        EXPECT_NEAR(disparityIn(image, {200, 84}, 16), disparity, 0.02);
        EXPECT_NEAR(disparityIn(image, {316, 200}, 16), -disparity, 0.02);
        EXPECT_NEAR(disparityIn(image, {200, 200}, 16), 0, 0.02);
    }
    // One pixel of a 53 cm screen with 1920 of them is 95″ from 60 cm.
    EXPECT_NEAR(ViewingSetup({.pixelSize = 0.53 / 1920}).pixelsFor(95.0 / 3600), 1, 0.005);
}

TEST(Experiments, keepTheirDisparityWhenADisplayStretchesTheHalves)
{
    for (const auto& [view, stretch, second] :
         {std::tuple(StereoView::SideBySideHalf, glm::ivec2(2, 1), glm::ivec2(200, 0)),
          {StereoView::TopBottomHalf, {1, 2}, {0, 200}}}) {
        for (const double disparity : {0.32, 1.5, 4.75}) {
            const ColourImage halves =
                combined(dotsWithSquares({Side::Up, disparity, 0, 400, 1.6, 5}, {400, 400}),
                         {.view = view}, {400, 400});
            ColourImage seen({400, 400});
            for (int index = 0; index < 400 * 400; ++index) {
                const glm::ivec2 at = glm::ivec2(index % 400, index / 400) / stretch;
                const std::uint8_t right = halves.at(at.x + second.x, at.y + second.y).r;
                seen.values[index] = {halves.at(at.x, at.y).r, right, right, 255};
            }
            EXPECT_NEAR(disparityIn(seen, {200, 84}, 16), disparity, 0.05);
            EXPECT_NEAR(disparityIn(seen, {316, 200}, 16), -disparity, 0.05);
        }
    }
}

TEST(Experiments, leaveNoMarkOfTheAnswerInOneEyesPicture)
{
    // A square that was simply moved would leave a dark gap at one edge, and crowd the other.
    std::vector<double> columns(120);
    for (std::uint32_t seed = 0; seed < 600; ++seed) {
        const Raster<float> left =
            dotsWithSquares({Side::Left, 6, 0, 120, 1.2, seed}, {120, 120})[0];
        for (int index = 0; index < 120 * 20; ++index) {
            columns[index % 120] += left.at(index % 120, 50 + (index / 120));
        }
    }
    const auto [least, most] = std::minmax_element(columns.begin() + 6, columns.end() - 6);
    EXPECT_LT(*most / *least, 1.15);
}

TEST(Experiments, neverAskTheEyesToDiverge)
{
    for (const double distance : {0.3, 0.6, 4.0}) {
        const ViewingSetup viewing{.pixelSize = 0.6e-3, .distance = distance};
        TrialRun run(experimentNamed("fusion"), viewing, viewing.eyeSizeIn({3840, 2000}), 1);
        for (; !run.isOver(); run.answer(run.side())) {
            EXPECT_TRUE(run.part() == 0 || distance * std::tan(glm::radians(run.level())) < 0.0505)
                << run.level();
        }
    }
    const ViewingSetup parallel{.view = StereoView::SideBySide};
    EXPECT_LT(parallel.eyeSizeIn({1920, 1000}).x * parallel.pixelSize, 0.045);
}

TEST(Experiments, aResultIsKeptOutOfDocumentsUntilItIsUsed)
{
    using enum ui::ExperimentAction;
    Workspace workspace({refitted({})});
    Study study(workspace);
    ExperimentSession session(study, experimentNamed("acuity"), 1, 3);
    const std::string before = serialised(workspace.document());
    double clock = 0;
    const auto press = [&](ui::ExperimentAction action, const char* text = "", double number = 0) {
        ui::act(session, action, number, text, ++clock);
    };
    for (const char* typed : {"", "", "5"}) {
        press(GoOn, typed);
    }
    EXPECT_THAT(ui::experimentScreenOf(session).remark, HasSubstr("out of range"));
    press(GoOn, "0,7 m");
    press(SawCross);
    EXPECT_EQ(recalledViewing(workspace.storage()),
              (ViewingSetup{.swapsEyes = true, .distance = 0.7}));
    press(Start);
    session.picture({800, 500}, 0);
    while (session.stage() == ExperimentSession::Stage::Trials) {
        const std::size_t done = session.run()->staircases()[0].trials().size();
        press(Answer, "",
              (static_cast<int>(session.run()->side()) + (session.run()->level() > 80 ? 0 : 1)) %
                  4);
        ui::act(session, Answer, 0, "", clock + 0.1); // A double tap.
        ASSERT_EQ(session.run()->staircases()[0].trials().size(), done + 1);
    }
    EXPECT_EQ(serialised(workspace.document()), before);
    press(UseInLab);
    EXPECT_NEAR(workspace.parameters().stereoAcuity, 80, 16);
    workspace.undo();
    workspace.navigator().show({});
    EXPECT_EQ(serialised(workspace.document()), before);

    const std::array files{resultsInFile(resultsFileOf(session.results())),
                           resultsInFile("Name;Measure;Value\nAna;Acuity;12,5\nBo;acuity;\n")};
    showClassResults(workspace, files, false);
    showClassResults(workspace, std::span(files).first(1), false);
    showClassResults(workspace, std::span(files).last(1), true);
    const ClassResults& results = workspace.setup().classResults;
    EXPECT_THAT(results.at(EyeMeasure::Acuity), ElementsAre(0, 12.5, testing::DoubleNear(80, 16)));
    EXPECT_EQ(parseDocument(serialised(workspace.document())).setup.classResults, results);
    EXPECT_TRUE(documentInFigure(workspace.setup(), {}).setup.classResults.empty());
    EXPECT_THROW(resultsInFile("Student,Variant\nAna,1"), BadInput);
    EXPECT_THROW(resultsInFile("Measure,Value,Unit\nacuity,2,arcmin"), BadInput);

    press(ForgetResults);
    EXPECT_TRUE(session.results().empty());
    press(RestoreResults);
    EXPECT_EQ(resultsInFile(resultsFileOf(session.results())), files[0]);
}

TEST(Eyes, haveTheWorkedDisparityAndHoropter)
{
    Parameters given;
    given.fixationZ = 1;
    given.targetX = 0;
    given.targetZ = 0.9;
    EXPECT_NEAR(60 * gazeValueOf(Quantity::AbsoluteDisparity, given).value, 24.0, 0.05);
    const double radius = (1 + (0.063 * 0.063 / 4)) / 2;
    EXPECT_NEAR(gazeValueOf(Quantity::HoropterRadius, given).value, radius, 1e-12);
    const Gaze gaze(given);
    for (const double direction : {-50.0, 10.0, 70.0}) {
        const glm::dvec2 point =
            pointWithVergence(given.ipd, direction, vergenceAngleOf(given.ipd, {0, 1}));
        EXPECT_NEAR(glm::distance(point, {0, 1 - radius}), radius, 1e-9);
        EXPECT_NEAR(gaze.absoluteDisparityOf(point), 0, 1e-9);
    }
    EXPECT_TRUE(gaze.seesSingle({0, 0.97}) && !gaze.seesSingle({0, 0.9}));
}

} // namespace
} // namespace parallax::test
