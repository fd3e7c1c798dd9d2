#include "core/screens/status.h"

#include "core/check/own_cameras.h"
#include "core/course/task.h"
#include "core/model/warnings.h"
#include "core/scene/analysis.h"
#include "core/scene/photo_scene.h"
#include "core/workspace/edits.h"

#include <parallax/solve.h>

#include <algorithm>

namespace parallax::ui {

namespace {

bool hidesStatus(const Study& study)
{
    // The warnings are about the lab's cameras, which a student's own have replaced in the picture.
    if (showsOwnCameras(study.workspace().setup())) {
        return true;
    }
    if (const Workspace& workspace = study.workspace(); !study.isOpen()) {
        // The warnings are about the stereo picture, which an open slide may not have.
        return workspace.isOnSlide() &&
               !hasStereoPicture(workspace.slides()[workspace.chosenSlide()].views);
    }
    if (study.lesson() == nullptr || study.quiz() != nullptr || !hasStereoPicture(study.views())) {
        return true;
    }
    // A task may ask the student to provoke a warning, which is then no fault.
    const std::vector<Warning>& warnings = study.workspace().warnings();
    const Slide& slide = study.slide();
    if (!slide.task || !study.isTaskDone() || warnings.empty()) {
        return false;
    }
    const Setup done = answered(*slide.task, slide.setup);
    const std::vector<Warning> meant = analyse(done, solve(done.parameters));
    return std::ranges::all_of(
        warnings, [&](Warning warning) { return std::ranges::count(meant, warning) > 0; });
}

} // namespace

std::vector<Remark> statusOf(const Study& study)
{
    if (hidesStatus(study)) {
        return {};
    }
    const Workspace& workspace = study.workspace();
    const Wording wording = workspace.wording();
    std::vector<Remark> remarks;
    for (const Warning warning : workspace.warnings()) {
        remarks.push_back({wording.spans(explain(warning, workspace.solution())), Tone::Wrong});
        if (const std::optional<Fix> fix = fixFor(warning, workspace.setup())) {
            remarks.back().action = {"fix",
                                     wording.plain(fix->label),
                                     {},
                                     {CommandId::FixWarning, std::string(codeOf(warning))}};
        }
    }
    if (specOf(workspace.setup().scene).isPhoto()) {
        const PhotoVerdict verdict = verdictOn(workspace.setup(), workspace.solution());
        remarks.push_back(
            {wording.spans(verdict.text), verdict.isComfortable ? Tone::Right : Tone::Wrong});
        if (verdict.betterShift) {
            remarks.back().action = {"fix",
                                     wording.plain(phrase("Shift it")),
                                     {},
                                     {.id = CommandId::ShiftPhoto, .number = *verdict.betterShift}};
        }
    }
    if (remarks.empty()) {
        remarks.push_back(
            {wording.spans(workspace.display().allClearOn(workspace.solution())), Tone::Right});
    }
    return remarks;
}

} // namespace parallax::ui
