#pragma once

#include "core/model/parameter_table.h"

#include <parallax/solution.h>

namespace parallax {

/// The parameters in another mode, with the cameras kept where that mode allows it.
Parameters switchedTo(Mode mode, const Solution& from);

/// The value that a number parameter has in effect: solved, or resolved from `auto`.
double effectiveValue(const ParameterSpec& spec, const Solution& solution);

/// That value as its field shows it: every digit of a typed number, a few of a computed one.
Amount shownValue(const ParameterSpec& spec, const Solution& solution);

/// A value's place along its slider, from 0 to 1, and a round value for a place.
double sliderShare(const NumberSpec& spec, double value);
double sliderValue(const NumberSpec& spec, double share);

/// Sets a number as a user means it: setting a solved quantity first switches to the mode in which
/// it is free. The value must have passed `checkNumber`.
Parameters withValue(const ParameterSpec& spec, std::optional<double> value, const Solution& from);

/// Tells the user that setting a solved quantity has switched to `mode`.
Message switchNotice(Mode mode);

/// Where a dragged value stops, so that a drag never ends in a refusal.
Range draggableRange(const ParameterSpec& spec, const Parameters& parameters);

/// Significant digits that tell the scene's depths apart, which a thin scene needs more of.
int depthDigits(const Parameters& parameters);

} // namespace parallax
