#include "app/web/bridge/controls_json.h"

#include "app/web/bridge/words_json.h"
#include "core/model/editing.h"
#include "core/model/mistakes.h"
#include "core/workspace/control_groups.h"

namespace parallax::web {

Json controlJson(const ParameterSpec& spec, const Workspace& workspace)
{
    const Wording wording = workspace.wording();
    Json control{{"key", spec.key},
                 {"label", wording.plain(spec.label)},
                 {"help", wording.plain(spec.help)}};
    if (const ChoiceSpec* choice = spec.choice()) {
        control["choices"] = entriesJson(choice->choices, &Choice::label, wording);
        control["chosen"] = choice->get(workspace.parameters()).id;
        return control;
    }
    const std::optional<Quantity> quantity = spec.quantity();
    control["symbol"] = richJson(quantity ? pattern("%1").with(*quantity) : Message(), wording);
    control["text"] = fieldTextOf(workspace, spec);
    control["share"] = sliderShare(*spec.number(), shownValue(spec, workspace.solution()).value);
    control["isSolved"] = !spec.isUsedIn(workspace.parameters().mode);
    return control;
}

Json controlsJson(const Workspace& workspace)
{
    const Wording wording = workspace.wording();
    const Mode mode = workspace.parameters().mode;
    Json all;
    for (const ControlGroup& group : controlGroups(mode)) {
        if (!hasControls(group.group, workspace.parameters())) {
            continue;
        }
        Json controls;
        for (const ParameterSpec& spec : parameterTable()) {
            if (spec.group == group.group && hasControl(spec, workspace.parameters())) {
                controls.push_back(controlJson(spec, workspace));
            }
        }
        all["groups"].push_back({{"title", wording.plain(group.title)},
                                 {"isFolded", !group.foldName.empty()},
                                 {"controls", std::move(controls)}});
    }
    for (const MistakeSpec& mistake : mistakeTable()) {
        all["mistakes"].push_back({{"name", wording.plain(mistake.name)},
                                   {"isOn", mistake.isMadeIn(workspace.parameters())}});
    }
    Setup setup = workspace.setup();
    for (const auto& [name, flagIn] : setupSwitches()) {
        all["switches"].push_back({{"name", wording.plain(name)}, {"isOn", flagIn(setup)}});
    }
    const Preset* preset = presetInUse(workspace);
    all["preset"] = preset != nullptr ? preset->id : "";
    return all;
}

} // namespace parallax::web
