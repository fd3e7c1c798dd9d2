#include "core/screens/check_screen.h"

#include "core/check/starter_code.h"
#include "core/code/rig_code.h"
#include "core/input/matrix_reading.h"
#include "core/input/screenshot_reading.h"
#include "core/screens/check_report.h"

namespace parallax::ui {
namespace {

constexpr auto checkDraftKey = "check/matrices";
constexpr std::string_view markerListId = "markers";

void showOwnRig(Study& study, const OwnRig& rig)
{
    Workspace& workspace = study.workspace();
    const Workspace::Batch batch(workspace);
    returnToAssignment(study);
    workspace.seek(std::nullopt);
    workspace.change(phrase("Check your renderer"), [&](Setup& setup) { setup.ownRig = rig; });
    workspace.navigator().show(firstStepOf(FigureId::YourRig));
}

CheckForm formLeftIn(const Workspace& workspace)
{
    CheckForm form{workspace.storage().read(checkDraftKey).value_or(""), {}, {}};
    const std::optional<OwnRig>& rig = workspace.setup().ownRig;
    if (const auto* printed = rig ? std::get_if<PrintedMatrices>(&rig->evidence) : nullptr) {
        const auto [isByRows, isFromZero] = printed->stated;
        form = {form.matrices.empty() ? printed->text : form.matrices,
                std::string(isByRows ? idOfOrder(*isByRows) : ""),
                std::string(isFromZero ? idOfDepthRange(*isFromZero) : ""), rig->hasAssignment};
    }
    return form;
}

} // namespace

void returnToAssignment(Study& study)
{
    if (study.lesson() == nullptr || !study.lesson()->steps.at(study.stepIndex()).offersCheck) {
        study.close();
    }
}

CheckScreen checkScreenOf(const Study& study)
{
    const Workspace& workspace = study.workspace();
    const Wording wording = workspace.wording();
    const auto entry = [&](std::string_view id, const Message& name) {
        return ListEntry{std::string(id), wording.plain(name)};
    };
    CheckScreen screen{
        wording.plain(phrase("Paste the projection and view matrices that your program prints for "
                             "both eyes, or open your pictures of the test scene. Your code is "
                             "never run, and nothing leaves this device.")),
        wording.spans(
            phrase("The assignment asks for %1.").with(valuesAskedBy(workspace.parameters()))),
        formLeftIn(workspace),
        {entry("", phrase("Find the order")), entry(idOfOrder(true), phrase("By rows")),
         entry(idOfOrder(false), phrase("By columns"))},
        {entry("", phrase("Find the depth range")),
         entry(idOfDepthRange(false), phrase("Depth from −1 to 1")),
         entry(idOfDepthRange(true), phrase("Depth from 0 to 1"))},
        {}};
    for (const CodeTarget& target : codeTargetTable()) {
        screen.starters.push_back(entry(target.id, verbatim(target.name)));
    }
    screen.starters.push_back(entry(markerListId, phrase("The test scene as a list")));
    if (const std::optional<OwnRig>& rig = workspace.setup().ownRig) {
        const CheckReport report = checkReportOf(*rig, workspace.parameters(), study.course());
        screen.verdict = wording.plain(report.verdict);
        screen.tone = report.findings.empty() ? Tone::Right : Tone::Wrong;
        for (const CheckFinding& finding : report.findings) {
            screen.findings.push_back({wording.plain(finding.name),
                                       {},
                                       {"lesson-" + std::string(finding.code),
                                        wording.plain(finding.lesson),
                                        {},
                                        {.id = CommandId::OpenLesson,
                                         .subject = finding.lessonId,
                                         .number = static_cast<int>(finding.step) + 1}}});
            for (const Message& paragraph : finding.paragraphs) {
                screen.findings.back().paragraphs.push_back(wording.spans(paragraph));
            }
        }
        for (const Message& fact : report.facts) {
            screen.facts.push_back(wording.spans(fact));
        }
    }
    return screen;
}

void keepCheckDraft(const Workspace& workspace, const std::string& matrices)
{
    constexpr std::size_t longestDraft = 50'000;
    workspace.storage().write(checkDraftKey, matrices.size() <= longestDraft ? matrices : "");
}

void checkMatrices(Study& study, const CheckForm& form)
{
    keepCheckDraft(study.workspace(), form.matrices);
    StatedConventions stated;
    for (const std::string& id : {form.order, form.depthRange}) {
        if (!id.empty()) {
            stateConvention(stated, id);
        }
    }
    showOwnRig(study, {readMatrices(form.matrices, stated), form.hasAssignment});
}

void checkScreenshots(Study& study, std::span<const ColourImage> pictures)
{
    returnToAssignment(study);
    showOwnRig(study, {readScreenshots(pictures, study.workspace().parameters())});
}

std::pair<std::string, std::string> starterFileOf(const Workspace& workspace, std::string_view id)
{
    const Assignment assignment = assignmentOf(workspace.parameters());
    const KitFile file =
        id == markerListId ? markerListOf(assignment) : starterCodeFor(id, assignment);
    return {file.name, file.text};
}

} // namespace parallax::ui
