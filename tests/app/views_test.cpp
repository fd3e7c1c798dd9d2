#include "app/render/offscreen_renderer.h"
#include "core/scene/measuring.h"
#include "tests/support/checks.h"
#include "tests/support/pictures.h"
#include "tests/support/program.h"
#include "tests/support/random_setups.h"
#include "tests/support/wine.h"

#include <parallax/solve.h>

#include <QTemporaryDir>

using namespace parallax;
using namespace parallax::app;
using namespace parallax::test;

class ViewsTest : public QObject {
    Q_OBJECT

    static constexpr QSize size{320, 180};
    static constexpr QRgb leftColour = qRgb(200, 100, 50);
    static constexpr QRgb rightColour = qRgb(50, 100, 200);

    static QImage picture(Setup setup, StereoView view, QSize pixels = size)
    {
        setup.view = view;
        return renderToImage(setup, pixels);
    }

    static bool isNear(QRgb one, QRgb other, int tolerance = 1)
    {
        return std::abs(qRed(one) - qRed(other)) <= tolerance &&
               std::abs(qGreen(one) - qGreen(other)) <= tolerance &&
               std::abs(qBlue(one) - qBlue(other)) <= tolerance;
    }

    /// The share of the middle of the picture in which the farther, reddish surface wrongly shows.
    static double shareFighting(const Parameters& given)
    {
        const QImage image = picture({given, {SceneKind::ZFighting, {}}}, StereoView::Mono);
        int wrong = 0;
        for (int y = 60; y < 120; ++y) {
            for (int x = 100; x < 220; ++x) {
                wrong += qRed(image.pixel(x, y)) > qGreen(image.pixel(x, y)) ? 1 : 0;
            }
        }
        return wrong / (60.0 * 120);
    }

private slots:
    void eachViewPutsEachEyeWhereItBelongs_data()
    {
        // The eye at four pixels: the top left one, the next across, the next down, and the last.
        QTest::addColumn<QString>("eyes");
        QTest::addColumn<QSize>("pixels");
        QTest::newRow("left") << "LLLL" << size;
        QTest::newRow("right") << "RRRR" << size;
        QTest::newRow("wiggle") << "LLLL" << size;
        QTest::newRow("side-by-side") << "LLLR" << QSize(640, 180);
        QTest::newRow("side-by-side-half") << "LLLR" << size;
        QTest::newRow("top-bottom") << "LLLR" << QSize(320, 360);
        QTest::newRow("top-bottom-half") << "LLLR" << size;
        QTest::newRow("cross-eyed") << "RRRL" << QSize(640, 180);
        QTest::newRow("rows") << "LLRR" << size;
        QTest::newRow("columns") << "LRLR" << size;
        QTest::newRow("checkerboard") << "LRRL" << size;
    }

    void eachViewPutsEachEyeWhereItBelongs()
    {
        QFETCH(const QString, eyes);
        QFETCH(const QSize, pixels);
        const StereoView view =
            std::ranges::find(stereoViewTable(), std::string_view(QTest::currentDataTag()),
                              &StereoViewSpec::id)
                ->view;
        Setup setup = oneColourEach(leftColour, rightColour);
        for (const bool isSwapped : {false, true}) {
            setup.swapsEyes = isSwapped;
            const QImage image = picture(setup, view, pixels);
            qsizetype index = 0;
            for (const QPoint point :
                 {QPoint(0, 0), QPoint(1, 0), QPoint(0, 1), image.rect().bottomRight()}) {
                QVERIFY(isNear(image.pixel(point),
                               (eyes.at(index++) == 'L') != isSwapped ? leftColour : rightColour));
            }
        }
    }

    void halvesAreSplitTheRightWay()
    {
        const Setup setup = oneColourEach(leftColour, rightColour);
        QVERIFY(isNear(picture(setup, StereoView::SideBySideHalf).pixel(160, 0), rightColour));
        QVERIFY(isNear(picture(setup, StereoView::SideBySideHalf).pixel(159, 179), leftColour));
        QVERIFY(isNear(picture(setup, StereoView::TopBottomHalf).pixel(0, 90), rightColour));
        QVERIFY(isNear(picture(setup, StereoView::TopBottomHalf).pixel(319, 89), leftColour));
        QVERIFY(isNear(picture(setup, StereoView::CrossEyed, {640, 180}).pixel(160, 10),
                       qRgb(255, 255, 255)));
    }

    void anaglyphsGiveThePublishedColours()
    {
        // The last two from the luminances of the two colours, 0.2162 and 0.1396.
        for (const auto& [view, colour] :
             {std::pair(StereoView::AnaglyphRedCyan, qRgb(150, 75, 213)),
              {StereoView::AnaglyphGreenMagenta, qRgb(71, 127, 194)},
              {StereoView::AnaglyphAmberBlue, qRgb(199, 90, 189)},
              {StereoView::AnaglyphGrey, qRgb(128, 104, 104)},
              {StereoView::AnaglyphHalfColour, qRgb(128, 100, 200)}}) {
            const QRgb drawn = picture(oneColourEach(leftColour, rightColour), view).pixel(160, 90);
            QVERIFY2(isNear(drawn, colour), qPrintable(QColor(drawn).name()));
        }
    }

    void monoIsMidwayBetweenTheEyes()
    {
        const Setup setup{{}, {SceneKind::Probe, {}}};
        VERIFY_NEAR(centroidOf(picture(setup, StereoView::Mono)).value().x(), 160, 0.02);
    }

