#include "app/paint/fonts.h"

#include <QFontMetricsF>
#include <QStringList>

#include <array>
#include <unordered_map>

namespace parallax::app {

QFont referenceFont(Font font)
{
    const bool isMath = font == Font::Math || font == Font::MathItalic;
    QFont result;
    result.setFamilies(isMath ? QStringList{"STIXGeneral", "Noto Sans"}
                              : QStringList{"Noto Sans", "STIXGeneral"});
    result.setStyleHint(isMath ? QFont::Serif : QFont::SansSerif);
    result.setPixelSize(referenceFontSize);
    result.setHintingPreference(QFont::PreferNoHinting);
    result.setStyleStrategy(QFont::NoSubpixelAntialias);
    // Any spacing turns ligatures off, so that a search of a PDF finds "fi".
    result.setLetterSpacing(QFont::AbsoluteSpacing, 1.0 / 64);
    result.setBold(font == Font::Bold);
    result.setItalic(font == Font::MathItalic);
    return result;
}

Typesetter typesetterFor(Wording wording)
{
    return {std::move(wording), [](const std::string& text, Font font) {
                // Shaping is most of a figure's cost, and most words recur in every frame.
                constexpr std::size_t mostKept = 4000;
                thread_local std::array<std::unordered_map<std::string, double>, 4> known;
                auto& advances = known.at(static_cast<std::size_t>(font));
                if (advances.size() > mostKept) {
                    advances.clear();
                }
                const auto [entry, isNew] = advances.try_emplace(text);
                if (isNew) {
                    entry->second = QFontMetricsF(referenceFont(font))
                                        .horizontalAdvance(QString::fromStdString(text)) /
                                    referenceFontSize;
                }
                return entry->second;
            }};
}

} // namespace parallax::app
