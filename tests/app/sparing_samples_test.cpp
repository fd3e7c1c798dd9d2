#include "app/render/stereo_renderer.h"
#include "core/figures/picture/sparing_samples.h"
#include "tests/support/checks.h"
#include "tests/support/random_setups.h"

#include <parallax/solve.h>

#include <QColorSpace>

#include <glm/common.hpp>

using namespace parallax;
using namespace parallax::test;

/// A software driver's short cuts, beside the picture with four samples at every pixel.
class SparingSamplesTest : public QObject {
    Q_OBJECT

    static constexpr QSize size{483, 271}; // Not a whole number of tiles.

    app::OffscreenContext m_context;
    app::StereoRenderer m_renderer;

    QImage drawn(const Setup& setup, bool sparesSamples, QSize pixels = size)
    {
        const auto buffer = app::makeColourBuffer(pixels, GL_RGBA8);
        m_renderer.render(setup, solve(setup.parameters), {buffer->handle(), pixels},
                          {.isAnnotated = pixels == size, .sparesSamples = sparesSamples});
        return buffer->toImage().convertToFormat(QImage::Format_RGB32);
    }

    /// Since nothing is cleared, the buffers first get a near and glaring thing to leave behind.
    QImage spared(const Setup& setup)
    {
        Setup glaring{setup.parameters, {.kind = SceneKind::Probe, .objects = {}}, setup.view};
        const double z = setup.parameters.zNear;
        glaring.scene.objects = {{Shape::Panel, {0, 0, z}, {50 * z, 50 * z, 0}, {1, 0, 1}}};
        drawn(glaring, true);
        return drawn(setup, true);
    }

    static Setup sceneOf(SceneKind kind, const Parameters& parameters = {})
    {
        return refitted({parameters, {.kind = kind, .objects = {}}, StereoView::Left});
    }

    static std::optional<SparingPasses> passesOf(const Setup& setup)
    {
        const Solution solution = solve(setup.parameters);
        return sparingPassesOf({setup, solution, solution.left, {size.width(), size.height()}});
    }

    static auto cutoutsIn(const Setup& setup)
    {
        return std::ranges::count_if(passesOf(setup).value().over,
                                     [](const DrawCall& call) { return call.object.has_value(); });
    }

    /// Whether a channel is more than `levels` outside the range that it has within `around` in
    /// `full`.
    static bool isStray(QRgb colour, const QImage& full, const QRect& around, int levels)
    {
        const auto channels = [](QRgb rgb) {
            return glm::ivec3(qRed(rgb), qGreen(rgb), qBlue(rgb));
        };
        glm::ivec3 low(255);
        glm::ivec3 high(0);
        for (int y = around.top(); y <= around.bottom(); ++y) {
            for (int x = around.left(); x <= around.right(); ++x) {
                low = glm::min(low, channels(full.pixel(x, y)));
                high = glm::max(high, channels(full.pixel(x, y)));
            }
        }
        return glm::clamp(channels(colour), low - levels, high + levels) != channels(colour);
    }

    /// Each pixel is held against those of `full` that are up to `reach` away.
    static int straysIn(const QImage& image, const QImage& full, int reach, int levels)
    {
        int strays = 0;
        for (int y = 0; y < full.height(); ++y) {
            for (int x = 0; x < full.width(); ++x) {
                const QRgb colour = image.pixel(x, y);
                const QRect around = QRect(x, y, 1, 1).adjusted(-reach, -reach, reach, reach);
                if (colour != full.pixel(x, y) &&
                    isStray(colour, full, around & full.rect(), levels)) {
                    ++strays;
                }
            }
        }
        return strays;
    }

    /// The root of the mean square, in levels of green.
    static double distanceBetween(const QImage& one, const QImage& other)
    {
        double sum = 0;
        for (int y = 0; y < one.height(); ++y) {
            for (int x = 0; x < one.width(); ++x) {
                sum += std::pow(qGreen(one.pixel(x, y)) - qGreen(other.pixel(x, y)), 2);
            }
        }
        return std::sqrt(sum / (one.width() * one.height()));
    }

private slots:
    void withoutCutoutsEveryPixelIsTheSame_data()
    {
        QTest::addColumn<QString>("assignments");
        for (const char* assignments :
             {"", "rig=toe-in", "rig=parallel", "depth_reversed=true depth_format=float32",
              "clip_near=2.6", "z_far=200"}) {
            QTest::newRow(assignments) << assignments;
        }
    }

