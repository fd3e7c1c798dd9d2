#include "core/formula/expression.h"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace parallax {
namespace {

using Kind = Expression::Kind;

/// For an operation with one operand, `a` and `b` are the same.
double applied(Kind kind, double a, double b)
{
    switch (kind) {
    case Kind::Sum:
        return a + b;
    case Kind::Difference:
        return a - b;
    case Kind::Product:
        return a * b;
    case Kind::Quotient:
        return a / b;
    case Kind::Negation:
        return -a;
    case Kind::Power:
        return std::pow(a, b);
    case Kind::Sin:
        return std::sin(glm::radians(a));
    case Kind::Cos:
        return std::cos(glm::radians(a));
    case Kind::Tan:
        return std::tan(glm::radians(a));
    case Kind::Atan:
        return glm::degrees(std::atan(a));
    case Kind::Log2:
        return std::log2(a);
    case Kind::Abs:
        return std::abs(a);
    default:
        return std::min(a, b);
    }
}

} // namespace

Expression::Expression(double constant) : amount(number(constant)) {}

Expression::Expression(Quantity symbol, std::optional<Amount> value)
    : kind(Kind::Symbol), amount(value), quantity(symbol)
{
}

Expression::Expression(Kind operation, std::vector<Expression> arguments)
    : kind(operation), operands(std::move(arguments))
{
}

std::optional<double> Expression::value() const
{
    if (operands.empty()) {
        return amount ? std::optional(amount->value) : std::nullopt;
    }
    const std::optional<double> a = operands.front().value();
    const std::optional<double> b = operands.size() > 1 ? operands.back().value() : a;
    if (!a || !b) {
        return kind != Kind::Min ? std::nullopt : (a ? a : b);
    }
    const double result = applied(kind, *a, *b);
    return std::isfinite(result) ? std::optional(result) : std::nullopt;
}

Expression Expression::rounded(int digits) const
{
    Expression copy = *this;
    if (kind == Kind::Symbol && copy.amount) {
        copy.amount->digits = std::max(copy.amount->digits, digits);
        copy.amount->value = roundedToDigits(copy.amount->value, copy.amount->digits);
    }
    for (Expression& operand : copy.operands) {
        operand = operand.rounded(digits);
    }
    return copy;
}

Expression operator+(const Expression& left, const Expression& right)
{
    return {Kind::Sum, {left, right}};
}

Expression operator-(const Expression& left, const Expression& right)
{
    return {Kind::Difference, {left, right}};
}

Expression operator*(const Expression& left, const Expression& right)
{
    return {Kind::Product, {left, right}};
}

Expression operator/(const Expression& numerator, const Expression& denominator)
{
    return {Kind::Quotient, {numerator, denominator}};
}

Expression operator-(const Expression& operand)
{
    return {Kind::Negation, {operand}};
}

Expression power(const Expression& base, const Expression& exponent)
{
    return {Kind::Power, {base, exponent}};
}

Expression sine(const Expression& degrees)
{
    return {Kind::Sin, {degrees}};
}

Expression cosine(const Expression& degrees)
{
    return {Kind::Cos, {degrees}};
}

Expression tangent(const Expression& degrees)
{
    return {Kind::Tan, {degrees}};
}

Expression arctangent(const Expression& slope)
{
    return {Kind::Atan, {slope}};
}

Expression binaryLogarithm(const Expression& operand)
{
    return {Kind::Log2, {operand}};
}

Expression magnitude(const Expression& operand)
{
    return {Kind::Abs, {operand}};
}

Expression minimum(const Expression& first, const Expression& second)
{
    return {Kind::Min, {first, second}};
}

} // namespace parallax
