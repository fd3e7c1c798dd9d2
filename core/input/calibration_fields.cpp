#include "core/input/calibration_fields.h"

#include "core/input/typed_number.h"
#include "core/input/typed_text.h"
#include "core/input/user_error.h"
#include "core/input/yaml_fields.h"

#include <algorithm>

namespace parallax {
namespace {

std::vector<std::string_view> calibrationLinesOf(std::string_view text)
{
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find_first_of("\r\n")));
        text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
    }
    return lines;
}

/// YAML forbids the tabs and no-break spaces that an editor or a web page may have put in.
std::string withPlainSpaces(std::string_view line)
{
    constexpr std::string_view noBreak = "\u00a0";
    std::string plain;
    while (!line.empty()) {
        const bool isNoBreak = line.starts_with(noBreak);
        const bool isTab = line.front() == '\t';
        plain.append(isTab ? 4 : 1, isTab || isNoBreak ? ' ' : line.front());
        line.remove_prefix(isNoBreak ? noBreak.size() : 1);
    }
    return plain;
}

double calibrationNumberOf(const std::string& key, std::string_view word)
{
    // These files never group digits, so a comma is a decimal mark. OpenCV writes 500 as "500.".
    std::string digits(word.substr(0, word.size() - (word.ends_with('.') ? 1 : 0)));
    std::ranges::replace(digits, ',', '.');
    try {
        return parseNumber(digits, Measure::Ratio);
    } catch (const BadInput& error) {
        throw BadInput(pattern("%1: %2").with(key).with(error.reason()));
    }
}

} // namespace

CalibrationFields::CalibrationFields(std::string_view text)
{
    if (text.find("<opencv_storage") != std::string_view::npos) {
        throw BadInput(phrase("That is an OpenCV calibration in XML. Save it with a name that ends "
                              "in .yml, and OpenCV writes YAML."));
    }
    readLines(text);
    if (!has("cam0") && !has("baseline")) {
        m_values.clear();
        readYaml(text);
    }
}

void CalibrationFields::readLines(std::string_view text)
{
    for (const std::string_view typed : calibrationLinesOf(text)) {
        const std::string line =
            typed.find('=') == std::string_view::npos ? "" : normalisedInput(typed);
        if (const std::size_t sign = line.find('=');
            sign != std::string::npos && !line.starts_with('#')) {
            const std::string key = trimmed(line.substr(0, sign));
            if (!m_values.try_emplace(key, line.substr(sign + 1)).second) {
                throw BadInput(phrase("The key %1 is given twice. Keep the one that you mean.")
                                   .with(inQuotes(key)));
            }
        }
    }
}

void CalibrationFields::readYaml(std::string_view text)
{
    std::string standard;
    for (const std::string_view line : calibrationLinesOf(text)) {
        // OpenCV's first line is not standard YAML, and two of its files may have been joined.
        if (line.find("%YAML") == std::string_view::npos && !line.starts_with("---") &&
            !line.starts_with("```")) {
            standard += withPlainSpaces(line) + '\n';
        }
    }
    std::string previous;
    for (auto [key, value] : yamlFieldsOf(standard).value_or(std::vector<YamlField>())) {
        key = normalisedInput(key.ends_with(".data") ? key.substr(0, key.size() - 5) : key);
        std::string& values = m_values[key];
        if (key == previous) {
            values += ' ';
        } else {
            values.clear();
        }
        values += normalisedInput(value);
        previous = key;
    }
}

void CalibrationFields::merge(const CalibrationFields& other)
{
    m_values.insert(other.m_values.begin(), other.m_values.end());
}

std::string CalibrationFields::firstOf(std::initializer_list<const char*> keys) const
{
    const auto* found = std::ranges::find_if(keys, [this](const char* key) { return has(key); });
    return found == keys.end() ? "" : *found;
}

std::string CalibrationFields::text(const std::string& key) const
{
    return has(key) ? m_values.at(key) : "";
}

std::vector<double> CalibrationFields::numbers(const std::string& key) const
{
    if (!has(key)) {
        throw BadInput(phrase("The calibration has no line for %1.").with(key));
    }
    std::vector<double> found;
    for (std::string_view rest = m_values.at(key); !rest.empty();) {
        std::string_view word = rest.substr(0, rest.find_first_of(" [];"));
        rest.remove_prefix(std::min(word.size() + 1, rest.size()));
        word.remove_suffix(word.ends_with(',') ? 1 : 0);
        if (!word.empty() && word != "mm" && word != "px") {
            found.push_back(calibrationNumberOf(key, word));
        }
    }
    return found;
}

std::vector<double> CalibrationFields::numbers(const std::string& key, std::size_t count) const
{
    std::vector<double> found = numbers(key);
    if (found.size() != count) {
        throw BadInput(phrase("The calibration's %1 has %2 numbers, and should have %3.")
                           .with(key)
                           .with(std::to_string(found.size()))
                           .with(std::to_string(count)));
    }
    return found;
}

} // namespace parallax
