#pragma once

#include "app/document/typed_number.h"
#include "core/model/parameter_table.h"

#include <optional>

namespace parallax::app {

// All of these throw `BadInput`, naming the cause.

/// A typed value for a number parameter, within its range. Empty means `auto`.
std::optional<double> parseValue(const ParameterSpec& spec, const QString& typed,
                                 const NumberContext& context = {});

/// Sets a parameter of any kind from text on the command line or in a file. Errors name the key.
void assign(Parameters& parameters, const ParameterSpec& spec, const QString& typed);

/// Checks the rules that tie values together, once all are merged. Errors name a key.
void checkMerged(const Parameters& parameters);

} // namespace parallax::app
