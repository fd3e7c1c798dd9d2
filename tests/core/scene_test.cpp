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
                refitted({given, {static_cast<SceneKind>(trial / 3 % 5), {}}}).scene;
            for (const SceneObject& object : scene.objects) {
                QVERIFY(object.centre.z - object.halfSize.z > given.zNear);
                QVERIFY(object.centre.z + object.halfSize.z < given.zFar);
            }
            QVERIFY(!isClipped(given, scene));
        }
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
