#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parallax {

/// Splits a name such as "leftProj", "P_L" or "img2왼쪽" into its words, with A to Z in lower case.
/// Digits and punctuation only part the words.
std::vector<std::string> wordsOfName(std::string_view name);

} // namespace parallax
