#include "tests/support/checks.h"
#include "tests/support/ray_casting.h"

#include <parallax/stereo_camera.h>

#include <glm/glm.hpp>

using namespace parallax;
using namespace parallax::test;

class StereoCameraTest : public QObject {
    Q_OBJECT

    static glm::dvec3 seen(StereoCamera camera, Eye eye, const glm::dvec3& point)
    {
        camera.setEye(eye);
        return projected(camera.projection(), camera.modelView(), point);
    }

    static double screenParallax(const StereoCamera& camera, const glm::dvec3& point, double width)
    {
        return (seen(camera, Eye::Right, point).x - seen(camera, Eye::Left, point).x) * width / 2;
    }

private slots:
    void startsAsTheDesktopExample()
    {
        const StereoCamera camera;
        VERIFY_CLOSE(camera.tc(), 0.141188309785, 0);
        VERIFY_CLOSE(camera.zZps(), 10.0 / 3, 0);
        VERIFY_CLOSE(camera.hit(), 0.0847129858711, 0);
        QCOMPARE(camera.eye(), Eye::Mono);
    }

    void anAsymmetricVolumeMeetsTheBudget()
    {
        StereoCamera camera;
        camera.setParallax(-1, 2);
        camera.setPhysicalScreen(2, 3);
        camera.setViewVolume(-0.2, 0.9, -0.1, 0.5, 1.5, 40);
        VERIFY_CLOSE(screenParallax(camera, {0.3, 0.1, 1.5}, 2), -6 * std::tan(glm::radians(0.5)),
                     0);
        VERIFY_CLOSE(screenParallax(camera, {5, -1, 40}, 2), 6 * std::tan(glm::radians(1.0)), 0);
        VERIFY_CLOSE(screenParallax(camera, {1, 1, camera.zZps()}, 2), 0.0, 1);
        VERIFY_CLOSE(seen(camera, Eye::Mono, {0.9, 0.5, 1.5}).x, 1.0, 0);
        VERIFY_CLOSE(seen(camera, Eye::Mono, {-0.2, -0.1, 1.5}).y, -1.0, 0);
    }

    void theZeroParallaxPlaneCanBeFixedAndFreed()
    {
        StereoCamera camera;
        camera.setZeroParallax(0.5);
        QCOMPARE(camera.zZps(), 6.0);
        camera.setZeroParallax(0);
        VERIFY_CLOSE(camera.tc(), 0.0705941548926, 0);
        camera.setAutomaticZeroParallax();
        VERIFY_CLOSE(camera.zZps(), 10.0 / 3, 0);
    }

    void theEyesStandEitherSideOfThePose()
    {
        StereoCamera camera;
        camera.setPose({5, 1, 0}, {9, 1, 0}, {0, 1, 0}); // Looking along +x, so right is +z.
        camera.setEye(Eye::Right);
        const glm::dvec4 eye = glm::inverse(camera.modelView())[3];
        VERIFY_CLOSE(eye.x, 5.0, 1);
        VERIFY_CLOSE(eye.y, 1.0, 1);
        VERIFY_CLOSE(eye.z, camera.tc() / 2, 1);
    }

    void clipPlanesLeaveTheParallaxAlone()
    {
        StereoCamera camera;
        camera.setPerspective(45, 1.5, 1, 30);
        const double before = screenParallax(camera, {0, 0, 7}, 1);
        camera.setClipPlanes(0.01, 500);
        QCOMPARE(camera.frustum().clipNear, 0.01);
        VERIFY_CLOSE(screenParallax(camera, {0, 0, 7}, 1), before, 0);
        camera.setAutomaticClipPlanes();
        QCOMPARE(camera.frustum().clipFar, 30.0);
    }

    void aRefusedValueChangesNothing()
    {
        StereoCamera camera;
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, camera.setPerspective(30, 1.5, 0, 10));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, camera.setParallax(0, 0));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, camera.setZeroParallax(1.5));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, camera.setViewVolume(1, 1, 0, 1, 1, 2));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument,
                                 camera.setPose({0, 0, 0}, {0, 1, 0}, {0, 1, 0}));
        QCOMPARE(camera.tc(), StereoCamera().tc());
        QVERIFY(camera.projection() == StereoCamera().projection());
        QVERIFY(camera.modelView() == glm::dmat4(1));
    }
};

QTEST_APPLESS_MAIN(StereoCameraTest)
#include "stereo_camera_test.moc"
