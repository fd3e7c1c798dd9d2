#include "core/input/photo_names.h"

#include "core/input/name_words.h"
#include "core/input/typed_text.h"
#include "core/photo/heif_parts.h"
#include "core/photo/jpeg_parts.h"
#include "core/photo/jpeg_tags.h"

#include <algorithm>
#include <array>
#include <set>

namespace parallax {
namespace {

/// Returns the words of a file's name, without its suffix.
std::multiset<std::string> wordsInName(std::string_view name)
{
    std::multiset<std::string> words;
    for (const std::string& word : wordsOfName(name.substr(0, name.rfind('.')))) {
        words.insert(normalisedInput(word));
    }
    return words;
}

/// Returns −1 if the name, unlike the other one, has a word for left, 1 for right, and otherwise 0.
int sideNamedIn(std::string_view name, std::string_view other)
{
    using Words = std::initializer_list<std::string_view>;
    std::vector<std::string> own;
    std::ranges::set_difference(wordsInName(name), wordsInName(other), std::back_inserter(own));
    // A long word also counts inside another, as in "lefteye".
    const auto has = [&](Words whole, Words parts) {
        return std::ranges::any_of(own, [&](const std::string& word) {
            return std::ranges::count(whole, word) > 0 ||
                   std::ranges::any_of(parts, [&](std::string_view part) {
                       return word.starts_with(part) || word.ends_with(part);
                   });
        });
    };
    const bool isLeft = has({"l", "esq", "좌", "왼"},
                            {"left", "esquerda", "esquerdo", "왼쪽", "왼눈", "좌측", "좌안"});
    const bool isRight = has({"r", "dir", "우", "오른"},
                             {"right", "direita", "direito", "오른쪽", "오른눈", "우측", "우안"});
    return (isRight ? 1 : 0) - (isLeft ? 1 : 0);
}

} // namespace

std::optional<bool> namesSayLeftFirst(std::string_view first, std::string_view second)
{
    const int one = sideNamedIn(first, second);
    const int other = sideNamedIn(second, first);
    return one * other == -1 ? std::optional(one < 0) : std::nullopt;
}

std::optional<bool> nameSaysSqueezed(std::string_view name)
{
    const std::multiset<std::string> words = wordsInName(name);
    const auto has = [&](std::initializer_list<const char*> wanted) {
        return std::ranges::any_of(wanted, [&](const char* word) { return words.contains(word); });
    };
    if (has({"hsbs", "htab", "hou"}) ||
        (has({"half"}) && has({"sbs", "tab", "ou", "side", "width"}))) {
        return true;
    }
    return has({"fsbs", "ftab"}) ? std::optional(false) : std::nullopt;
}

std::optional<Message> whyUnreadable(const std::string& name, std::string_view bytes)
{
    const std::string_view description =
        segmentNamed(bytes, jpeg::applicationOne, "http://ns.adobe.com/xap/1.0/");
    const auto describes = [&](std::string_view word) {
        return description.find(word) != std::string_view::npos;
    };
    if (describes("GPano") && describes("GImage:")) {
        return phrase("%1 is a VR180 photograph or a stereo panorama. Its pictures are wrapped "
                      "round a sphere, and "
                      "only flat ones can be measured.")
            .with(name);
    }
    if (describes("GPano") && describes("equirectangular")) {
        return phrase("%1 is a panorama. Its picture is wrapped round a sphere, and only flat ones "
                      "can be measured.")
            .with(name);
    }
    const std::string suffix = normalisedInput(name.substr(std::min(name.rfind('.'), name.size())));
    const auto isAmong = [&](std::initializer_list<std::string_view> suffixes) {
        return std::ranges::count(suffixes, suffix) > 0;
    };
    if (isAmong({".dng", ".cr2", ".cr3", ".nef", ".arw", ".raf", ".rw2", ".orf"}) &&
        !isJpeg(bytes)) {
        return phrase("%1 is a camera's raw file. Export it as JPEG from a photo editor.")
            .with(name);
    }
    const std::string_view brand =
        bytes.size() > 12 && bytes.substr(4, 4) == "ftyp" ? bytes.substr(8, 4) : "";
    if (brand.starts_with("avi") || bytes.starts_with("\xff\x0a") ||
        bytes.substr(0, 8).ends_with("JXL ")) {
        return phrase("%1 is an AVIF or JPEG XL picture, which cannot be read. Save it as JPEG or "
                      "PNG.")
            .with(name);
    }
    if ((!brand.empty() && !isHeif(bytes)) || bytes.starts_with("\x1a\x45\xdf\xa3")) {
        return phrase("%1 is a video. Save one frame from each eye as a picture, and open those.")
            .with(name);
    }
    return std::nullopt;
}

} // namespace parallax
