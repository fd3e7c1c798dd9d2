#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace parallax {

using BitPattern = std::array<std::uint64_t, 4>;

/// Many patterns of 256 bits, stored so that one can be compared with all of them at once.
class BitPatterns {
public:
    explicit BitPatterns(const std::vector<BitPattern>& patterns);

    /// Returns, for each stored pattern, the number of bits in which it differs from `pattern`.
    /// The list has spare entries at its end, and is valid until the next call.
    const std::vector<std::uint64_t>& differencesFrom(const BitPattern& pattern);

private:
    std::vector<std::uint64_t> m_differences;
    std::vector<std::uint64_t> m_words; ///< All first words, then all second words, and so on.
};

} // namespace parallax
