#pragma once

#include "core/input/user_error.h"

#include <cstdint>

namespace parallax {

/// Says how to interpret a typed number. The defaults suit the command line and files.
struct NumberContext {
    Unit bareUnit = units::none; ///< The unit of a number that is typed without one.
    /// The thousands separator. Both "." and "," are read as decimal marks, but a number in which
    /// this mark could be grouping thousands, such as 1,234, is refused as ambiguous.
    char groupingMark = ',';
};

/// Returns the context for an input field that shows `unit`, in the reader's language.
inline NumberContext fieldContext(Unit unit, const Wording& wording)
{
    return {unit, wording.decimalMark == ',' ? '.' : ','};
}

/// Reads a number and its optional unit into metres, degrees, pixels or a plain ratio. Throws
/// `BadInput`, naming the cause.
double parseNumber(std::string_view typed, Measure measure, const NumberContext& context = {});

/// Returns `metres`. Throws `BadInput` if it lies outside the range.
double lengthWithin(double metres, std::pair<double, double> range);

/// The most characters in a number, which is enough for any double written out in full.
inline constexpr std::size_t longestNumber = 400;

/// Returns what a unit measures, given any of its spellings, or nothing if it is not a unit.
std::optional<Measure> measureOfUnit(std::string_view name);

/// Parses a whole number from `low` to `high`. Returns nothing for any other text.
std::optional<std::int64_t> wholeNumberIn(std::string_view typed, std::int64_t low,
                                          std::int64_t high);

} // namespace parallax
