#pragma once

#include "core/drawing/flow.h"
#include "core/drawing/text_column.h"
#include "core/figures/parts/step.h"

namespace parallax {

/// A step's note on a trap, under its heading.
TextColumn::Part notePart(const Message& note, const Typesetter& type, double size, double width);

/// A line of a step's code, in as many lines as `width` asks. A statement that is broken goes on
/// indented.
std::vector<TextBox> codeLines(const Message& code, const Typesetter& type, double size,
                               double width);

/// A step for a deck, at one size. Only a formula that is wider than `widest` however it is broken
/// is set smaller.
Flow stepFlow(const Step& step, const Typesetter& type, double size, double width, double widest);

/// A step's reason, formulas, code and note, as large as they fit in the sketch's frame.
void drawStepText(Sketch& sketch, const Step& step);

} // namespace parallax
