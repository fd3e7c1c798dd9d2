#include "core/format/own_rig_json.h"

#include "core/check/assignment.h"
#include "core/input/matrix_reading.h"

namespace parallax {
namespace {

FoundMarkers foundMarkersFromJson(const Json& json)
{
    checkKeys(json, {"size", "left", "right"});
    const Json& size = asList(memberOf(json, "size"), "size", 2, 2);
    FoundMarkers found{
        {numberWithin(size[0], "size", 1, 1e5), numberWithin(size[1], "size", 1, 1e5)}, {}};
    for (const auto& [eye, key] : {std::pair(0U, "left"), {1U, "right"}}) {
        for (const Json& entry : asList(memberOf(json, key), key, 2, markerCount)) {
            const Json& row = asList(entry, key, 3, 3);
            found.eyes.at(eye).push_back(
                {asIndex(row[0], key, markerCount),
                 {numberWithin(row[1], key, -1, 1), numberWithin(row[2], key, -1, 1)}});
        }
    }
    return found;
}

} // namespace

std::optional<OwnRig> ownRigFromJson(const Json& json)
{
    if (json.is_null()) {
        return std::nullopt;
    }
    if (!asObject(json, "own_rig").contains("matrices")) {
        return OwnRig{foundMarkersFromJson(json)};
    }
    checkKeys(json, {"matrices", "conventions", "assignment"});
    StatedConventions stated;
    if (json.contains("conventions")) {
        for (const Json& id : asList(json["conventions"], "conventions", 0, 2)) {
            stateConvention(stated, asString(id, "conventions"));
        }
    }
    return OwnRig{readMatrices(asString(json["matrices"], "matrices"), stated),
                  !json.contains("assignment") || asBool(json["assignment"], "assignment")};
}

Json ownRigToJson(const std::optional<OwnRig>& rig)
{
    if (!rig) {
        return {};
    }
    if (const auto* printed = std::get_if<PrintedMatrices>(&rig->evidence)) {
        Json stated = Json::array();
        if (const std::optional<bool> isByRows = printed->stated.isByRows) {
            stated.push_back(idOfOrder(*isByRows));
        }
        if (const std::optional<bool> isFromZero = printed->stated.isDepthFromZero) {
            stated.push_back(idOfDepthRange(*isFromZero));
        }
        return {{"matrices", printed->text},
                {"conventions", stated},
                {"assignment", rig->hasAssignment}};
    }
    const auto& [size, eyes] = std::get<FoundMarkers>(rig->evidence);
    Json json{{"size", {size.x, size.y}}};
    for (const auto& [eye, key] : {std::pair(0U, "left"), {1U, "right"}}) {
        for (const auto& [marker, place] : eyes.at(eye)) {
            json[key].push_back({marker + 1, place.x, place.y});
        }
    }
    return json;
}

} // namespace parallax
