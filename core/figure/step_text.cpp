#include "core/figure/step_text.h"

#include "core/formula/formula_box.h"

#include <algorithm>

namespace parallax {
namespace {

TextColumn columnOf(const Step& step, const Typesetter& type, double size, double width)
{
    const double gap = 0.9 * size;
    TextColumn column(gap);
    if (const TextBox reason = type.paragraph(step.reason, size, width); reason.width > 0) {
        column.add({reason});
    }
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

void drawFitted(Sketch& sketch, const Rect& room, double drop,
                const std::function<TextColumn(double size)>& columnAt)
{
    for (double size = sketch.textSize(); size > sketch.textSize() / 8; size *= 0.95) {
        const TextColumn column = columnAt(size);
        if (column.size().x <= room.width() + 1e-6 && column.size().y <= room.height() + 1e-6) {
            column.draw(sketch, {room.left, room.top + (drop * (room.height() - column.size().y))});
            return;
        }
    }
}

void drawTitle(Sketch& sketch, const Message& text, const Message& corner)
{
    const Rect page = sketch.frame();
    const double margin = 2 * sketch.textSize();
    double right = page.right - margin;
    if (const TextBox remark = sketch.text(corner, 0.9); remark.width > 0) {
        right = sketch.fixedLabel(remark, Ink::Muted, {{right, 0.76 * margin}, {1, 0}}).left -
                (margin / 4);
    }
    const auto titleAt = [&](double size) {
        return sketch.type().paragraph(text, size, right - margin, 0, Font::Bold);
    };
    // A word longer than the line cannot be broken, so it is set smaller.
    const double size = 1.5 * sketch.textSize();
    const TextBox title =
        titleAt(size * std::clamp((right - margin) / titleAt(size).width, 0.05, 1.0));
    const Rect bounds = sketch.fixedLabel(title, Ink::Text, {{margin, margin / 2}, {0, 0}});
    sketch.setFrame(
        {margin, bounds.bottom + (margin / 8), page.right - margin, page.bottom - (margin / 3)});
}

void drawStepText(Sketch& sketch, const Step& step)
{
    const Rect frame = sketch.frame();
    drawFitted(sketch, frame, 0.4,
               [&](double size) { return columnOf(step, sketch.type(), size, frame.width()); });
}

} // namespace parallax
