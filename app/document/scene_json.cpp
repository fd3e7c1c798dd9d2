#include "app/document/scene_json.h"

#include "app/document/json_reading.h"
#include "app/document/names.h"

#include <algorithm>

namespace parallax::app {
namespace {

constexpr int mostObjects = 1000;
/// Far beyond anything that is laid out, yet no product of two such sizes overflows.
constexpr double largestSize = 1e100;

/// In the order of `Shape`.
QStringList shapeNames()
{
    return {"ball", "floor", "wall", "box", "sign", "dots", "panel", "model"};
}

QJsonArray toJson(const glm::dvec3& vector)
{
    return {vector.x, vector.y, vector.z};
}

bool isWithin(const QJsonValue& value, double low, double high)
{
    return value.isDouble() && value.toDouble() >= low && value.toDouble() <= high;
}

glm::dvec3 readVector(const QJsonObject& object, const QString& key, double low, double high)
{
    const QJsonArray numbers = object[key].toArray();
    if (numbers.size() != 3 || !std::all_of(numbers.begin(), numbers.end(), [&](const auto& value) {
            return isWithin(value, low, high);
        })) {
        throw BadInput(QObject::tr("An object's %1 must be three numbers from %2 to %3.")
                           .arg(key, QString::number(low), QString::number(high)));
    }
    return {numbers[0].toDouble(), numbers[1].toDouble(), numbers[2].toDouble()};
}

SceneObject readObject(const QJsonObject& json)
{
    checkKeys(json, {"shape", "centre", "half_size", "colour", "tile", "group", "yaw", "pitch"});
    for (const char* key : {"group", "yaw", "pitch"}) {
        if (json.contains(key) && !isWithin(json[key], -mostObjects, mostObjects)) {
            throw BadInput(QObject::tr("An object's %1 must be a number from −%2 to %2.")
                               .arg(key)
                               .arg(mostObjects));
        }
    }
    if (!isWithin(json["tile"], 1 / largestSize, largestSize)) {
        throw BadInput(QObject::tr("An object's tile must be a length above 0."));
    }
    const qsizetype shape =
        indexOfName(QObject::tr("shape"), asString(json["shape"], "shape"), shapeNames());
    return {static_cast<Shape>(shape),
            readVector(json, "centre", -largestSize, largestSize),
            readVector(json, "half_size", 0, largestSize),
            readVector(json, "colour", 0, 1),
            json["tile"].toDouble(),
            json["group"].toInt(),
            {json["yaw"].toDouble(), json["pitch"].toDouble()}};
}

} // namespace

QJsonArray objectsToJson(const std::vector<SceneObject>& objects)
{
    QJsonArray json;
    for (const SceneObject& object : objects) {
        json.append(QJsonObject{{"shape", shapeNames().at(static_cast<int>(object.shape))},
                                {"centre", toJson(object.centre)},
                                {"half_size", toJson(object.halfSize)},
                                {"colour", toJson(object.colour)},
                                {"tile", object.tile},
                                {"group", object.group},
                                {"yaw", object.turn.x},
                                {"pitch", object.turn.y}});
    }
    return json;
}

std::vector<SceneObject> objectsFromJson(const QJsonValue& json)
{
    const QJsonArray entries = json.toArray();
    if (!json.isArray() || entries.size() > mostObjects) {
        throw BadInput(QObject::tr("objects must be a list of at most %1.").arg(mostObjects));
    }
    std::vector<SceneObject> objects;
    for (const auto& entry : entries) {
        objects.push_back(readObject(asObject(entry, "objects[]")));
    }
    return objects;
}

} // namespace parallax::app
