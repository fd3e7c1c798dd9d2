#include "core/check/diagnosis.h"
#include "core/check/own_cameras.h"
#include "core/format/document_file.h"
#include "core/input/user_error.h"
#include "core/scene/layout.h"
#include "core/screens/check_report.h"
#include "core/screens/check_screen.h"
#include "core/screens/picture_screen.h"
#include "core/screens/status.h"
#include "core/sharing/sharing.h"
#include "tests/workspace/support.h"

#include <gmock/gmock.h>

namespace parallax::test {
namespace {

/// Parallel cameras 20 cm apart, with 90° across and no shift, from a program that also logs a
/// path.
constexpr auto unshifted = "saved to /home/ana/secret\n"
                           "1 0 0 0 0 1.777778 0 0 0 0 -1.020202 -1 0 0 -1.010101 0\n"
                           "1 0 0 0 0 1 0 0 0 0 1 0 0.1 0 0 1\n"
                           "1 0 0 0 0 1.777778 0 0 0 0 -1.020202 -1 0 0 -1.010101 0\n"
                           "1 0 0 0 0 1 0 0 0 0 1 0 -0.1 0 0 1\n";

TEST(RendererCheck, isOneUndoStepAndIsSavedWithoutTheRestOfTheText)
{
    StudyWorkspace workspace(Document{});
    ui::checkMatrices(workspace.study(), {unshifted, "", "zero-to-one", false});
    EXPECT_EQ(workspace.navigator().shown().figure->id, "your-rig");
    EXPECT_EQ(ui::checkScreenOf(workspace.study()).findings.at(0).name, "No HIT");
    const std::string file = serialised(workspace.document());
    EXPECT_EQ(parseDocument(file).setup.ownRig, workspace.setup().ownRig);
    EXPECT_EQ(file.find("secret"), std::string::npos);
    EXPECT_FALSE(documentInFigure(workspace.setup(), {}).setup.ownRig);

    EXPECT_THROW(ui::checkMatrices(workspace.study(), {"1 2 3", "", ""}), BadInput);
    EXPECT_EQ(ui::checkScreenOf(workspace.study()).form.matrices, "1 2 3");
    EXPECT_EQ(serialised(workspace.document()), file);
    workspace.undo();
    EXPECT_FALSE(workspace.setup().ownRig);
}

TEST(RendererCheck, drawsThePictureWithTheStudentsCameras)
{
    StudyWorkspace workspace(Document{});
    ui::checkMatrices(workspace.study(), {unshifted, "", ""});
    const Solution shown = withOwnCameras(workspace.setup(), workspace.solution());
    const glm::dvec4 clip = shown.left.projection * shown.left.view * glm::dvec4(0.9, 0.5, -4, 1);
    EXPECT_NEAR(clip.x / clip.w, (0.9 + 0.1) / 4, 1e-6);
    EXPECT_NEAR(clip.y / clip.w, 0.5 / 4 * 16 / 9, 1e-6);
    // At the probe's depth of 6 m, the view is 12 m wide, and fills a screen of 53 cm.
    EXPECT_NEAR(shown.probeParallax.value(), -0.2 / 12 * 0.53, 1e-6);
    EXPECT_TRUE(ui::statusOf(workspace.study()).empty());
    ui::run(ui::pictureScreenOf(workspace, {}).notes.at(0).action.value().command,
            workspace.study());
    EXPECT_FALSE(workspace.setup().ownRig);
}

TEST(RendererCheck, makesThePictureOfAStudentsCamerasSafeForALargeDisplay)
{
    // The same cameras with the eyes exchanged put everything behind the screen.
    const std::string swapped = "1 0 0 0 0 1.777778 0 0 0 0 -1.020202 -1 0 0 -1.010101 0\n"
                                "1 0 0 0 0 1 0 0 0 0 1 0 -0.1 0 0 1\n"
                                "1 0 0 0 0 1.777778 0 0 0 0 -1.020202 -1 0 0 -1.010101 0\n"
                                "1 0 0 0 0 1 0 0 0 0 1 0 0.1 0 0 1\n";
    Document balls;
    balls.setup.scene.objects = layOutSpheres(solve(balls.setup.parameters));
    StudyWorkspace workspace(balls);
    ui::checkMatrices(workspace.study(), {swapped, "", "", false});
    const Parameters given = workspace.setup().parameters;
    const auto shownOn = [&](const RealDisplay& display) {
        const parallax::Setup safe =
            display.safeSetup(workspace.setup(), workspace.solution()).value_or(workspace.setup());
        const Solution shown = withOwnCameras(safe, solve(safe.parameters));
        const glm::dvec4 nearest(0, 0, -given.zNear, 1);
        const glm::dvec4 left = shown.left.projection * shown.left.view * nearest;
        const glm::dvec4 right = shown.right.projection * shown.right.view * nearest;
        return ((right.x / right.w) - (left.x / left.w)) / 2 * display.width.value();
    };
    // The view is twice as wide as it is deep.
    EXPECT_NEAR(shownOn({true, 10, false}), 0.2 / (2 * given.zNear) * 10, 1e-6);
    EXPECT_THAT(shownOn({true, 10}),
                testing::AllOf(testing::Gt(0.9 * given.ipd), testing::Le(given.ipd)));

    workspace.setDisplay({true, 10});
    const ui::PictureScreen screen = ui::pictureScreenOf(workspace, {});
    EXPECT_EQ(screen.notes.at(0).action.value().label, "Show them unchanged");
    EXPECT_THAT(screen.description, testing::HasSubstr("to the left of its right-eye image"));
    EXPECT_THAT(screen.description,
                testing::Not(testing::HasSubstr("to the right of its right-eye image")));
}

TEST(RendererCheck, givesCluesToARigThatNoSlipExplains)
{
    const auto cluesFor = [](const glm::dvec3& step, double zoom) {
        StudyWorkspace workspace(Document{});
        const Solution& correct = workspace.solution();
        std::string text;
        for (const auto& [camera, side] : {std::pair(correct.left, 1.0), {correct.right, -1.0}}) {
            glm::dmat4 projection = camera.projection;
            projection[0][0] *= zoom;
            projection[1][1] *= zoom;
            glm::dmat4 view(1);
            view[3] = glm::dvec4(step * side * correct.tc / 2.0, 1);
            for (const glm::dmat4& matrix : {projection, view}) {
                for (int index = 0; index < 16; ++index) {
                    text += std::to_string(matrix[index / 4][index % 4]) + ' ';
                }
            }
        }
        ui::checkMatrices(workspace.study(), {text, "", ""});
        return ui::reportAsText(ui::checkReportOf(workspace.setup().ownRig.value(),
                                                  workspace.parameters(),
                                                  workspace.study().course()),
                                {});
    };
    EXPECT_THAT(cluesFor({1, 0, 0}, 1), testing::StartsWith("Your rig is correct."));
    EXPECT_THAT(cluesFor({0.8, 0, 0.6}, 1), testing::HasSubstr("do not stand side by side"));
    EXPECT_THAT(cluesFor({1.3, 0, 0}, 1), testing::ContainsRegex("should be: t.?c, Z.?zps"));
    EXPECT_THAT(cluesFor({0, 0, 0}, 1), testing::HasSubstr("Both eyes stand in one place"));
    EXPECT_THAT(cluesFor({1, 0, 0}, 1.2), testing::Not(testing::HasSubstr("side by side")));
}

TEST(RendererCheck, everyFaultLeadsToAStepOfTheCourse)
{
    StudyWorkspace workspace(Document{});
    for (int index = 0; index <= static_cast<int>(Fault::Unexplained); ++index) {
        const FaultSpec spec = specOf(static_cast<Fault>(index));
        workspace.study().openLesson(spec.lessonId);
        EXPECT_EQ(
            std::ranges::count(workspace.study().lesson()->steps, spec.stepId, &LessonStep::id), 1)
            << spec.code;
    }
    workspace.study().close();
    ui::checkMatrices(workspace.study(), {unshifted, "", "", false});
    ui::run(ui::checkScreenOf(workspace.study()).findings.at(0).lesson.command, workspace.study());
    EXPECT_EQ(workspace.study().slide().title, "Why the images must be shifted");
    // That step's setup is no assignment.
    ui::checkMatrices(workspace.study(), {unshifted, "", ""});
    EXPECT_FALSE(workspace.study().isOpen());
}

} // namespace
} // namespace parallax::test
