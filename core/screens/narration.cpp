#include "core/screens/narration.h"

#include "core/check/own_cameras.h"
#include "core/drawing/composing.h"
#include "core/model/camera_rig.h"
#include "core/model/values.h"
#include "core/model/viewer.h"
#include "core/scene/sighting.h"
#include "core/screens/status.h"

#include <algorithm>
#include <set>

namespace parallax::ui {

namespace {

std::string plainOf(const RichText& text)
{
    std::string plain;
    for (const Span& span : text) {
        plain += span.text + (span.isPrimed ? "′" : "") +
                 (span.subscript.empty() ? "" : ' ' + span.subscript);
    }
    return plain;
}

/// Returns the results that matter most, each with its name and value.
std::vector<std::string> factsOf(const Workspace& workspace)
{
    std::vector<std::string> facts;
    for (const auto& [name, quantity] :
         {std::pair(phrase("Separation"), Quantity::Tc),
          {phrase("Zero parallax"), Quantity::ZZps},
          {phrase("The probe's parallax"), Quantity::ProbeParallax}}) {
        if (const std::optional<Amount> value = valueOf(quantity, workspace.solution())) {
            facts.push_back(workspace.wording().plain(
                pattern("%1 %2").with(name).with(amountOf(quantity, *value))));
        }
    }
    return facts;
}

} // namespace

std::string descriptionOf(const FigureSpec& spec, const Figure& figure, const Wording& wording)
{
    std::string text = wording.plain(spec.description) + ' ';
    for (const char letter : wordsIn(figure)) {
        text += letter == '\n' ? std::string("; ") : std::string(1, letter);
    }
    return text.substr(0, text.find_last_not_of("; ") + 1);
}

std::string descriptionOfPicture(const Workspace& workspace)
{
    const Scene& scene = workspace.setup().scene;
    const Solution solution = withOwnCameras(workspace.setup(), workspace.solution());
    std::vector<std::pair<double, Message>> things;
    std::set<int> groups;
    for (std::size_t index = 0; index < scene.objects.size(); ++index) {
        const SceneObject& object = scene.objects[index];
        const auto place = inPicture(cameraOf(solution, Eye::Mono), object.centre);
        std::optional<double> parallax;
        if (showsOwnCameras(workspace.setup())) {
            parallax = parallaxByCameras(solution, object.centre);
        } else if (const auto images = imagesOf(solution, object.centre)) {
            parallax = images->parallax;
        }
        if (object.isBackdrop() || !place || std::abs(place->x) > 1 || std::abs(place->y) > 1 ||
            !parallax || (object.group > 0 && !groups.insert(object.group).second)) {
            continue;
        }
        const double halfPixel = solution.parameters.screenWidth / solution.parameters.pixelsX / 2;
        const Message gap =
            *parallax > 0
                ? phrase("its left-eye image lies %1 to the left of its right-eye image")
                : phrase("its left-eye image lies %1 to the right of its right-eye image");
        things.emplace_back(object.centre.z,
                            phrase("%1, at a depth of %2: %3.")
                                .with(nameOfObject(scene, index))
                                .with(depth(object.centre.z, 3))
                                .with(std::abs(*parallax) < halfPixel
                                          ? phrase("its two images coincide")
                                          : gap.with(length(std::abs(*parallax), 2))));
    }
    std::ranges::stable_sort(things, {}, [](const auto& thing) { return thing.first; });
    // A crowded scene is told by an even sample, which has its nearest and its farthest thing.
    const std::size_t count = std::min<std::size_t>(things.size(), 9);
    std::string text = workspace.wording().plain(specOf(scene).name) + '.';
    for (std::size_t told = 0; told < count; ++told) {
        text +=
            ' ' +
            workspace.wording().plain(
                things[told * (things.size() - 1) / std::max<std::size_t>(count - 1, 1)].second);
    }
    return text;
}

void Narrator::forget()
{
    const std::vector<Remark> status = statusOf(m_study);
    m_facts = factsOf(m_study.workspace());
    m_status = status.empty() ? "" : plainOf(status.front().text);
}

std::string Narrator::afterChange(Change change)
{
    const Workspace& workspace = m_study.workspace();
    if (workspace.isInGesture() || workspace.transient().playingShots ||
        !touches(change, Change::Setup | Change::GestureEnd)) {
        return {};
    }
    const std::vector<std::string> facts = m_facts;
    const std::string status = m_status;
    forget();
    if (workspace.hidesNumbers() || touches(change, Change::Replacement)) {
        return {};
    }
    std::string text;
    for (const std::string& fact : m_facts) {
        text += std::ranges::count(facts, fact) == 0 ? fact + ", " : "";
    }
    if (text.empty() && status == m_status) {
        return {};
    }
    // The all-clear is shortened, since it would be heard after every key press.
    const bool isClear = !m_status.empty() && workspace.warnings().empty() &&
                         !specOf(workspace.setup().scene).isPhoto() &&
                         !workspace.display().divergingParallax(workspace.solution());
    text += isClear ? workspace.wording().plain(phrase("within budget")) : m_status;
    return text.substr(0, text.find_last_not_of(", ") + 1);
}

std::vector<std::string> paragraphsOf(const StudyPage& page)
{
    std::vector<std::string> paragraphs{page.title + '.'};
    for (const Block& block : page.blocks) {
        if (const auto* paragraph = std::get_if<Paragraph>(&block)) {
            for (const auto& [text, lead] : paragraph->lines) {
                paragraphs.push_back((lead.empty() ? "" : lead + ' ') + plainOf(text));
            }
        }
    }
    return paragraphs;
}

} // namespace parallax::ui
