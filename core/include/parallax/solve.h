#pragma once

#include <parallax/parameters.h>
#include <parallax/solution.h>

namespace parallax {

/// A pure function. Throws `std::invalid_argument`, naming the cause, for values out of range.
[[nodiscard]] Solution solve(const Parameters& parameters);

} // namespace parallax
