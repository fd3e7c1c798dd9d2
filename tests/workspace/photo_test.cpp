#include "core/input/user_error.h"
#include "core/model/lens.h"
#include "core/model/presets.h"
#include "core/photo/photo_depth.h"
#include "core/photo/sample_pair.h"
#include "core/scene/photo_scene.h"
#include "core/workspace/photo_edits.h"
#include "tests/workspace/support.h"

#include <numbers>
#include <parallax/solve.h>

namespace parallax::test {
namespace {

TEST(Matcher, findsItsOwnRangeInScenesOfOtherSizes)
{
    for (const SampleRig& rig :
         {SampleRig{{320, 240}, 280, 0.05}, SampleRig{{640, 360}, 600, 0.1},
          SampleRig{{500, 700}, 650, 0.2}, SampleRig{{1200, 800}, 1100, 0.16}}) {
        const SamplePair pair = renderSamplePair(rig);
        const DisparityMap map = matchPair(greyOf(pair.pictures[0]), greyOf(pair.pictures[1])).map;
        ASSERT_EQ(map.size, rig.size);
        double known = 0;
        double answered = 0;
        double right = 0;
        for (std::size_t index = 0; index < map.values.size(); ++index) {
            if (const float truth = pair.truth.values[index]; truth != unknownDisparity) {
                known += 1;
                answered += map.values[index] == unknownDisparity ? 0 : 1;
                right += std::abs(map.values[index] - truth) <= 2 ? 1 : 0;
            }
        }
        // The blank board, which has nothing to match, is up to a tenth of these pictures.
        EXPECT_GE(right / known, 0.82) << rig.size.x;
        EXPECT_GE(right / answered, 0.98) << rig.size.x;
    }
}

TEST(Calibration, canBeRemovedWhichBringsBackTheFilesOwnLens)
{
    const Photo photo{.files = {{"/pair.mpo"}},
                      .calibration = Calibration{500, {320, 180}, 0, 0.1},
                      .focalLength = 0.035};
    Workspace workspace(Document{showingPhoto({}, photo)});
    removeCalibration(workspace);
    EXPECT_NEAR(workspace.setup().scene.photo.focalPixels().value(), 35 * 734.3 / 43.27, 0.5);
    workspace.undo();
    EXPECT_EQ(workspace.setup().scene.photo.focalPixels(), 500);
}

/// The sample scene as a user's own pair, with the true depths of two points on it.
struct MarkedPair {
    SamplePair sample = renderSamplePair(SampleRig{{640, 360}, 600, 0.1});
    Photo photo{.files = {{"/pair.mpo"}}};

