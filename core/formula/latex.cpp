#include "core/formula/latex.h"

#include "core/formula/spelling.h"

#include <algorithm>
#include <array>

namespace parallax {
namespace {

using Replacement = std::pair<std::string_view, std::string_view>;

constexpr auto mathCommands = std::to_array<Replacement>({
    {"α", R"(\alpha )"},      {"β", R"(\beta )"},  {"γ", R"(\gamma )"},  {"δ", R"(\delta )"},
    {"ε", R"(\epsilon )"},    {"ζ", R"(\zeta )"},  {"η", R"(\eta )"},    {"θ", R"(\theta )"},
    {"ι", R"(\iota )"},       {"κ", R"(\kappa )"}, {"λ", R"(\lambda )"}, {"μ", R"(\mu )"},
    {"µ", R"(\mu )"},         {"ν", R"(\nu )"},    {"ξ", R"(\xi )"},     {"π", R"(\pi )"},
    {"ρ", R"(\rho )"},        {"σ", R"(\sigma )"}, {"τ", R"(\tau )"},    {"υ", R"(\upsilon )"},
    {"φ", R"(\varphi )"},     {"χ", R"(\chi )"},   {"ψ", R"(\psi )"},    {"ω", R"(\omega )"},
    {"Γ", R"(\Gamma )"},      {"Δ", R"(\Delta )"}, {"Θ", R"(\Theta )"},  {"Λ", R"(\Lambda )"},
    {"Ξ", R"(\Xi )"},         {"Π", R"(\Pi )"},    {"Σ", R"(\Sigma )"},  {"Φ", R"(\Phi )"},
    {"Ψ", R"(\Psi )"},        {"Ω", R"(\Omega )"}, {"−", "-"},           {"′", "'"},
    {"\\", R"(\backslash )"}, {"{", R"(\{)"},      {"}", R"(\})"},       {"%", R"(\%)"},
    {"&", R"(\&)"},           {"$", R"(\$)"},      {"#", R"(\#)"},       {"_", R"(\_)"},
    {"^", R"(\wedge )"},      {"~", R"(\sim )"},   {" ", R"(\ )"},
});

std::string mathEscaped(std::string_view text)
{
    std::string result;
    while (!text.empty()) {
        const auto* found = std::ranges::find_if(
            mathCommands, [&](const Replacement& entry) { return text.starts_with(entry.first); });
        const std::string_view character = firstCharacter(text);
        if (found != mathCommands.end()) {
            result += found->second;
        } else if (character.size() > 1) {
            result += R"(\text{)" + std::string(character) + "}"; // Accents exist only in text.
        } else {
            result += character;
        }
        text.remove_prefix(character.size());
    }
    return result;
}

std::string roman(std::string_view text)
{
    return R"(\mathrm{)" + mathEscaped(text) + "}";
}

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

std::string latexOf(const Span& symbol)
{
    return (symbol.isItalic() ? mathEscaped(symbol.text) : roman(symbol.text)) +
           (symbol.isPrimed ? "'" : "") +
           (symbol.subscript.empty() ? "" : "_{" + roman(symbol.subscript) + "}");
}

std::string latexOf(const Amount& amount, char decimalMark)
{
    std::string text = mathEscaped(formatNumber(amount, decimalMark));
    if (const std::size_t comma = text.find(','); comma != std::string::npos) {
        text.replace(comma, 1, "{,}"); // A bare comma is followed by a space.
    }
    if (const std::size_t mark = text.find('e'); mark != std::string::npos) {
        text = text.substr(0, mark) + R"( \times 10^{)" + text.substr(mark + 1) + "}";
    }
    if (amount.unit == units::degree) {
        return text + R"({}^\circ)";
    }
    return amount.unit == units::none ? text : text + R"(\,)" + roman(amount.unit.symbol);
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
