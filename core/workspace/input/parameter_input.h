#pragma once

#include "core/figures/catalogue.h"
#include "core/model/parameter_table.h"
#include "core/workspace/input/typed_number.h"

namespace parallax {

// All of these throw `BadInput`, naming the cause.

const ParameterSpec& parameterNamed(std::string_view key);

/// A step is its id or its place from 1; without one, the last.
FigureStep figureStepNamed(std::string_view figure, std::optional<std::string_view> step);

/// A typed value for a number parameter, within its range. Empty means `auto`.
std::optional<double> parseValue(const ParameterSpec& spec, std::string_view typed,
                                 const NumberContext& context = {});

/// Sets a parameter of any kind from text on the command line or in a file. Errors name the key.
void assign(Parameters& parameters, const ParameterSpec& spec, std::string_view typed);

/// Checks the rules that tie values together, once all are merged. Errors name a key.
void checkMerged(const Parameters& parameters);
/// The same for an edit, which names no key. Nothing may be solved or laid out before this.
void checkEdited(const Parameters& parameters);

} // namespace parallax
