#include "app/render/offscreen_renderer.h"
#include "tests/support/checks.h"
#include "tests/support/random_setups.h"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/color_space.hpp>

using namespace parallax;
using namespace parallax::test;

class DisplayPicturesTest : public QObject {
    Q_OBJECT

    static QImage pictureOf(const QString& assignments, StereoView view, QSize size,
                            SceneKind scene = SceneKind::Probe)
    {
        return app::renderToImage(refitted({parametersFrom(assignments), {scene, {}}, view}), size);
    }

    static glm::dvec2 centroidOf(const QImage& image)
    {
        glm::dvec3 sum(0);
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                sum += glm::dvec3(x + 0.5, y + 0.5, 1) *
                       static_cast<double>(qGreen(image.pixel(x, y)));
            }
        }
        return glm::dvec2(sum) / sum.z;
    }

    static double lightAt(const QImage& image, QPoint pixel)
    {
        return glm::convertSRGBToLinear(glm::dvec3(qGreen(image.pixel(pixel)) / 255.0)).x;
    }

private slots:
    void theProbeIsDrawnWhereItsRayCrossesATrackedScreen()
    {
        const glm::dmat4 turn =
            glm::rotate(glm::rotate(glm::dmat4(1), glm::radians(-25.0), {0, 1, 0}),
                        glm::radians(18.0), {0, 0, 1});
        for (const double behind : {0.8, -0.25}) {
            for (const double side : {-1.0, 1.0}) {
                const QImage image = pictureOf(
                    QString(
                        "display=tracked screen_width=1.2 clip_near=0.1 head_x=0.35 head_y=-0.1 "
                        "head_z=0.9 head_yaw=-25 head_roll=18 probe_x=0.1 probe_y=0.05 probe_z=%1")
                        .arg(behind),
                    side < 0 ? StereoView::Left : StereoView::Right, {960, 540});
                const glm::dvec3 eye = glm::dvec3(0.35, -0.1, 0.9) +
                                       glm::dvec3(turn * glm::dvec4(side * 0.0315, 0, 0, 0));
                const glm::dvec3 crossing =
                    glm::mix(eye, {0.1, 0.05, -behind}, eye.z / (eye.z + behind));
                VERIFY_NEAR(centroidOf(image).x, 480 + (800 * crossing.x), 0.25);
                VERIFY_NEAR(centroidOf(image).y, 270 - (800 * crossing.y), 0.25);
            }
        }
    }

    void thePanelIsBentAndTheLensStraightensIt()
    {
        // From the left eye its tangent is 0.5596875, which this lens shows at an offset of 0.5.
        const QString setup = "display=headset screen_width=0.128 pixels_x=1280 pixels_y=720 "
                              "probe_z=4 probe_x=2.20725";
        const QImage image = pictureOf(setup, StereoView::HeadsetLenses, {1280, 1440});
        VERIFY_NEAR(centroidOf(image.copy(0, 0, 640, 720)).x, 320 + (0.5 * 390), 0.3);
        VERIFY_NEAR(centroidOf(image.copy(0, 720, 640, 720)).x, 320 + (0.5596875 * 15780 / 40),
                    0.3);
    }

    void crosstalkAddsTheOtherEyesLightUntilItIsCancelled()
    {
        const auto picture = [](const char* assignments, StereoView view) {
            return pictureOf(assignments, view, {480, 270}, SceneKind::Spheres);
        };
        const QImage own = picture("", StereoView::Left);
        const QImage other = picture("", StereoView::Right);
        const QImage leaking = picture("crosstalk=0.1", StereoView::Left);
        const QImage cancelled = picture("crosstalk=0.1 cancel_crosstalk=true", StereoView::Left);
        for (QPoint pixel(0, 170); pixel.x() < 480; ++pixel.rx()) {
            const double mine = lightAt(own, pixel);
            const double theirs = lightAt(other, pixel);
            VERIFY_NEAR(lightAt(leaking, pixel), std::min(1.0, mine + (0.1 * theirs)), 0.01);
            if (std::min(mine, theirs) > 0.1) {
                VERIFY_NEAR(lightAt(cancelled, pixel), mine, 0.01);
            }
        }
    }
};

QTEST_MAIN(DisplayPicturesTest)
#include "display_pictures_test.moc"
