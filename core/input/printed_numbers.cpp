#include "core/input/printed_numbers.h"

#include "core/input/name_words.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

namespace parallax {
namespace {

constexpr std::string_view arabicDigits = "0123456789";

bool isDigitAt(std::string_view text, std::size_t at)
{
    return at < text.size() && text[at] >= '0' && text[at] <= '9';
}

/// Gives the text an ASCII minus and plain spaces, and a decimal point if it has only commas.
std::string withPlainSigns(std::string_view printed)
{
    std::string text(printed);
    for (const auto& [sign, plain] : {std::pair<std::string_view, char>("−", '-'),
                                      {"–", '-'},
                                      {"\u00a0", ' '},
                                      {"\ufeff", ' '}}) {
        for (std::size_t at = text.find(sign); at != std::string::npos; at = text.find(sign, at)) {
            text.replace(at, sign.size(), std::string(sign.size() - 1, ' ') + plain);
        }
    }
    const auto placesOf = [&](char mark) {
        std::vector<std::size_t> places;
        for (std::size_t at = text.find(mark, 1); at != std::string::npos;
             at = text.find(mark, at + 1)) {
            if (isDigitAt(text, at - 1) && isDigitAt(text, at + 1)) {
                places.push_back(at);
            }
        }
        return places;
    };
    // Four matrices have at least eight entries with decimals.
    for (const std::size_t at :
         placesOf('.').size() < 6 ? placesOf(',') : std::vector<std::size_t>()) {
        text[at] = '.';
    }
    return text;
}

std::optional<PrintedNumber> numberOf(std::string token)
{
    const bool isNegative = token.starts_with('-');
    std::string body = token.substr(isNegative || token.starts_with('+') ? 1 : 0);
    std::ranges::transform(body, body.begin(), [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter + 32) : letter;
    });
    if (body == "nan" || body == "inf" || body == "infinity" || body == "∞" ||
        body.starts_with("1.#")) {
        return PrintedNumber{std::move(token), NAN};
    }
    body.resize(body.size() - (body.ends_with('f') ? 1 : 0));
    const std::string mantissa = body.substr(0, body.find('e'));
    const std::string exponent = body.substr(mantissa.size());
    const std::string whole = mantissa.substr(0, mantissa.find('.'));
    const std::string fraction = mantissa.substr(std::min(mantissa.size(), whole.size() + 1));
    const std::string digits = whole + fraction;
    const auto parsed = nlohmann::json::parse(
        (whole.empty() ? "0" : whole) + '.' + fraction + '0' + exponent, nullptr, false);
    if (digits.empty() || digits.find_first_not_of(arabicDigits) != std::string::npos ||
        exponent.size() > 5 || !parsed.is_number()) {
        return std::nullopt;
    }
    return PrintedNumber{
        (isNegative ? "-" : "") + body, (isNegative ? -1 : 1) * parsed.get<double>(),
        static_cast<int>(fraction.size()) - (exponent.empty() ? 0 : std::stoi(exponent.substr(1))),
        static_cast<int>(digits.size() - std::min(digits.size(), digits.find_first_not_of('0')))};
}

/// Returns whether a name can stand among the entries of one matrix, as m00, Row2 and float64 do.
bool namesPartOfMatrix(const std::vector<std::string>& words)
{
    return std::ranges::all_of(words, [](const std::string& word) {
        return std::ranges::count(std::initializer_list<std::string_view>{"m", "e", "row", "col",
                                                                          "column", "np", "float",
                                                                          "vec", "dvec", "vector",
                                                                          "x", "y", "z", "w"},
                                  word) > 0;
    });
}

} // namespace

std::vector<NumberRun> numberRunsIn(std::string_view printed)
{
    const std::string text = withPlainSigns(printed);
    constexpr std::string_view separators = " \t\r\n,;:=()[]{}<>|\"'&\\";
    std::vector<NumberRun> runs(1);
    bool isLabelsLine = false;
    for (std::size_t start = text.find_first_not_of(separators); start != std::string::npos;) {
        const std::size_t end = std::min(text.size(), text.find_first_of(separators, start));
        const std::string token = text.substr(start, end - start);
        const char before = start > 0 ? text[start - 1] : ' ';
        const char after = end < text.size() ? text[end] : ' ';
        const bool isWhole = token.find_first_not_of(arabicDigits) == std::string::npos;
        // An index is alone in its brackets, and a time or a row's number has a colon.
        const bool isIndex =
            isWhole &&
            (after == ':' || (before == '[' && after == ']') || (before == '(' && after == ')') ||
             (before == ':' && start > 1 && isDigitAt(text, start - 2) && after == ']'));
        const std::optional<PrintedNumber> number = numberOf(token);
        const std::vector<std::string> words =
            number ? std::vector<std::string>() : wordsOfName(token);
        if (number && !isIndex) {
            runs.back().numbers.push_back(*number);
        } else if (!namesPartOfMatrix(words)) {
            std::ranges::copy(
                words,
                std::back_inserter(
                    (runs.back().numbers.empty() ? runs.back() : runs.emplace_back()).label));
            isLabelsLine = true;
        }
        start = text.find_first_not_of(separators, end);
        // A number or two in a heading, as in "eye 0", do not belong to the matrix below it.
        if (std::string_view(text).substr(end, start - end).find('\n') != std::string::npos &&
            std::exchange(isLabelsLine, false) && runs.back().numbers.size() < 4) {
            runs.back().numbers.clear();
        }
    }
    return runs;
}

} // namespace parallax
