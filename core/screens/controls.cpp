#include "core/screens/controls.h"

#include "core/input/photo_reading.h"
#include "core/model/editing.h"
#include "core/scene/photo_readings.h"
#include "core/scene/photo_scene.h"
#include "core/workspace/edits.h"
#include "core/workspace/photo_edits.h"
#include <cmath>

namespace parallax::ui {

Control controlOf(const ParameterSpec& spec, const Workspace& workspace)
{
    const Wording wording = workspace.wording();
    Control control{std::string(spec.key), wording.plain(spec.label), wording.plain(spec.help)};
    if (const ChoiceSpec* choice = spec.choice()) {
        control.choices = entriesOf(choice->choices, &Choice::label, wording);
        control.text = choice->get(workspace.parameters()).id;
        return control;
    }
    if (const std::optional<Quantity> quantity = spec.quantity()) {
        control.symbol = wording.spans(pattern("%1").with(*quantity));
    }
    control.text = fieldTextOf(workspace, spec);
    control.share = sliderShare(*spec.number(), shownValue(spec, workspace.solution()).value);
    control.isSolved = !spec.isUsedIn(workspace.parameters().mode);
    return control;
}

std::optional<PhotoControls> photoControlsOf(const Workspace& workspace)
{
    if (!specOf(workspace.setup().scene).isPhoto()) {
        return std::nullopt;
    }
    const Photo& photo = workspace.setup().scene.photo;
    Wording wording = workspace.wording();
    wording.notation = {};
    const auto inMillimetres = [&](std::optional<double> metres) {
        return metres ? wording.plain(pattern("%1").with(Amount{*metres, units::millimetre, 6}))
                      : "";
    };
    std::string name = photo.files.empty() ? wording.plain(phrase("The built-in pair"))
                                           : photo.files.front().name();
    name += photo.files.size() > 1 && photo.files.back().path != photo.files.front().path
                ? ", " + photo.files.back().name()
                : "";
    std::vector<std::string> layouts;
    while (photo.packing && photo.loaded && layouts.size() < pairLayoutIds.size()) {
        layouts.push_back(wording.plain(nameOf(static_cast<PairLayout>(layouts.size()))));
    }
    Message pointDepth;
    for (const auto& [place, metres] : photo.known) {
        if (place == photo.point) {
            pointDepth = std::isinf(metres) ? phrase("far away")
                                            : pattern("%1").with(Amount{metres, units::metre, 6});
        }
    }
    const Photo calibrated = withoutCalibration(photo);
    const bool isWithheld = !photo.files.empty() && photo.files.front().isWithheld();
    const bool isAligned = photo.alignment != Alignment();
    std::vector<std::pair<std::string, std::string>> crop;
    for (const Message& side : {phrase("left"), phrase("right"), phrase("top"), phrase("bottom")}) {
        const Amount share{roundedToResolution(croppedShares(photo.crop).at(crop.size()), 1e-4),
                           units::percent};
        crop.emplace_back(wording.plain(side), wording.plain(pattern("%1").with(share)));
    }
    return PhotoControls{
        .name = (isWithheld ? wording.plain(phrase("Not included")) : name) + " · " +
                sizeText(photo.size),
        .shift = photo.shift,
        .reach = std::max(photo.size.x / 6, std::abs(photo.shift)),
        .isOwn = photo.loaded != nullptr,
        .isAligned = isAligned,
        .canAlign = photo.loaded || photo.isHandHeld,
        .rows = photo.loaded || photo.isHandHeld ? wording.plain(remarkOnRows(photo)) : "",
        .layouts = layouts,
        .layout = photo.packing ? static_cast<std::size_t>(photo.packing->layout) : 0,

        .pointDepth = wording.plain(pointDepth),
        .hasCalibration = photo.loaded && photo.calibration,
        .hasKnownPoints = !photo.known.empty(),
        .hasRuler = photo.rulerStart.has_value(),
        .isExchanged = photo.isExchanged,
        .focalLength = inMillimetres(calibrated.focalLength),
        .base = inMillimetres(calibrated.base),
        .caveat = wording.plain(caveatOnDepths(photo).value_or(Message())),
        .awaitsMeasuring = awaitsMeasuring(workspace.setup()),
        .crop = crop};
}

} // namespace parallax::ui
