#pragma once

#include "core/formula/equation.h"
#include "core/text/message.h"

#include <optional>
#include <vector>

namespace parallax {

/// The lines of the algorithm's pseudocode, in order.
enum class CodeLine {
    Budget,
    NearWidth,
    Allowances,
    IfAutomatic,
    AutomaticTc,
    AutomaticZps,
    IfFixed,
    FixedZps,
    TryTc1,
    IfOverBudget,
    TakeTc2,
    Manual,
    Hit,
    ClipShift,
    Window,
    ForEachEye,
    Frustum,
    Translate,
};

/// One move of a derivation, with the current numbers.
struct Step {
    Message reason; ///< One sentence.
    std::vector<Equation> equations;
    std::optional<CodeLine> line = std::nullopt;
    std::optional<Message> note = std::nullopt; ///< A trap that bites here.
    std::vector<Message> code = {};             ///< Calls to OpenGL, a line each.
};

} // namespace parallax
