#include "core/photo/kernels/bit_differences.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/photo/kernels/bit_differences.cpp"
#include <hwy/foreach_target.h>
// This must follow foreach_target.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace parallax::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

void countDifferences(const BitPattern& pattern, const std::uint64_t* words, std::size_t count,
                      std::uint64_t* differences)
{
    constexpr hn::CappedTag<std::uint64_t, 8> lanes;
    const BitPattern own = pattern;
    for (std::size_t index = 0; index < count; index += hn::Lanes(lanes)) {
        auto sum = hn::Zero(lanes);
        for (std::size_t word = 0; word < own.size(); ++word) {
            const auto theirs = hn::LoadU(lanes, words + (word * count) + index);
            sum = hn::Add(sum, hn::PopulationCount(hn::Xor(theirs, hn::Set(lanes, own[word]))));
        }
        hn::StoreU(sum, lanes, differences + index);
    }
}

} // namespace parallax::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace parallax {

HWY_EXPORT(countDifferences);

BitPatterns::BitPatterns(const std::vector<BitPattern>& patterns)
    : m_differences((patterns.size() + 7) / 8 * 8), m_words(4 * m_differences.size())
{
    for (std::size_t index = 0; index < patterns.size(); ++index) {
        for (std::size_t word = 0; word < 4; ++word) {
            m_words[(word * m_differences.size()) + index] = patterns[index][word];
        }
    }
}

const std::vector<std::uint64_t>& BitPatterns::differencesFrom(const BitPattern& pattern)
{
    HWY_DYNAMIC_DISPATCH(countDifferences)
    (pattern, m_words.data(), m_differences.size(), m_differences.data());
    return m_differences;
}

} // namespace parallax
#endif
