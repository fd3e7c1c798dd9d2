#include "app/render/gl_support.h"
#include "core/model/depth_buffer.h"
#include "tests/support/checks.h"
#include "tests/support/random_setups.h"
#include "tests/support/ray_casting.h"

#include <parallax/solve.h>

#include <glm/ext/matrix_clip_space.hpp>

#include <GL/glu.h>

using namespace parallax;
using namespace parallax::test;

class PerspectiveTest : public QObject {
    Q_OBJECT

private slots:
    void theMatrixIsGlmsAndMesas()
    {
        const app::OffscreenContext compatibility{QSurfaceFormat()};
        QVERIFY(compatibility.isCurrent);
        RandomSetups random(61);
        for (int trial = 0; trial < 200; ++trial) {
            const Parameters given = random.everyday(Mode::Auto);
            const double aspect = static_cast<double>(given.pixelsX) / given.pixelsY;
            const glm::dmat4 fromGlm =
                glm::perspective(glm::radians(given.fovY), aspect, given.zNear, given.zFar);
            glm::dmat4 fromMesa(0);
            glMatrixMode(GL_PROJECTION);
            glLoadIdentity();
            gluPerspective(given.fovY, aspect, given.zNear, given.zFar);
            glGetDoublev(GL_PROJECTION_MATRIX, &fromMesa[0][0]);
            const glm::dmat4 ours = solve(given).mono.projection;
            for (int index = 0; index < 16; ++index) {
                const double entry = ours[index / 4][index % 4];
                VERIFY_CLOSE(entry, fromGlm[index / 4][index % 4], 0);
                // Mesa keeps its matrices in single precision.
                VERIFY_NEAR(entry, fromMesa[index / 4][index % 4], 1e-6 * std::abs(entry));
            }
        }
    }

    void theStepIsWhatMovesTheProjectedDepthByOneValue()
    {
        RandomSetups random(62);
        for (int trial = 0; trial < 200; ++trial) {
            Parameters given = random.everyday(Mode::Auto);
            const Solution solution = solve(given);
            const auto stored = [&](double z) {
                return (projected(solution.mono.projection, solution.mono.view, {0, 0, z}).z + 1) /
                       2;
            };
            VERIFY_CLOSE(solution.probeWindowDepth.value(), stored(given.probeZ), 1);
            VERIFY_NEAR(
                (stored(given.probeZ + solution.probeDepthStep.value()) - stored(given.probeZ)) *
                    16777215,
                1, 1e-3);
            given.depthReversed = true;
            VERIFY_CLOSE(solve(given).probeWindowDepth.value(),
                         projected(reversedProjection(solution.mono), solution.mono.view,
                                   {0, 0, given.probeZ})
                             .z,
                         1);
        }
    }
};

QTEST_MAIN(PerspectiveTest)
#include "perspective_test.moc"
