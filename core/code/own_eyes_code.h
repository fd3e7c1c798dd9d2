#pragma once

#include <parallax/solution.h>
#include <string>
#include <string_view>
#include <vector>

namespace parallax {

/// Implements `codeFor` for the displays whose cameras are the viewer's own eyes.
std::string ownEyesCodeFor(std::string_view targetId, const Solution& solution);

/// Pairs of a name and an expression. The expressions are valid in every target language.
using Assignments = std::vector<std::pair<std::string, std::string>>;

/// Returns the values that describe such a display and its viewer, without the clip planes.
Assignments ownEyesGivens(const Parameters& given);

/// Writes one line of the target's language for each assignment.
std::string declarationsOf(const Assignments& assignments, std::string_view targetId,
                           std::string_view indent = "");

} // namespace parallax
