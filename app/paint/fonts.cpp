#include "app/paint/fonts.h"

#include <QFontMetricsF>
#include <QStringList>

#include <array>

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
    result.setBold(font == Font::Bold);
    result.setItalic(font == Font::MathItalic);
    return result;
}

Typesetter typesetterFor(Wording wording)
{
    const auto metricsOf = [](Font font) { return QFontMetricsF(referenceFont(font)); };
    const std::array metrics{metricsOf(Font::Text), metricsOf(Font::Bold), metricsOf(Font::Math),
                             metricsOf(Font::MathItalic)};
    return {std::move(wording), [metrics](const std::string& text, Font font) {
                return metrics.at(static_cast<std::size_t>(font))
                           .horizontalAdvance(QString::fromStdString(text)) /
                       referenceFontSize;
            }};
}

} // namespace parallax::app
