#include "core/formula/latex.h"

#include "core/formula/spelling.h"

#include <array>

namespace parallax {
namespace {

struct LatexWriter {
    using Piece = std::string;

    const Wording& wording;

    [[nodiscard]] LatexWriter script() const { return *this; }
    [[nodiscard]] bool isWord(Quantity quantity) const
    {
        return !wording.symbol(quantity).isItalic();
    }
    [[nodiscard]] Piece symbol(Quantity quantity) const
    {
        return latexOf(wording.symbol(quantity));
    }
    [[nodiscard]] Piece amount(const Amount& value, std::optional<Quantity> /*quantity*/) const
    {
        return latexOf(value, wording.decimalMark);
    }
    [[nodiscard]] Piece joined(const Piece& left, Joint joint, const Piece& right) const
    {
        const std::array signs{" + ", " - ", R"( \cdot )", R"(\,)",
                               wording.decimalMark == ',' ? "; " : ", "};
        return left + signs.at(static_cast<std::size_t>(joint)) + right;
    }
    static Piece negated(const Piece& operand) { return "-" + operand; }
    static Piece fraction(const Piece& numerator, const Piece& denominator)
    {
        return R"(\frac{)" + numerator + "}{" + denominator + "}";
    }
    static Piece raised(const Piece& base, const Piece& exponent)
    {
        return "{" + base + "}^{" + exponent + "}";
    }
    static Piece bracketed(const Piece& inner) { return R"(\left()" + inner + R"(\right))"; }
    static Piece barred(const Piece& inner) { return R"(\left|)" + inner + R"(\right|)"; }
    static Piece called(const Piece& name, const Piece& subscript, const Piece& arguments)
    {
        return "\\" + name + (subscript.empty() ? "" : "_" + subscript) + bracketed(arguments);
    }
};

} // namespace

std::vector<std::string> latexPiecesOf(const Term& term, const Wording& wording)
{
    return Spelling(LatexWriter{wording}, term.showsNumbers).inPieces(term.expression);
}

std::string latexOf(const Equation& equation, const Wording& wording)
{
    std::string text;
    for (const Term& term : equation.terms()) {
        text += text.empty() ? "" : " = ";
        text += Spelling(LatexWriter{wording}, term.showsNumbers).of(term.expression);
    }
    return text;
}

} // namespace parallax
