#include "core/input/typed_number.h"

#include "core/input/typed_text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numbers>
#include <sstream>

namespace parallax {
namespace {

constexpr std::string_view decimalDigits = "0123456789";

/// A unit that equals `factor`·10^`exponent` base units. The power of ten is applied to the text
/// before parsing, so that "53 cm" and "0.53" give the same double.
struct TypedUnit {
    std::string_view spellings; ///< Each spelling has a "|" on both sides.
    Measure measure;
    int exponent;
    double factor;
};

constexpr auto typedUnits = std::to_array<TypedUnit>({
    {"|μm|um|micrometre|micrometres|micrometer|micrometers|micron|microns|micrômetro|micrômetros|"
     "micrometro|micrometros|마이크로미터|",
     Measure::Length, -6, 1},
    {"|mm|millimetre|millimetres|millimeter|millimeters|milímetro|milímetros|milimetro|milimetros|"
     "밀리미터|밀리|",
     Measure::Length, -3, 1},
    {"|cm|centimetre|centimetres|centimeter|centimeters|centímetro|centímetros|centimetro|"
     "centimetros|센티미터|센티|센치|",
     Measure::Length, -2, 1},
    {"|m|metre|metres|meter|meters|metro|metros|미터|", Measure::Length, 0, 1},
    {"|km|kilometre|kilometres|kilometer|kilometers|quilômetro|quilômetros|quilometro|quilometros|"
     "킬로미터|",
     Measure::Length, 3, 1},
    {"|in|in.|inch|inches|\"|''|pol|polegada|polegadas|인치|", Measure::Length, 0, 0.0254},
    {"|ft|ft.|foot|feet|'|pé|pés|pe|pes|피트|", Measure::Length, 0, 0.3048},
    {"|°|deg|degs|degree|degrees|grau|graus|도|", Measure::Angle, 0, 1},
    {"|rad|radian|radians|radiano|radianos|라디안|", Measure::Angle, 0, 180 / std::numbers::pi},
    {"|px|pixel|pixels|píxel|píxeis|pixeis|픽셀|화소|", Measure::Pixels, 0, 1},
    {"|%|percent|per cent|por cento|퍼센트|", Measure::Ratio, -2, 1},
    {"|d|dpt|dioptre|dioptres|diopter|diopters|dioptria|dioptrias|디옵터|", Measure::Dioptres, 0,
     1},
});

Message adviceFor(Measure measure)
{
    switch (measure) {
    case Measure::Length:
        return phrase("This is a length: use mm, cm, m, km, in or ft.");
    case Measure::Angle:
        return phrase("This is an angle: use °, deg or rad.");
    case Measure::Pixels:
        return phrase("This is a count of pixels: use px, or no unit.");
    case Measure::Dioptres:
        return phrase("This is in dioptres: use dpt, D, or no unit.");
    case Measure::Ratio:
        break;
    }
    return phrase("This is a ratio: use %, or no unit.");
}

const TypedUnit* findUnit(std::string_view name)
{
    const std::string barred = '|' + std::string(name) + '|';
    for (const TypedUnit& unit : typedUnits) {
        if (name.find('|') == std::string_view::npos &&
            unit.spellings.find(barred) != std::string_view::npos) {
            return &unit;
        }
    }
    return nullptr;
}

TypedUnit unitNamed(std::string_view name, Measure measure)
{
    const TypedUnit* unit = findUnit(name);
    if (unit == nullptr || unit->measure != measure) {
        throw BadInput((unit == nullptr ? phrase("%1 is not a unit. %2")
                                        : phrase("%1 is the wrong kind of unit. %2"))
                           .with(inQuotes(name))
                           .with(adviceFor(measure)));
    }
    return *unit;
}

/// Returns the digits with a dot as their decimal mark. Throws `BadInput` if they are ambiguous.
std::string withDecimalDot(std::string digits, char groupingMark)
{
    const std::size_t mark = digits.find_first_of(".,");
    if (mark == std::string::npos) {
        return digits;
    }
    if (mark != digits.find_last_of(".,")) {
        throw BadInput(
            phrase("%1 has more than one dot or comma. Leave out the marks that group thousands.")
                .with(inQuotes(digits)));
    }
    const bool couldGroup =
        mark >= 1 && mark <= 3 && digits.front() != '0' && digits.size() == mark + 4;
    if (couldGroup && digits[mark] == groupingMark) {
        throw BadInput(
            phrase("%1 is ambiguous: it could be %2 or %3. Type the one you mean.")
                .with(inQuotes(digits))
                .with(std::string(digits).erase(mark, 1))
                .with(std::string(digits).replace(mark, 1, groupingMark == ',' ? "." : ",")));
    }
    digits[mark] = '.';
    return digits;
}

/// Removes and returns up to `most` leading characters of `text` that are among `these`.
std::string_view take(std::string_view& text, std::string_view these,
                      std::size_t most = std::string_view::npos)
{
    const std::string_view taken = text.substr(0, std::min(text.find_first_not_of(these), most));
    text.remove_prefix(taken.size());
    return taken;
}

struct NumberParts {
    double sign = 1;
    std::string_view digits; ///< The digits include any dots and commas.
    std::int64_t power = 0;
    std::string_view unit;
};

NumberParts partsOf(std::string_view text)
{
    NumberParts parts;
    parts.sign = take(text, "+-", 1) == "-" ? -1 : 1;
    take(text, " ");
    parts.digits = take(text, "0123456789.,");
    if (std::string_view rest = text; !take(rest, "e", 1).empty()) {
        const int sign = take(rest, "+-", 1) == "-" ? -1 : 1;
        if (const std::string_view power = take(rest, decimalDigits); !power.empty()) {
            constexpr std::int64_t pastAnyDouble = 9999;
            parts.power = sign * wholeNumberIn(power, 0, pastAnyDouble).value_or(pastAnyDouble);
            text = rest;
        }
    }
    take(text, " ");
    parts.unit = text;
    return parts;
}

} // namespace

double parseNumber(std::string_view typed, Measure measure, const NumberContext& context)
{

    if (characterCount(typed) > longestNumber) {
        throw BadInput(phrase("%1 is too long to be a number.").with(inQuotes(typed)));
    }
    const std::string text = normalisedInput(typed);
    if (text.empty()) {
        throw BadInput(phrase("There is no value. Type a number."));
    }
    const auto refusal = [&](const Message& reason) {
        return BadInput(reason.with(inQuotes(trimmed(typed))));
    };
    const NumberParts parts = partsOf(text);
    if (parts.digits.find_first_of(decimalDigits) > 1) {
        throw refusal(phrase("%1 is not a finite number. Type digits, such as 6.5."));
    }
    if (parts.unit.find_first_of(decimalDigits) == 0) {
        throw refusal(phrase("%1 has a space among its digits. Type one number without it."));
    }

    const std::string digits = withDecimalDot(std::string(parts.digits), context.groupingMark);
    const TypedUnit unit = parts.unit.empty() ? TypedUnit{{}, measure, context.bareUnit.exponent, 1}
                                              : unitNamed(parts.unit, measure);
    // Emscripten's `from_chars` handles only integers, so use a stream.
    std::istringstream literal(digits + "e" + std::to_string(parts.power + unit.exponent));
    literal.imbue(std::locale::classic());
    double size = 0;
    literal >> size;
    const bool hasVanished =
        !std::isnormal(size) && digits.find_first_of("123456789") != std::string::npos;
    if (literal.fail() || hasVanished || !std::isfinite(size * unit.factor)) {
        throw refusal(phrase("%1 is too large or too small to compute with."));
    }
    return (parts.sign * size * unit.factor) + 0.0; // Adding 0 turns −0 into 0.
}

double lengthWithin(double metres, std::pair<double, double> range)
{
    if (metres < range.first || metres > range.second) {
        throw BadInput(phrase("%1 is out of range. Use a value from %2 to %3.")
                           .with(length(metres))
                           .with(length(range.first))
                           .with(length(range.second)));
    }
    return metres;
}

std::optional<Measure> measureOfUnit(std::string_view name)
{
    const TypedUnit* unit = findUnit(normalisedInput(name));
    return unit != nullptr ? std::optional(unit->measure) : std::nullopt;
}

std::optional<std::int64_t> wholeNumberIn(std::string_view typed, std::int64_t low,
                                          std::int64_t high)
{
    const std::string text = normalisedInput(typed);
    const char* end = text.data() + text.size();
    std::int64_t value = 0;
    const auto [stop, error] =
        std::from_chars(text.data() + (text.starts_with('+') ? 1 : 0), end, value);
    return error == std::errc() && stop == end && value >= low && value <= high
               ? std::optional(value)
               : std::nullopt;
}

} // namespace parallax
