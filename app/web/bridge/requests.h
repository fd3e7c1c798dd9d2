#pragma once

#include "core/page/visit.h"
#include "core/workspace/edits.h"
#include "core/workspace/format/json_reading.h"

#include <map>

namespace parallax::web {

// The page's requests, by name. `src/protocol.ts` types each one's argument and answer.

/// Changes something, and may have a notice for the user. Throws `UserError`.
using Command = ModeNotice (*)(Visit& visit, const Json& argument);
/// Changes nothing that is saved.
using Query = Json (*)(Visit& visit, const Json& argument);

const std::map<std::string_view, Command>& commandTable();
const std::map<std::string_view, Query>& queryTable();

/// `argument` holds a decimal mark, and the translations of the core's words and of the course.
Language languageFrom(const Json& argument);

/// The picture's switches, which the page lists and sets by their place here.
struct SetupSwitch {
    Message name;
    std::function<bool&(Setup&)> flagIn;
};
std::span<const SetupSwitch> setupSwitches();

inline glm::dvec2 pairFrom(const Json& pair)
{
    return {pair.at(0).get<double>(), pair.at(1).get<double>()};
}

} // namespace parallax::web
