#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

namespace parallax {

/// The named numbers of a calibration file. The file is either YAML, or has a key, "=" and some
/// numbers on each line. Keys are in lower case. Every function throws `BadInput` if it fails.
class CalibrationFields {
public:
    explicit CalibrationFields(std::string_view text);

    [[nodiscard]] bool isEmpty() const { return m_values.empty(); }
    /// Adds the fields of a second file.
    void merge(const CalibrationFields& other);

    [[nodiscard]] bool has(const std::string& key) const { return m_values.contains(key); }
    /// Returns the first of the keys that the file has, or "" if it has none.
    [[nodiscard]] std::string firstOf(std::initializer_list<const char*> keys) const;
    [[nodiscard]] std::string text(const std::string& key) const;
    [[nodiscard]] std::vector<double> numbers(const std::string& key) const;
    [[nodiscard]] std::vector<double> numbers(const std::string& key, std::size_t count) const;

private:
    void readLines(std::string_view text);
    void readYaml(std::string_view text);

    std::map<std::string, std::string> m_values;
};

} // namespace parallax
