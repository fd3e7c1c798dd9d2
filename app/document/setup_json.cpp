#include "app/document/setup_json.h"

#include "app/document/json_reading.h"
#include "app/document/names.h"
#include "app/document/notation_json.h"
#include "app/document/parameter_input.h"
#include "app/document/scene_json.h"

#include <QDir>
#include <QFileInfo>
#include <QLocale>

#include <array>
#include <cmath>

namespace parallax::app {

namespace {

constexpr std::array<std::pair<const char*, bool Setup::*>, 5> switchKeys{
    {{"true_scale", &Setup::isTrueScale},
     {"swap_eyes", &Setup::swapsEyes},
     {"zero_plane", &Setup::showsZeroPlane},
     {"floating_window", &Setup::hasFloatingWindow},
     {"fit_planes", &Setup::planesFollowScene}}};

/// Bare and quoted values then share one parser and one set of messages.
QString asTyped(const QJsonValue& value, const QString& key)
{
    if (value.isDouble()) {
        return QString::number(value.toDouble(), 'g', QLocale::FloatingPointShortest);
    }
    if (value.isBool() || value.isString()) {
        return value.toVariant().toString();
    }
    throw BadInput(QObject::tr("%1 must be a number or text.").arg(key));
}

void mergeParameters(Parameters& parameters, const QJsonObject& json)
{
    QStringList keys;
    for (const ParameterSpec& spec : parameterTable()) {
        keys.append(toQString(spec.key));
    }
    checkKeys(json, keys);
    for (auto entry = json.begin(); entry != json.end(); ++entry) {
        assign(parameters, *findParameter(entry.key().toStdString()),
               asTyped(entry.value(), entry.key()));
    }
}

QJsonValue valueToJson(const ParameterSpec& spec, const Parameters& parameters)
{
    if (const NumberSpec* numeric = spec.number()) {
        const std::optional<double> value = numeric->get(parameters);
        return value ? QJsonValue(*value) : QJsonValue("auto");
    }
    const ChoiceSpec& choice = *spec.choice();
    const std::size_t index = choice.get(parameters);
    return choice.isSwitch ? QJsonValue(index == 1) : toQString(choice.choices.at(index).id);
}

QJsonObject parametersToJson(const Parameters& parameters)
{
    QJsonObject json;
    for (const ParameterSpec& spec : parameterTable()) {
        json[toQString(spec.key)] = valueToJson(spec, parameters);
    }
    return json;
}

/// Through a link, ".." leads to the parent of the folder that the link points at.
QDir resolved(const QDir& folder)
{
    return folder.exists() ? QDir(folder.canonicalPath()) : folder;
}

} // namespace

void SetupDraft::merge(const QJsonObject& root, const QDir& folder, QStringList keys)
{
    keys +=
        {"parameters", "scene", "objects", "model", "view", "notation", "parallax_unit", "pinned"};
    for (const auto& [key, flag] : switchKeys) {
        keys.append(key);
        if (root.contains(key)) {
            setup.*flag = asBool(root[key], key);
        }
    }
    checkKeys(root, keys);
    if (root.contains("model") && !root["model"].isNull()) {
        const QString name = asString(root["model"], "model").replace('\\', '/');
        setup.scene.modelPath =
            QDir::cleanPath(resolved(folder).absoluteFilePath(name)).toStdString();
        setup.scene.kind = SceneKind::Model;
    }
    if (root.contains("parameters")) {
        mergeParameters(setup.parameters, asObject(root["parameters"], "parameters"));
    }
    if (root.contains("scene")) {
        setup.scene.kind = entryNamed(QObject::tr("scene"), asString(root["scene"], "scene"),
                                      sceneTable(), &SceneSpec::id)
                               .kind;
    }
    if (root.contains("objects")) {
        setup.scene.objects = objectsFromJson(root["objects"]);
        hasObjects = true;
    }
    if (root.contains("view")) {
        setup.view = entryNamed(QObject::tr("view"), asString(root["view"], "view"),
                                stereoViewTable(), &StereoViewSpec::id)
                         .view;
    }
    if (root.contains("notation")) {
        setup.notation = notationFromJson(asObject(root["notation"], "notation"));
    }
    if (root.contains("parallax_unit")) {
        setup.parallaxUnit =
            entryNamed(QObject::tr("unit"), asString(root["parallax_unit"], "parallax_unit"),
                       parallaxUnitTable(), &ParallaxUnitSpec::id)
                .unit;
    }
    if (root.contains("pinned") && !root["pinned"].isNull()) {
        mergeParameters(setup.pinned.emplace(), asObject(root["pinned"], "pinned"));
        checkMerged(*setup.pinned);
    }
}

Setup SetupDraft::finished() const
{
    checkMerged(setup.parameters);
    if (const auto fault = setup.notation.fault()) {
        throw BadInput(plainText(*fault));
    }
    if (hasObjects) {
        return setup;
    }
    return setup.planesFollowScene ? withPlanesFitted(refitted(setup)) : refitted(setup);
}

QJsonObject setupToJson(const Setup& setup, const std::optional<QDir>& folder)
{
    const QString model = toQString(setup.scene.modelPath);
    QJsonObject root{

        {"parameters", parametersToJson(setup.parameters)},
        {"scene", toQString(specOf(setup.scene.kind).id)},
        {"objects", objectsToJson(setup.scene.objects)},
        {"model", model.isEmpty() ? QJsonValue()
                                  : (folder ? resolved(*folder).relativeFilePath(model) : model)},
        {"view", toQString(specOf(setup.view).id)},
        {"notation", notationToJson(setup.notation)},
        {"parallax_unit",
         toQString(parallaxUnitTable()[static_cast<std::size_t>(setup.parallaxUnit)].id)},
        {"pinned", setup.pinned ? parametersToJson(*setup.pinned) : QJsonValue()}};
    for (const auto& [key, flag] : switchKeys) {
        root[key] = setup.*flag;
    }
    return root;
}

} // namespace parallax::app
