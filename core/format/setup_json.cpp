#include "core/format/setup_json.h"

#include "core/figures/catalogue.h"
#include "core/format/annotations_json.h"
#include "core/format/own_rig_json.h"
#include "core/format/photo_json.h"
#include "core/format/scene_json.h"
#include "core/format/shots_json.h"
#include "core/input/parameter_input.h"
#include "core/input/typed_text.h"

#include <algorithm>
#include <array>
#include <filesystem>

namespace parallax {
namespace {

constexpr std::array<std::pair<const char*, bool Setup::*>, 5> switchKeys{
    {{"true_scale", &Setup::isTrueScale},
     {"swap_eyes", &Setup::swapsEyes},
     {"zero_plane", &Setup::showsZeroPlane},
     {"floating_window", &Setup::hasFloatingWindow},
     {"fit_planes", &Setup::planesFollowScene}}};

void mergeParameters(Parameters& parameters, const Json& json)
{
    checkKeys(json, namesIn(parameterTable(), &ParameterSpec::key));
    // Setting the field of view resets the focal length, so the focal length is set last.
    for (const bool isLens : {false, true}) {
        for (const auto& entry : json.items()) {
            if (const ParameterSpec& spec = parameterNamed(entry.key());
                (spec.quantity() == Quantity::FocalLength) == isLens) {
                assign(parameters, spec, asTyped(entry.value(), entry.key()));
            }
        }
    }
}

Json valueToJson(const ParameterSpec& spec, const Parameters& parameters)
{
    if (const NumberSpec* numeric = spec.number()) {
        const std::optional<double> value = numeric->get(parameters);
        return value ? numberToJson(*value) : Json("auto");
    }
    const ChoiceSpec& choice = *spec.choice();
    return choice.isSwitch() ? Json(&choice.get(parameters) == &choice.choices.back())
                             : Json(choice.get(parameters).id);
}

Json parametersToJson(const Parameters& parameters)
{
    Json json;
    for (const ParameterSpec& spec : parameterTable()) {
        json[std::string(spec.key)] = valueToJson(spec, parameters);
    }
    return json;
}

Json notationToJson(const Notation& notation)
{
    Json json;
    json["symbols"] = Json::object();
    for (const auto& [quantity, name] : notation.renamed) {
        json["symbols"][std::string(specOf(quantity).key)] = name;
    }
    json["per_eye"] = notation.isPerEye;
    return json;
}

Notation notationFromJson(const Json& json)
{
    checkKeys(json, {"symbols", "per_eye"});
    Notation notation;
    notation.isPerEye = json.contains("per_eye") && asBool(json["per_eye"], "per_eye");
    if (json.contains("symbols")) {
        for (const auto& entry : withDistinctNames(asObject(json["symbols"], "symbols")).items()) {
            notation.rename(
                entryNamed(phrase("symbol"), entry.key(), quantityTable(), &QuantitySpec::key)
                    .quantity,
                cleanSymbol(asString(entry.value(), entry.key())));
        }
    }
    return notation;
}

std::map<std::string, Orbit> viewpointsFromJson(const Json& json)
{
    std::vector<FigureSpec> figures(figureTable().begin(), figureTable().end());
    std::erase_if(figures, [](const FigureSpec& spec) { return !spec.orbit; });
    Setup turned;
    for (const auto& entry : withDistinctNames(asObject(json, "viewpoints")).items()) {
        const Json& angles = asList(entry.value(), entry.key(), 2, 2);
        setViewpoint(turned, entryNamed(phrase("figure"), entry.key(), figures, &FigureSpec::id),
                     parseOrbit(asTyped(angles[0], entry.key()), asTyped(angles[1], entry.key())));
    }
    return turned.viewpoints;
}

// The path functions below work only on the text of a path, and never access the disk.

std::filesystem::path asPath(std::string_view utf8)
{
    return std::filesystem::path(std::u8string(utf8.begin(), utf8.end())).lexically_normal();
}

std::string asUtf8(const std::filesystem::path& path)
{
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

/// Returns false for an embedded or withheld file, whose path is only a name with no folder.
bool isOnDisk(std::string_view path)
{
    return !path.starts_with(carriedPrefix) && !path.starts_with(withheldPrefix);
}

std::string pathFrom(std::string_view folder, std::string name)
{
    if (!isOnDisk(name)) {
        return name;
    }
    std::ranges::replace(name, '\\', '/');
    std::filesystem::path path = (asPath(folder) / asPath(name)).lexically_normal();
    return asUtf8(path.has_filename() ? path : path.parent_path());
}

std::string pathWithin(std::string_view folder, const std::string& path)
{
    // `relative` is empty if the path is on another drive. The path then stays absolute.
    const std::filesystem::path relative = asPath(path).lexically_relative(asPath(folder));
    return relative.empty() || !isOnDisk(path) ? path : asUtf8(relative);
}

/// Reads what belongs to the figures, and not to the cameras or the scene.
void mergeFigureState(Setup& setup, const Json& root)
{
    if (root.contains("annotations")) {
        setup.annotations = annotationsFromJson(root["annotations"]);
    }
    if (root.contains("depth_script")) {
        setup.script = scriptFromJson(root["depth_script"]);
    }
    if (root.contains("viewpoints")) {
        setup.viewpoints = viewpointsFromJson(root["viewpoints"]);
    }
    if (root.contains("figure_stereo")) {
        setup.figureStereo = valueNamed(
            phrase("view"), asString(root["figure_stereo"], "figure_stereo"), figureStereoTable());
    }
    for (const auto& [key, kept] : {std::pair("pinned", &setup.pinned), {"ghost", &setup.ghost}}) {
        if (root.contains(key)) {
            kept->reset();
        }
        if (const Json& given = memberOf(root, key); !given.is_null()) {
            mergeParameters(kept->emplace(), asObject(given, key));
            checkMerged(kept->value());
        }
    }
}

ClassResults classResultsFromJson(const Json& json)
{
    ClassResults results;
    for (const auto& [id, list] : asObject(json, "class_results").items()) {
        std::vector<double>& values =
            results[entryNamed(phrase("experiment"), id, eyeMeasureTable(), &EyeMeasureSpec::id)
                        .measure];
        for (const Json& value : asList(list, "class_results", 1, mostClassResults)) {
            values.push_back(numberWithin(value, "class_results", 0, 1e5));
        }
        std::ranges::sort(values);
    }
    return results;
}

} // namespace

void mergeSetup(SetupDraft& draft, const Json& root, int version, std::string_view folder,
                Names keys)
{
    Setup& setup = draft.setup;
    keys.insert(keys.end(),
                {"parameters", "scene", "objects", "model", "model_up", "view", "notation",
                 "parallax_unit", "pinned", "annotations", "photo", "cues", "viewpoints",
                 "figure_stereo", "ghost", "depth_script", "class_results", "own_rig"});
    if (root.contains("own_rig")) {
        setup.ownRig = ownRigFromJson(root["own_rig"]);
    }
    if (root.contains("class_results")) {
        setup.classResults = classResultsFromJson(root["class_results"]);
    }
    for (const auto& [key, flag] : switchKeys) {
        keys.emplace_back(key);
        if (root.contains(key)) {
            setup.*flag = asBool(root[key], key);
        }
    }
    checkKeys(root, keys);

    if (const Json& model = memberOf(root, "model"); !model.is_null()) {
        setup.scene.modelPath = pathFrom(folder, asString(model, "model"));
        setup.scene.kind = SceneKind::Model;
        // Format 1 showed every model with y up.
        setup.scene.modelUp = version == 1 ? UpAxis::Y : usualUpAxisOf(setup.scene.modelPath);
    }
    if (root.contains("photo")) {
        Photo photo = photoFromJson(
            root["photo"], [&](const std::string& path) { return pathFrom(folder, path); });
        const Photo& present = setup.scene.photo;
        if (photo.isExchanged == present.isExchanged && photo.packing == present.packing &&
            std::ranges::equal(photo.files, present.files, {}, &PhotoFile::path,
                               &PhotoFile::path)) {
            photo.files = present.files;
            photo.loaded = present.loaded;
        }
        setup.scene.photo = photo;
        setup.scene.kind =
            root["photo"].is_null() || root.contains("scene") ? setup.scene.kind : SceneKind::Photo;
    }
    if (root.contains("model_up")) {
        setup.scene.modelUp =
            valueNamed(phrase("axis"), asString(root["model_up"], "model_up"), upAxisTable());
    }
    if (root.contains("parameters")) {
        mergeParameters(setup.parameters, asObject(root["parameters"], "parameters"));
    }
    if (root.contains("scene")) {
        setup.scene.kind = entryNamed(phrase("scene"), asString(root["scene"], "scene"),
                                      sceneTable(), &SceneSpec::id)
                               .kind;
    }
    if (version < 3 && specOf(setup.scene).isPhoto()) { // Those formats had no such parameter.
        setup.parameters.imagePixelsX = std::round(setup.scene.photo.window().width());
    }
    if (root.contains("objects")) {
        setup.scene.objects = objectsFromJson(root["objects"]);
        draft.hasObjects = true;
    }
    if (root.contains("cues")) {
        mergeCues(setup.scene.cues, root["cues"]);
    }
    if (root.contains("view")) {
        setup.view = entryNamed(phrase("view"), asString(root["view"], "view"), stereoViewTable(),
                                &StereoViewSpec::id)
                         .view;
    }
    if (root.contains("notation")) {
        setup.notation = notationFromJson(asObject(root["notation"], "notation"));
    }
    if (root.contains("parallax_unit")) {
        setup.parallaxUnit =
            entryNamed(phrase("unit"), asString(root["parallax_unit"], "parallax_unit"),
                       parallaxUnitTable(), &ParallaxUnitSpec::id)
                .unit;
    }
    mergeFigureState(setup, root);
}

Json setupToJson(const Setup& setup, std::string_view folder)
{
    Json root;
    root["parameters"] = parametersToJson(setup.parameters);
    root["scene"] = specOf(setup.scene).id;
    root["objects"] = objectsToJson(setup.scene.objects);
    root["model"] =
        setup.scene.modelPath.empty() ? Json() : Json(pathWithin(folder, setup.scene.modelPath));
    root["model_up"] = rowFor(upAxisTable(), setup.scene.modelUp).id;
    root["cues"] = cuesToJson(setup.scene.cues);
    root["view"] = specOf(setup.view).id;
    root["notation"] = notationToJson(setup.notation);
    root["parallax_unit"] =
        rowWith(parallaxUnitTable(), &ParallaxUnitSpec::unit, setup.parallaxUnit).id;
    root["photo"] = photoToJson(setup.scene.photo,
                                [&](const std::string& path) { return pathWithin(folder, path); });
    root["annotations"] = annotationsToJson(setup.annotations);
    root["pinned"] = setup.pinned ? parametersToJson(*setup.pinned) : Json();
    root["ghost"] = setup.ghost ? parametersToJson(*setup.ghost) : Json();
    root["figure_stereo"] = rowFor(figureStereoTable(), setup.figureStereo).id;
    root["depth_script"] = scriptToJson(setup.script);
    root["own_rig"] = ownRigToJson(setup.ownRig);
    root["class_results"] = Json::object();
    for (const auto& [measure, values] : setup.classResults) {
        root["class_results"][std::string(specOf(measure).id)] = values;
    }
    root["viewpoints"] = Json::object();
    for (const auto& [figure, orbit] : setup.viewpoints) {
        root["viewpoints"][figure] =
            Json::array({numberToJson(orbit.azimuth), numberToJson(orbit.elevation)});
    }
    for (const auto& [key, flag] : switchKeys) {
        root[key] = setup.*flag;
    }
    return root;
}

} // namespace parallax
