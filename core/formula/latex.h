#pragma once

#include "core/formula/equation.h"
#include "core/text/wording.h"

#include <string>

namespace parallax {

// For LaTeX's mathematics mode. Only a renamed symbol can need a package, amsmath.

std::string latexOf(const Equation& equation, const Wording& wording);
std::string latexOf(const Span& symbol);
std::string latexOf(const Amount& amount, char decimalMark);

} // namespace parallax
