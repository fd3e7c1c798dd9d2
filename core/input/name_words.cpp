#include "core/input/name_words.h"

namespace parallax {

std::vector<std::string> wordsOfName(std::string_view name)
{
    enum class Kind { Other, Small, Capital, Wide };
    std::vector<std::string> words;
    Kind last = Kind::Other;
    for (const char letter : name) {
        Kind kind = static_cast<unsigned char>(letter) > 127 ? Kind::Wide : Kind::Other;
        kind = letter >= 'a' && letter <= 'z' ? Kind::Small : kind;
        kind = letter >= 'A' && letter <= 'Z' ? Kind::Capital : kind;
        if (kind != Kind::Other) {
            if (kind != last && (kind != Kind::Small || last != Kind::Capital)) {
                words.emplace_back();
            }
            words.back() += kind == Kind::Capital ? static_cast<char>(letter + 32) : letter;
        }
        last = kind;
    }
    return words;
}

} // namespace parallax
