#include "app/document/typed_number.h"

#include "app/document/user_error.h"

#include <QObject>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace parallax::app {
namespace {

/// One of the unit is `factor`·10^`exponent` base units. The power of ten is applied to the text,
/// so that "53 cm" and "0.53" are the same double.
struct TypedUnit {
    const char* spellings; ///< A regular expression.
    Measure measure;
    int exponent;
    double factor;
};

constexpr auto typedUnits = std::to_array<TypedUnit>({
    {"[μu]m", Measure::Length, -6, 1},
    {"mm|millimet(re|er)s?", Measure::Length, -3, 1},
    {"cm|centimet(re|er)s?", Measure::Length, -2, 1},
    {"m|met(re|er|ro)s?", Measure::Length, 0, 1},
    {"km", Measure::Length, 3, 1},
    {"in\\.?|inch(es)?|\"|''", Measure::Length, 0, 0.0254},
    {"ft\\.?|foot|feet|'", Measure::Length, 0, 0.3048},
    {"°|degs?|degrees?|graus?|도", Measure::Angle, 0, 1},
    {"rad|radians?", Measure::Angle, 0, 180 / std::numbers::pi},
    {"px|pixels?", Measure::Pixels, 0, 1},
    {"%", Measure::Ratio, -2, 1},
    {"d|dpt|diopt(re|er)s?", Measure::Dioptres, 0, 1},
});

QString adviceFor(Measure measure)
{
    switch (measure) {
    case Measure::Length:
        return QObject::tr("This is a length: use mm, cm, m, km, in or ft.");
    case Measure::Angle:
        return QObject::tr("This is an angle: use °, deg or rad.");
    case Measure::Pixels:
        return QObject::tr("This is a count of pixels: use px, or no unit.");
    case Measure::Dioptres:
        return QObject::tr("This is in dioptres: use dpt, D, or no unit.");
    case Measure::Ratio:
        break;
    }
    return QObject::tr("This is a ratio: use %, or no unit.");
}

TypedUnit unitNamed(const QString& name, Measure measure)
{
    const auto* found = std::ranges::find_if(typedUnits, [&](const TypedUnit& unit) {
        const auto pattern = QRegularExpression::anchoredPattern(QString::fromUtf8(unit.spellings));
        return QRegularExpression(pattern).match(name).hasMatch();
    });
    if (found == typedUnits.end()) {
        throw BadInput(QObject::tr("%1 is not a unit. %2").arg(quoted(name), adviceFor(measure)));
    }
    if (found->measure != measure) {
        throw BadInput(
            QObject::tr("%1 is the wrong kind of unit. %2").arg(quoted(name), adviceFor(measure)));
    }
    return *found;
}

/// The digits with a dot as their decimal mark.
QString withDecimalDot(QString digits, QChar groupingMark)
{
    if (digits.count('.') + digits.count(',') > 1) {
        throw BadInput(QObject::tr("%1 has more than one dot or comma. Leave out the marks that "
                                   "group thousands.")
                           .arg(quoted(digits)));
    }
    static const QRegularExpression groupable(R"(^[1-9]\d{0,2}[.,]\d{3}$)");
    if (digits.contains(groupingMark) && groupable.match(digits).hasMatch()) {
        const QChar decimalMark = groupingMark == ',' ? '.' : ',';
        throw BadInput(QObject::tr("%1 is ambiguous: it could be %2 or %3. Type the one you mean.")
                           .arg(quoted(digits), QString(digits).remove(groupingMark),
                                QString(digits).replace(groupingMark, decimalMark)));
    }
    return digits.replace(',', '.');
}

} // namespace

QString normalisedInput(const QString& typed)
{
    // The ordinal and the ring stand in for degrees on many keyboards; NFKC would lose them.
    static const QRegularExpression degrees("[º˚]");
    static const QRegularExpression dashes("[−‐–—]");
    static const QRegularExpression inches("[“”]");
    static const QRegularExpression feet("[‘’′]");
    static const QRegularExpression invisible("\\p{Cf}");
    return QString(typed)
        .replace(degrees, "°")
        .normalized(QString::NormalizationForm_KC)
        .replace(dashes, "-")
        .replace(inches, "\"")
        .replace(feet, "'")
        .remove(invisible)
        .simplified()
        .toLower();
}

QString quoted(const QString& typed)
{
    constexpr qsizetype longest = 40;
    if (typed.size() <= longest) {
        return "“" + typed + "”";
    }
    return "“" + typed.left(typed[longest].isLowSurrogate() ? longest - 1 : longest) + "…”";
}

double parseNumber(const QString& typed, Measure measure, const NumberContext& context)
{
    constexpr qsizetype longest = 400; // Room for any double written out in full.
    if (typed.size() > longest) {
        throw BadInput(QObject::tr("%1 is too long to be a number.").arg(quoted(typed)));
    }
    const QString text = normalisedInput(typed);
    if (text.isEmpty()) {
        throw BadInput(QObject::tr("There is no value. Type a number."));
    }
    static const QRegularExpression form(
        R"(^(?<sign>[+-]?) ?(?<digits>[.,]?\d[\d.,]*)(?:e(?<power>[+-]?\d+))? ?(?<unit>.*)$)");
    const QRegularExpressionMatch parts = form.match(text);
    if (!parts.hasMatch()) {
        throw BadInput(QObject::tr("%1 is not a finite number. Type digits, such as 6.5.")
                           .arg(quoted(typed.trimmed())));
    }
    const QString unitName = parts.captured("unit");
    if (!unitName.isEmpty() && unitName.front().isDigit()) {
        throw BadInput(QObject::tr("%1 has a space among its digits. Type one number without it.")
                           .arg(quoted(typed.trimmed())));
    }
    const QString digits = withDecimalDot(parts.captured("digits"), context.groupingMark);
    const TypedUnit unit = unitName.isEmpty() ? TypedUnit{"", measure, context.bareUnit.exponent, 1}
                                              : unitNamed(unitName, measure);

    const double power = parts.captured("power").toDouble() + unit.exponent;
    bool isRepresentable = false;
    const double value = (parts.captured("sign") + digits + "e" + QString::number(power, 'f', 0))
                             .toDouble(&isRepresentable) *
                         unit.factor;
    if (!isRepresentable || !std::isfinite(value)) {
        throw BadInput(QObject::tr("%1 is too large or too small to compute with.")
                           .arg(quoted(typed.trimmed())));
    }
    return value + 0.0; // Turns −0 into 0.
}

} // namespace parallax::app
