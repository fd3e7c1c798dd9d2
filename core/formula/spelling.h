#pragma once

#include "core/formula/equation.h"

#include <map>

namespace parallax {

/// How the operands of an operator or a function are joined.
enum class Joint { Plus, Minus, Dot, Thin, Comma };

/// Decides where a term needs brackets and dots, and leaves the marks themselves to a `Writer`, so
/// that the typeset formula and its LaTeX always agree.
template <typename Writer> class Spelling {
public:
    using Piece = typename Writer::Piece;

    Spelling(Writer writer, bool showsNumbers) : m_writer(writer), m_showsNumbers(showsNumbers) {}

    [[nodiscard]] Piece of(const Expression& expression) const
    {
        const std::vector<Expression>& operands = expression.operands;
        switch (expression.kind) {
        case Kind::Constant:
        case Kind::Symbol:
            return isNumber(expression) ? m_writer.amount(*expression.amount, expression.quantity)
                                        : m_writer.symbol(*expression.quantity);
        case Kind::Sum:
        case Kind::Difference:
        case Kind::Product:
            return m_writer.joined(guarded(operands[0], !isSum(expression) && isSum(operands[0])),
                                   jointOf(expression), following(operands[1]));
        case Kind::Quotient:
            return m_writer.fraction(of(operands[0]), of(operands[1]));
        case Kind::Negation:
            return m_writer.negated(following(operands[0]));
        case Kind::Power:
            return m_writer.raised(
                guarded(operands[0], !operands[0].operands.empty() ||
                                         (m_showsNumbers && operands[0].kind == Kind::Symbol)),
                Spelling(m_writer.script(), m_showsNumbers).of(operands[1]));
        case Kind::Abs:
            return m_writer.barred(of(operands[0]));
        case Kind::Min:
            return m_writer.called("min", "",
                                   m_writer.joined(of(operands[0]), Joint::Comma, of(operands[1])));
        default:
            return m_writer.called(nameOf(expression.kind),
                                   expression.kind == Kind::Log2 ? "2" : "", of(operands[0]));
        }
    }

    /// The same in pieces, between which a line may break.
    [[nodiscard]] std::vector<Piece> inPieces(const Expression& expression) const
    {
        const std::vector<Expression>& operands = expression.operands;
        const bool isDotted = expression.kind == Kind::Product && !isSum(operands[0]) &&
                              needsDot(operands[0], operands[1]);
        if (!isSum(expression) && !isDotted) {
            return {of(expression)};
        }
        std::vector<Piece> pieces =
            isDotted || isSum(operands[0]) ? inPieces(operands[0]) : std::vector{of(operands[0])};
        pieces.push_back(m_writer.joined({}, jointOf(expression), following(operands[1])));
        return pieces;
    }

private:
    using Kind = Expression::Kind;

    static const char* nameOf(Kind function)
    {
        static const std::map<Kind, const char*> names{{Kind::Sin, "sin"},
                                                       {Kind::Cos, "cos"},
                                                       {Kind::Tan, "tan"},
                                                       {Kind::Atan, "arctan"},
                                                       {Kind::Log2, "log"}};
        return names.at(function);
    }

    static bool isSum(const Expression& expression)
    {
        return expression.kind == Kind::Sum || expression.kind == Kind::Difference;
    }

    [[nodiscard]] bool isNumber(const Expression& expression) const
    {
        return expression.amount && (m_showsNumbers || expression.kind == Kind::Constant);
    }

    [[nodiscard]] bool startsWithMinus(const Expression& expression) const
    {
        if (expression.kind == Kind::Product) {
            return !isSum(expression.operands[0]) && startsWithMinus(expression.operands[0]);
        }
        return expression.kind == Kind::Negation ||
               (isNumber(expression) && expression.amount->value < 0);
    }

    /// Only single letters may stand side by side: "HIT n" would read as one word.
    [[nodiscard]] bool needsDot(const Expression& first, const Expression& second) const
    {
        const auto isWord = [&](const Expression& factor) {
            return factor.kind == Kind::Symbol && m_writer.isWord(*factor.quantity);
        };
        const Expression& last = first.kind == Kind::Product ? first.operands[1] : first;
        return m_showsNumbers || isNumber(second) || isWord(last) || isWord(second) ||
               last.kind == Kind::Quotient || last.kind == Kind::Tan;
    }

    [[nodiscard]] Joint jointOf(const Expression& expression) const
    {
        if (expression.kind == Kind::Product) {
            return needsDot(expression.operands[0], expression.operands[1]) ? Joint::Dot
                                                                            : Joint::Thin;
        }
        return expression.kind == Kind::Sum ? Joint::Plus : Joint::Minus;
    }

    [[nodiscard]] Piece guarded(const Expression& expression, bool needsBrackets) const
    {
        return needsBrackets ? m_writer.bracketed(of(expression)) : of(expression);
    }

    /// An operand that comes after an operator.
    [[nodiscard]] Piece following(const Expression& expression) const
    {
        return guarded(expression, isSum(expression) || startsWithMinus(expression));
    }

    Writer m_writer;
    bool m_showsNumbers;
};

} // namespace parallax
