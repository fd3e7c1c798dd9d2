#pragma once

#include <parallax/solution.h>

#include <span>
#include <string>
#include <string_view>

namespace parallax {

/// A program that builds the two cameras somewhere else, and prints their matrices.
struct CodeTarget {
    std::string_view id;
    std::string_view name;
    std::string_view source; ///< With @NAME@ where a value goes.
};

std::span<const CodeTarget> codeTargetTable();

/// The target's source for the solution's rig, with any mistake in it.
std::string codeFor(const CodeTarget& target, const Solution& solution);

} // namespace parallax
