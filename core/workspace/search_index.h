#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parallax {

/// Something that can be looked for, in the reader's language.
struct Searchable {
    std::string title;
    std::string place = {};    ///< Its menu, or its kind.
    std::string keywords = {}; ///< Whatever else it is known by.
};

/// Finds things by a few typed words, whatever their case, accents and order.
class SearchIndex {
public:
    explicit SearchIndex(const std::vector<Searchable>& entries);

    /// The positions of the entries that have every word, the best first. A word may be the start
    /// of any of an entry's words, or stand anywhere in its title. With no words, all are found.
    [[nodiscard]] std::vector<std::size_t> find(std::string_view typed) const;

private:
    /// Plain words, each between two spaces.
    struct Entry {
        std::u32string title;
        std::u32string place;
        std::u32string keywords;

        /// 0 if it lacks the word.
        [[nodiscard]] int scoreOf(const std::u32string& word) const;
    };

    std::vector<Entry> m_entries;
};

} // namespace parallax
