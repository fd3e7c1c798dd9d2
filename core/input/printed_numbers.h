#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parallax {

struct PrintedNumber {
    std::string text; ///< With a decimal point and an ASCII minus.
    double value = 0; ///< It may be infinite, or NaN.
    int decimals = 0; ///< The place of its last digit, which is negative left of the point.
    int digits = 0;   ///< How many significant digits were printed.
};

/// Numbers that no word comes between, and the words before them.
struct NumberRun {
    std::vector<std::string> label; ///< In lower case. "leftProj" is two words.
    std::vector<PrintedNumber> numbers;
};

/// Picks the numbers out of a program's output. It leaves out indices, times, versions and names
/// such as mat4x4.
std::vector<NumberRun> numberRunsIn(std::string_view printed);

} // namespace parallax
