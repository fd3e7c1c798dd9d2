#include "core/model/presets.h"
#include "core/scene/analysis.h"
#include "core/scene/setup.h"
#include "tests/support/checks.h"
#include "tests/support/random_setups.h"

#include <parallax/solve.h>

using namespace parallax;
using namespace parallax::test;

class SceneTest : public QObject {
    Q_OBJECT

    static bool isClipped(const Parameters& parameters, const Scene& scene)
    {
        return std::ranges::count(analyse({parameters, scene}, solve(parameters)),
                                  Warning::Clipped) > 0;
    }

private slots:
    void theDefaultSceneIsInFrontOfOnAndBehindTheScreen()
    {
        const Scene scene = refitted({}).scene;
        QVERIFY(scene.objects.at(0).centre.z + scene.objects.at(0).halfSize.z < 10.0 / 3);
        VERIFY_CLOSE(scene.objects.at(1).centre.z, 10.0 / 3, 0);
        QVERIFY(scene.objects.at(2).centre.z - scene.objects.at(2).halfSize.z > 10.0 / 3);
    }

    void onlyTheVrRoomStartsWithAWarning()
    {
        for (const Preset& preset : presetTable()) {
            const Solution solution = solve(preset.appliedTo({}));
            QCOMPARE(analyse(refitted({solution.parameters, {}}), solution).empty(),
                     preset.id != "vr-room");
        }
    }

    void objectsAreLaidOutInsideTheScene()
    {
        RandomSetups random(11);
        for (int trial = 0; trial < 600; ++trial) {
            const Parameters given = random.everyday(static_cast<Mode>(trial % 3));
            const Scene scene =
                refitted({given, {static_cast<SceneKind>(trial / 3 % 6), {}}}).scene;
            for (const SceneObject& object : scene.objects) {
                QVERIFY(object.centre.z - object.halfSize.z > given.zNear);
                QVERIFY(object.centre.z + object.halfSize.z < given.zFar);
            }
            QVERIFY(!isClipped(given, scene));
        }
    }

    void noBuiltInSceneStartsWithAWarning()
    {
        for (const SceneSpec& spec : sceneTable()) {
            const Setup setup = refitted({{}, {spec.kind, {}}});
            QVERIFY2(analyse(setup, solve({})).empty(), std::string(spec.id).c_str());
        }
    }

    void onlyWhatIsReallyInViewViolatesTheWindow()
    {
        const auto violates = [](const Setup& setup) {
            return std::ranges::count(analyse(setup, solve(setup.parameters)),
                                      Warning::WindowViolation) > 0;
        };
        // The view is 1.19 m to each side at 2.5 m, which is in front of the screen, and 2.38 m at
        // 5 m.
        const auto ballAt = [](const glm::dvec3& centre) {
            return Setup{{}, {SceneKind::Spheres, {{Shape::Ball, centre, glm::dvec3(0.2)}}}};
        };
        QVERIFY(violates(ballAt({-1.19, 0, 2.5})) && violates(ballAt({1.19, 0, 2.5})));
        QVERIFY(!violates(ballAt({-0.8, 0, 2.5})));    // Clear of the edge.
        QVERIFY(!violates(ballAt({-2.38, 0, 5})));     // Behind the screen.
        QVERIFY(!violates(ballAt({-1.19, 1.2, 2.5}))); // Above the picture.
        QVERIFY(!violates(ballAt({0, 0.67, 2.5})));    // The top edge does no harm.
        Setup clipped = ballAt({-1.19, 0, 2.5});
        clipped.parameters.clipNear = 3;
        QVERIFY(!violates(clipped));

        Setup floated = ballAt({-1.19, 0, 2.5});
        floated.hasFloatingWindow = true;
        QVERIFY(!violates(floated));
        const auto masks = inspectEdges(floated, solve({})).masks;
        // Its front, at 2.3 m, has tc·(Zzps/Z − 1)/W(Zzps) = 2% of the width.
        VERIFY_NEAR(masks[0], 0.02, 0.002);
        QCOMPARE(masks[1], 0.0);
    }

    void thePlanesFollowTheSceneUntilOneIsMovedByHand()
    {
        const Setup before{{}, {SceneKind::Spheres, {{Shape::Ball, {0, 0, 5}, glm::dvec3(1)}}}};
        Setup setup = before;
        setup.planesFollowScene = true;
        setup = withPlanesFollowing(setup, before);
        QVERIFY(setup.parameters.zNear < 4 && setup.parameters.zNear > 3.95);
        QVERIFY(setup.parameters.zFar > 6 && setup.parameters.zFar < 6.05);
        Setup moved = setup;
        moved.scene.objects[0].centre.z = 8;
        VERIFY_NEAR(withPlanesFollowing(moved, setup).parameters.zNear, 7, 0.05);
        moved = setup;
        moved.parameters.zFar = 20;
        QVERIFY(!withPlanesFollowing(moved, setup).planesFollowScene);
    }

    void aPlaneMovedIntoTheObjectsClipsThem()
    {
        const Scene scene = refitted({}).scene;
        QVERIFY(isClipped(parametersFrom("z_near=2.5"), scene));
        QVERIFY(isClipped(parametersFrom("clip_far=9"), scene));
        QVERIFY(!isClipped(parametersFrom("z_near=2.5 clip_near=1"), scene));
        QVERIFY(isClipped(parametersFrom("probe_z=11"), {SceneKind::Probe, {}}));
    }
};

QTEST_APPLESS_MAIN(SceneTest)
#include "scene_test.moc"