    void theMapMarksWhatIsOverBudget()
    {
        const auto middleAt = [](double z) {
            const Setup setup{parametersFrom("clip_near=0.5 clip_far=50"),
                              {SceneKind::Spheres, {{Shape::Panel, {0, 0, z}, {z, z, 0}}}}};
            return QColor(picture(setup, StereoView::ParallaxMap).pixel(160, 89));
        };
        QVERIFY(isNear(middleAt(10.0 / 3).rgb(), qRgb(255, 255, 255)));
        VERIFY_NEAR(middleAt(2.01).hue(), 292, 8); // Purple in front, olive behind, and then red.
        VERIFY_NEAR(middleAt(9.9).hue(), 46, 8);
        QVERIFY(middleAt(1.98).hue() < 10 && middleAt(10.3).hue() < 10);
    }

    void whatIsMeasuredIsWhatIsDrawn()
    {
        // The map colours a pixel by the GPU's idea of its depth; the read-out casts a ray.
        for (const SceneKind kind :
             {SceneKind::Spheres, SceneKind::Room, SceneKind::Ladder, SceneKind::ThroughScreen}) {
            Setup setup = refitted({{}, {kind, {}}});
            setup.view = StereoView::ParallaxMap;
            const Solution solution = solve({});
            const QImage map = renderToImage(setup, size);
            int wrong = 0;
            for (int y = 0; y < 145; y += 3) {
                for (int x = 0; x < 320; x += 3) {
                    const double z =
                        pointInPicture(setup, solution, {320, 180}, {x + 0.5, y + 0.5}).value().z;
                    const double used = (1 - (10.0 / 3 / z)) * 1.5;
                    const double green =
                        255 - (0.8 * std::abs(used) * (255 - (used < 0 ? 0x35 : 0x60)));
                    wrong += std::abs(qGreen(map.pixel(x, y)) - green) > 3 ? 1 : 0;
                }
            }
            QVERIFY2(wrong < 15, qPrintable(QString::number(wrong))); // Of 5,243, on outlines.
        }
    }

    void aFloatingWindowMasksTheOuterEdgeOfEachEye()
    {
        Setup setup = refitted({parametersFrom("rig=parallel"), {}});
        setup.hasFloatingWindow = true;
        const QImage left = picture(setup, StereoView::Left);
        const QImage right = picture(setup, StereoView::Right);
        QVERIFY(qGray(left.pixel(10, 40)) == 0 && qGray(left.pixel(309, 40)) > 50);
        QVERIFY(qGray(right.pixel(309, 40)) == 0 && qGray(right.pixel(10, 40)) > 50);
    }

    void theZeroPlaneTintsOnlyWhatIsBehindIt()
    {
        Setup setup = refitted({});
        const QImage plain = picture(setup, StereoView::Mono);
        setup.showsZeroPlane = true;
        const QImage tinted = picture(setup, StereoView::Mono);
        QCOMPARE(tinted.pixel(70, 110), plain.pixel(70, 110)); // The nearest ball.
        QVERIFY(qRed(tinted.pixel(300, 20)) < qRed(plain.pixel(300, 20)) - 10);
    }

    void theGlassesCheckGivesEachEyeItsOwnLetter()
    {
        const auto inkSide = [](StereoView view) {
            QImage letter = picture({{}, {SceneKind::GlassesCheck, {}}}, view).copy(0, 0, 320, 100);
            letter.invertPixels();
            return centroidOf(letter).value().x();
        };
        QVERIFY(inkSide(StereoView::Left) < 110 && inkSide(StereoView::Right) > 210);
    }

    void surfacesFightUnderThePredictedStepOnly_data()
    {
        QTest::addColumn<QString>("assignments");
        for (const char* format : {"unorm16", "unorm24", "float32"}) {
            for (const char* reversed : {"false", "true"}) {
                for (const char* planes : {"", "clip_near=0.05 clip_far=500 probe_z=9"}) {
                    const QString row = QString("depth_format=%1 depth_reversed=%2 %3")
                                            .arg(format, reversed, planes);
                    QTest::newRow(qPrintable(row)) << row;
                }
            }
        }
    }

    void surfacesFightUnderThePredictedStepOnly()
    {
        QFETCH(const QString, assignments);
        Parameters given = parametersFrom(assignments);
        const double step = solve(given).probeDepthStep.value();
        given.surfaceGap = step / 10;
        QCOMPARE_GT(shareFighting(given), 0.3);
        given.surfaceGap = step * 10;
        QCOMPARE(shareFighting(given), 0.0);
    }

    void withoutClipControlReversedZIsRefused()
    {
        SKIP_ON_WINDOWS("Wine does not pass a child's variables on to Mesa.");
        const QTemporaryDir folder;
        const Outcome outcome = runLab(
            {"render", "--set", "depth_reversed=true", "-o", folder.filePath("a.png")}, true,
            {"MESA_GL_VERSION_OVERRIDE=3.3", "MESA_EXTENSION_OVERRIDE=-GL_ARB_clip_control"});
        QCOMPARE(outcome.exitCode, 1);
        VERIFY_CONTAINS(outcome.errors, "glClipControl");
    }

    void theWiggleIsWrittenAsTwoFrames()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("wiggle.png");
        QCOMPARE(
            runLab({"render", "--view", "wiggle", "--size", "320x180", "-o", path}, true).exitCode,
            0);
        QCOMPARE(QImage(path), picture(refitted({}), StereoView::Left));
        QCOMPARE(contentOf(path).count("fcTL"), 2);
    }
};

QTEST_MAIN(ViewsTest)
#include "views_test.moc"
