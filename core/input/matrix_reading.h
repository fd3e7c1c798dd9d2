#pragma once

#include "core/input/user_error.h"
#include "core/scene/own_rig.h"

namespace parallax {

inline constexpr int printedLimitMiB = 1;

/// Reads both eyes' matrices from a program's output. Throws `BadInput`, naming the cause.
PrintedMatrices readMatrices(std::string_view printed, const StatedConventions& stated = {});

/// Adds one of "rows", "columns", "minus-one-to-one" and "zero-to-one". Throws `BadInput`.
void stateConvention(StatedConventions& stated, std::string_view id);
/// These return such an id.
std::string_view idOfOrder(bool isByRows);
std::string_view idOfDepthRange(bool isFromZero);

} // namespace parallax
