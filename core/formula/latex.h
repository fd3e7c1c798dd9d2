#pragma once

#include "core/formula/equation.h"
#include "core/text/latex_text.h"

#include <string>

namespace parallax {

/// For LaTeX's mathematics mode.
std::string latexOf(const Equation& equation, const Wording& wording);
/// One term, in the pieces between which a typeset line may break.
std::vector<std::string> latexPiecesOf(const Term& term, const Wording& wording);

} // namespace parallax
