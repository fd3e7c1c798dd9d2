#include "core/formula/formula_box.h"

#include "core/formula/spelling.h"

#include <algorithm>
#include <cmath>

namespace parallax {
namespace {

/// The height of a minus sign and of a fraction's bar over the baseline, in ems.
constexpr double axisHeight = 0.253;
constexpr double ruleThickness = 0.052;

/// A round bracket of any height; `way` is +1 for the opening one.
TextBox tallBracket(double ascent, double descent, double size, double way)
{
    constexpr int steps = 16;
    TextBox box;
    box.width = 0.42 * size;
    box.ascent = ascent;
    box.descent = descent;
    std::vector<Point> outline;
    for (const double edge : {1.0, -1.0}) {
        for (int step = 0; step <= steps; ++step) {
            const double along = edge * ((2.0 * step / steps) - 1);
            const double bulge = 1 - std::pow(std::abs(along), 2.4);
            const double thickness = edge > 0 ? 0 : 0.025 + (0.06 * bulge);
            outline.emplace_back(size * (0.21 + (way * (0.14 - (0.27 * bulge) + thickness))),
                                 std::lerp(-ascent, descent, (along + 1) / 2));
        }
    }
    box.rules.push_back(std::move(outline));
    return box;
}

struct BoxWriter {
    using Piece = TextBox;

    const Typesetter& type;
    double size;

    [[nodiscard]] BoxWriter script() const { return {type, 0.72 * size}; }
    [[nodiscard]] TextBox upright(const std::string& text) const
    {
        return type.run(text, Font::Math, size);
    }

    [[nodiscard]] TextBox spaced(const std::string& sign, double before, double after) const
    {
        TextBox box;
        box.place(upright(sign), {before * size, 0});
        box.width += after * size;
        return box;
    }

    [[nodiscard]] bool isWord(Quantity quantity) const
    {
        return !type.wording.symbol(quantity).isItalic();
    }

    [[nodiscard]] TextBox symbol(Quantity quantity) const
    {
        return type.symbol(type.wording.symbol(quantity), size);
    }

    [[nodiscard]] TextBox amount(const Amount& value, std::optional<Quantity> quantity) const
    {
        const std::string digits = formatNumber(value, type.wording.decimalMark);
        const std::string text = formatAmount(value, type.wording.decimalMark);
        const std::size_t mark = digits.find('e');
        TextBox box = upright(mark == std::string::npos ? text : digits.substr(0, mark) + "×10");
        if (mark != std::string::npos) {
            box = raised(box, script().upright(digits.substr(mark + 1)));
            box.append(upright(text.substr(digits.size())));
        }
        if (quantity) {
            box.link(*quantity);
        }
        return box;
    }

    [[nodiscard]] TextBox joined(TextBox left, Joint joint, const TextBox& right) const
    {
        if (joint == Joint::Thin) {
            left.width += 0.12 * size;
        } else if (joint == Joint::Comma) {
            left.append(spaced(type.wording.decimalMark == ',' ? ";" : ",", 0, 0.25));
        } else if (joint == Joint::Dot) {
            left.append(spaced("·", 0.14, 0.14));
        } else {
            left.append(spaced(joint == Joint::Plus ? "+" : "−", 0.2, 0.2));
        }
        left.append(right);
        return left;
    }

    [[nodiscard]] TextBox negated(const TextBox& operand) const
    {
        TextBox box = spaced("−", 0, 0.04);
        box.append(operand);
        return box;
    }

    [[nodiscard]] TextBox fraction(const TextBox& numerator, const TextBox& denominator) const
    {
        const double width = std::max(numerator.width, denominator.width) + (0.3 * size);
        const double top = -(axisHeight + (ruleThickness / 2)) * size;
        const double bottom = top + (ruleThickness * size);
        const double gap = 0.1 * size;
        TextBox box;
        box.place(numerator, {(width - numerator.width) / 2,
                              top - gap - std::max(numerator.descent, 0.28 * size)});
        box.place(denominator,
                  {(width - denominator.width) / 2, bottom + gap + denominator.ascent});
        box.rules.push_back(Rect{0.06 * size, top, width - (0.06 * size), bottom}.corners());
        box.width = width;
        return box;
    }

    [[nodiscard]] TextBox raised(TextBox base, const TextBox& exponent) const
    {
        base.place(exponent, {base.width + (0.02 * size), (0.36 * size) - base.ascent});
        return base;
    }

    [[nodiscard]] TextBox bracketed(const TextBox& inner) const
    {
        const bool isTall = inner.height() > 1.4 * size;
        TextBox box = isTall ? tallBracket(inner.ascent, inner.descent, size, 1) : upright("(");
        box.append(inner);
        box.append(isTall ? tallBracket(inner.ascent, inner.descent, size, -1) : upright(")"));
        return box;
    }

    [[nodiscard]] TextBox barred(const TextBox& inner) const
    {
        TextBox bar;
        bar.width = 0.3 * size;
        bar.rules.push_back(
            Rect{0.12 * size, -inner.ascent, (0.12 + ruleThickness) * size, inner.descent}
                .corners());
        TextBox box = bar;
        box.append(inner);
        box.append(bar);
        return box;
    }

    [[nodiscard]] TextBox called(const char* name, const char* subscript,
                                 const TextBox& arguments) const
    {
        TextBox box = type.symbol({name, subscript, std::nullopt}, size);
        box.width += 0.05 * size;
        box.append(bracketed(arguments));
        return box;
    }
};

} // namespace

TextBox typeset(const Equation& equation, const Typesetter& type, double size, double width)
{
    const BoxWriter writer{type, size};

    double indent = 0;
    std::vector<TextBox> lines(1);
    for (const Term& term : equation.terms()) {
        const Spelling spelling(writer, term.showsNumbers);
        if (indent == 0) {
            lines.back() = spelling.of(term.expression);
            indent = std::min(lines.back().width, width / 3);
            continue;
        }
        const TextBox equals = writer.spaced("=", 0.26, 0.26);
        const double needed = equals.width + spelling.of(term.expression).width;
        if (lines.back().width + needed > width && lines.back().width > indent) {
            lines.emplace_back().width = indent;
        }
        lines.back().append(equals);
        for (const TextBox& piece : spelling.inPieces(term.expression)) {
            if (lines.back().width + piece.width > width + 1e-6 &&
                lines.back().width > indent + equals.width) {
                lines.emplace_back().width = indent + equals.width;
            }
            lines.back().append(piece);
        }
    }
    return stacked(lines, 0, 0.3 * size);
}

} // namespace parallax
