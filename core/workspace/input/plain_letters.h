#pragma once

#include "core/workspace/input/unicode.h"

namespace parallax {

/// Without case or accents, and with each Korean syllable spelt out.
inline std::u32string plainLettersOf(std::string_view text)
{
    std::u32string letters = decomposed(plainLowerCase(codePointsOf(text)));
    std::erase_if(letters, [](char32_t mark) { return mark >= U'\u0300' && mark <= U'\u036F'; });
    return letters;
}

} // namespace parallax