    void withoutCutoutsEveryPixelIsTheSame()
    {
        QFETCH(const QString, assignments);
        Setup setup = sceneOf(SceneKind::Room, parametersFrom(assignments));
        std::erase_if(setup.scene.objects,
                      [](const SceneObject& object) { return object.shape == Shape::Ball; });
        // One box sinks into the floor, and one goes through the wall.
        for (const SceneObject& backdrop : std::vector(setup.scene.objects)) {
            if (backdrop.isBackdrop()) {
                const double y = backdrop.centre.y - (0.6 * backdrop.halfSize.y);
                const double z = backdrop.centre.z;
                setup.scene.objects.push_back(
                    {Shape::Box, {-0.2 * z, y, z}, glm::dvec3(0.04 * z), {0.9, 0.3, 0.1}});
            }
        }
        QVERIFY(passesOf(setup));
        constexpr int rounding = 2;
        // In the full picture, a shadow on the floor also darkens the lowest pixel of each leg.
        QCOMPARE_LE(straysIn(spared(setup), drawn(setup, false), 0, rounding), 400);
        setup.scene.cues.shadows = false;
        // Where two surfaces meet, a sample may go to either.
        QCOMPARE_LE(straysIn(spared(setup), drawn(setup, false), 0, rounding), 12);
    }

    void aCoarseDepthBufferShowsItsFaults()
    {
        const Setup coarse =
            sceneOf(SceneKind::Room, parametersFrom("depth_format=unorm16 clip_near=0.01"));
        const QImage full = drawn(coarse, false);
        QCOMPARE_GT(straysIn(drawn(sceneOf(SceneKind::Room), false), full, 1, 48), 100);
        QCOMPARE(spared(coarse), full);
    }

    void cutoutsAreNoFartherFromAFinePicture()
    {
        for (const SceneKind kind : {SceneKind::Spheres, SceneKind::Ladder}) {
            Setup setup = sceneOf(kind, parametersFrom("rig=toe-in probe_z=-1"));
            setup.parameters.pixelsX = size.width();
            setup.parameters.pixelsY = size.height();
            setup = refitted(setup);
            QCOMPARE_GE(cutoutsIn(setup), 3);
            // 64 samples a pixel, averaged in linear light.
            QImage fine = drawn(setup, false, 4 * size).convertToFormat(QImage::Format_RGBX64);
            fine.setColorSpace(QColorSpace::SRgb);
            fine = fine.convertedToColorSpace(QColorSpace::SRgbLinear)
                       .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                       .convertedToColorSpace(QColorSpace::SRgb);
            const double ours = distanceBetween(spared(setup), fine);
            const double full = distanceBetween(drawn(setup, false), fine);
            QCOMPARE_LE(ours, full);
        }
    }

    void onlyWhatNothingHidesIsACutout()
    {
        const SceneObject ball{Shape::Ball, {0, 0, 5}, glm::dvec3(0.5), {0.9, 0.2, 0.2}};
        const auto box = [](double z) {
            return SceneObject{Shape::Box, {0.4, 0, z}, glm::dvec3(0.2), {0.2, 0.9, 0.2}};
        };
        const SceneObject nearBall{Shape::Ball, {0.3, 0, 3}, glm::dvec3(0.3), {0.2, 0.2, 0.9}};
        const SceneObject floor{Shape::Floor, {0, -0.3, 6}, {9, 0, 3}};
        const std::vector<std::pair<std::vector<SceneObject>, int>> cases{
            {{ball}, 1},         {{ball, box(7)}, 1},          {{ball, box(3)}, 0},
            {{ball, box(5)}, 0}, {{nearBall, ball}, 2},        {{ball, nearBall}, 2},
            {{ball, floor}, 0},  {{ball, nearBall, box(4)}, 1}};
        for (const auto& [objects, count] : cases) {
            const Setup setup{{}, {.kind = SceneKind::Probe, .objects = objects}, StereoView::Left};
            QCOMPARE(cutoutsIn(setup), count);
            QCOMPARE(straysIn(spared(setup), drawn(setup, false), 1, 48), 0);
        }
    }

    void noSetupLeavesAGapOrLosesAThing()
    {
        QList<NamedSetup> setups = hardSetups();
        RandomSetups random(5);
        for (int index = 0; index < 24; ++index) {
            setups.append({QString("everyday %1").arg(index), random.everyday(Mode::Auto)});
            setups.append({QString("extreme %1").arg(index), random.extreme()});
        }
        constexpr std::array kinds{SceneKind::Spheres, SceneKind::Ladder, SceneKind::Room,
                                   SceneKind::Garden, SceneKind::ThroughScreen};
        std::size_t sparing = 0;
        for (std::size_t index = 0; const auto& [name, parameters] : setups) {
            const Setup setup = sceneOf(kinds.at(index++ % kinds.size()), parameters);
            if (passesOf(setup)) {
                ++sparing;
                // Rims and thin lines differ a little, since only a cutout's cover is exact.
                const QImage ours = spared(setup);
                const QImage full = drawn(setup, false);
                QVERIFY2(straysIn(ours, full, 1, 48) == 0, qPrintable(name));
                QVERIFY2(distanceBetween(ours, full) < 4, qPrintable(name));
            }
        }
        QCOMPARE_GT(2 * sparing, static_cast<std::size_t>(setups.size()));
    }
};

QTEST_MAIN(SparingSamplesTest)
#include "sparing_samples_test.moc"
