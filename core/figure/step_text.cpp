#include "core/figure/step_text.h"

#include "core/formula/formula_box.h"

#include <algorithm>

namespace parallax {
namespace {

TextColumn columnOf(const Step& step, const Typesetter& type, double size, double width)
{
    const double gap = 0.9 * size;
    TextColumn column(gap);
    column.add({type.paragraph(step.reason, size, width)});
    for (const Equation& equation : step.equations) {
        const bool isBoxed =
            equation.role == Equation::Role::Result || equation.role == Equation::Role::Example;
        column.add({typeset(equation, type, 1.3 * size, width - gap), Ink::Text,
                    Fill{Ink::Highlight, isBoxed ? 0.2 : 0}});
    }
    std::vector<TextBox> code;
    code.reserve(step.code.size());
    for (const Message& line : step.code) {
        code.push_back(type.paragraph(line, 0.86 * size, width - gap));
    }
    if (!code.empty() && (type.wording.numbers == Numbers::Shown || step.equations.empty())) {
        column.add({stacked(code, 0, 0.25 * size), Ink::Text, Fill{Ink::Highlight, 0.2}});
    }
    if (step.note) {
        column.add(notePart(*step.note, type, 0.84 * size, width - gap));
    }
    return column;
}

} // namespace

glm::dvec2 TextColumn::sizeOf(const Part& part) const
{
    return part.box.size() + (part.backing ? m_gap : 0);
}

glm::dvec2 TextColumn::size() const
{
    glm::dvec2 total(0, -m_gap);
    for (const Part& part : m_parts) {
        total = {std::max(total.x, sizeOf(part).x), total.y + sizeOf(part).y + m_gap};
    }
    return {total.x, std::max(total.y, 0.0)};
}

void TextColumn::draw(Sketch& sketch, Point topLeft) const
{
    for (const Part& part : m_parts) {
        const Rect bounds = Rect::at(topLeft, sizeOf(part));
        if (part.backing && part.backing->opacity > 0) {
            sketch.area(bounds.corners(), *part.backing);
        }
        sketch.fixedLabel(part.box, part.ink, {bounds.centre()});
        topLeft.y = bounds.bottom + m_gap;
    }
}

TextColumn::Part notePart(const Message& note, const Typesetter& type, double size, double width)
{
    return {type.paragraph(phrase("Take care: %1").with(note), size, width), Ink::Text,
            Fill{Ink::Right, 0.09}};
}

void drawStepText(Sketch& sketch, const Step& step)
{
    const Rect frame = sketch.frame();
    for (double size = sketch.textSize(); size > sketch.textSize() / 8; size *= 0.95) {
        const TextColumn column = columnOf(step, sketch.type(), size, frame.width());
        if (column.size().x <= frame.width() + 1e-6 && column.size().y <= frame.height()) {
            column.draw(sketch,
                        {frame.left, frame.top + (0.4 * (frame.height() - column.size().y))});
            return;
        }
    }
}

} // namespace parallax