    MarkedPair()
    {
        photo.size = {640, 360};
        photo.loaded = std::make_shared<const StereoPair>(sample.pictures);
        photo.loaded->measure({}, {});
        for (const glm::ivec2 place : {glm::ivec2(320, 345), glm::ivec2(500, 30)}) {
            photo.known.push_back({place, 600 * 0.1 / sample.truth.at(place.x, place.y)});
        }
    }
};

TEST(KnownPoints, followTheirThingsWhenTheEyesAreExchangedTwiceInARow)
{
    const MarkedPair pair;
    Workspace workspace(Document{showingPhoto({}, pair.photo)});
    const auto expectShiftedBy = [&](double shareOfDisparity) {
        const std::vector<KnownPoint> known = workspace.setup().scene.photo.known;
        ASSERT_EQ(known.size(), 2U);
        for (std::size_t index = 0; index < known.size(); ++index) {
            const auto [place, depth] = pair.photo.known[index];
            EXPECT_NEAR(known[index].place.x, place.x - (shareOfDisparity * 600 * 0.1 / depth), 1);
            EXPECT_EQ(known[index].place.y, place.y);
            EXPECT_EQ(known[index].depth, depth);
        }
    };
    exchangePhotoEyes(workspace);
    expectShiftedBy(1);
    exchangePhotoEyes(workspace);
    expectShiftedBy(0);
}

TEST(KnownPoints, areChosenByAClickOnTheirMark)
{
    parallax::Setup setup = showingPhoto({}, MarkedPair().photo);
    setup.view = StereoView::Left;
    EXPECT_EQ(photoPlaceAt(setup, {640, 360}, {505.5, 33.5}), glm::dvec2(500, 30));
    EXPECT_EQ(photoPlaceAt(setup, {640, 360}, {530.5, 33.5}), glm::dvec2(530, 33));
}

TEST(Matcher, stopsWhenItIsCancelled)
{
    const StereoPair pair(renderSamplePair().pictures);
    EXPECT_FALSE(pair.measure({}, [](double share) { return share < 0.3; }));
    EXPECT_EQ(pair.measurementFor({}), nullptr);
}

TEST(Matcher, goesOnFromWhereItWasStopped)
{
    const StereoPair whole(renderSamplePair().pictures);
    whole.measure({});
    const StereoPair sliced(whole.pictures());
    const auto measuring = sliced.measuring({});
    std::vector<double> shares;
    while (!measuring([&](double share) {
        shares.push_back(share);
        return false;
    })) {
        ASSERT_LT(shares.size(), 1000U);
    }
    EXPECT_FALSE(shares.empty());
    EXPECT_EQ(std::ranges::adjacent_find(shares, std::greater_equal()), shares.end());
    EXPECT_EQ(sliced.measurementFor({})->matching.map.values,
              whole.measurementFor({})->matching.map.values);
}

TEST(BuiltInPhoto, measuresItsThingsWhereTheyWerePut)
{
    const Photo photo;
    const auto pixelOf = [](const glm::dvec3& point) {
        return glm::round(glm::dvec2(319.5 + (600 * (point.x + 0.05) / point.z),
                                     179.5 - (600 * point.y / point.z)));
    };
    for (const glm::dvec3& point :
         {glm::dvec3(-0.4, -0.25, 1.5), glm::dvec3(1.2, 0.4, 4), glm::dvec3(0.4, 1.5, 7.5)}) {
        const PhotoPoint found = pointAt(photo, pixelOf(point));
        EXPECT_LT(glm::distance(found.position.value(), point), found.depth.value().error / 2);
        EXPECT_NEAR(found.depth.value().error * 60 / (point.z * point.z), 1, 0.12);
    }
    EXPECT_FALSE(pointAt(photo, pixelOf({-1.6, 1, 7.5})).disparity) << "The blank board";
}

TEST(BuiltInPhoto, itsEditsAreUndoneAndSaved)
{
    Workspace workspace({});
    openPhoto(workspace, {});
    typePhotoShift(workspace, " +15 px");
    cropPhoto(workspace, {0.1, 0, 0.9, 0.75});
    EXPECT_THROW(cropPhoto(workspace, {0.5, 0, 0.55, 1}), BadInput);
    EXPECT_THROW(typePhotoShift(workspace, "4000"), BadInput);
    EXPECT_NEAR(workspace.setup().parameters.zZps, 600 * 0.1 / 15, 1e-9);
    EXPECT_EQ(parseDocument(serialised(workspace.document())).setup.scene.photo,
              workspace.setup().scene.photo);
    workspace.undo();
    workspace.undo();
    EXPECT_EQ(workspace.setup().scene.photo, Photo());
}

TEST(BuiltInPhoto, aHandHeldPairIsRectifiedAndMeasuredFromKnownPoints)
{
    Workspace workspace({});
    openPhoto(workspace, {.isHandHeld = true});
    const auto photo = [&] { return workspace.setup().scene.photo; };
    const auto click = [&](glm::dvec2 place) {
        workspace.change({}, [&](auto& setup) { setup.scene.photo.point = place; });
    };
    EXPECT_THROW(typePointDepth(workspace, "2"), BadInput);
    EXPECT_FALSE(pointAt(photo(), {180, 280}).depth);
    alignPhoto(workspace, true);
    // The crate's point is at (−0.4, −0.25, 1.5), and the bookcase's at (1.2, 0.4, 4).
    click({180, 280});
    typePointDepth(workspace, "150 cm");
    useRuler(workspace, true);
    click({507, 120});
    EXPECT_NEAR(pointAt(photo(), {507, 120}).depth.value().value, 4, 0.1);
    EXPECT_NEAR(distanceBetween(photo(), {180, 280}, {507, 120}).value().value,
                glm::length(glm::dvec3(1.6, 0.65, 2.5)), 0.1);
    typePointDepth(workspace, "Far away");
    EXPECT_FALSE(pointAt(photo(), {180, 280}).depth) << "The two distances contradict the base";
    EXPECT_EQ(parseDocument(serialised(workspace.document())).setup.scene.photo, photo());
    workspace.undo();
    EXPECT_EQ(photo().known.size(), 1U);
}

TEST(Cardboard, hasGooglesFieldOfView)
{
    // Worked by hand from Google's spacing, distance, distortion and largest angle.
    for (const auto& [id, outer, inner] :
         {std::tuple("cardboard-2014", 40.0, 40.0), {"cardboard-2015", 54.4, 50.5}}) {
        const Parameters parameters =
            std::ranges::find(presetTable(), std::string_view(id), &Preset::id)->appliedTo({});
        EXPECT_NEAR(parameters.angleLeft.value(), -outer, 0.1);
        EXPECT_NEAR(parameters.angleRight.value(), inner, 0.1);
    }
}

TEST(Lens, theBaseSpendsTheBudgetOnTheSensor)
{
    // 30 mm of 900 on the screen are 1.2 mm of 36 on the sensor.
    Parameters parameters;
    parameters.screenWidth = 0.9;
    parameters.screenDistance = 1.5;
    parameters.betaMax = 2 * std::atan(0.015 / 2 / 1.5) * 180 / std::numbers::pi;
    parameters.betaMin = -parameters.betaMax;
    parameters.focalLength = 0.035;
    parameters.zNear = 2;
    parameters.zFar = 10;
    const Solution solution = solve(parameters);
    EXPECT_NEAR(sensorBudgetOf(solution), 0.0012, 1e-12);
    EXPECT_NEAR(solution.tc, 0.085714, 1e-6);
    EXPECT_NEAR(bercovitzBaseOf(solution).value(), 0.084814, 1e-6);
}

} // namespace
} // namespace parallax::test
