#include "app/export/export_options.h"

#include "app/document/lecture_json.h"
#include "app/document/names.h"
#include "app/document/typed_number.h"

#include <QRegularExpression>

namespace parallax::app {
namespace {

QSize sizeFrom(const ExportFlags& flags, bool isFourByThree)
{
    if (flags.contains("size")) {
        if (flags.contains("width") || isFourByThree) {
            throw BadInput(QObject::tr(
                "--size sets the width and the shape. Leave out --width and --shape 4:3."));
        }
        return parseSize(flags["size"]);
    }
    const double width =
        std::clamp(parseNumber(flags.value("width", "1920"), Measure::Pixels), 0.0, 1e9);
    const QSize size = QSizeF(width, width * (isFourByThree ? 3.0 / 4 : 9.0 / 16)).toSize();
    checkPictureSize(size);
    return size;
}

double textScaleFrom(const QString& typed)
{
    const double scale = parseNumber(typed, Measure::Ratio, {units::percent});
    if (scale < 0.6 || scale > 1.5) {
        throw BadInput(
            QObject::tr("The text size %1 is out of range. Give a percentage from 60 to 150.")
                .arg(quoted(typed)));
    }
    return scale;
}

} // namespace

ExportOptions exportOptionsFrom(const ExportFlags& flags)
{
    const auto choice = [&](const char* flag, const QString& kind, const QStringList& names) {
        return indexOfName(kind, flags.value(flag, names.front()), names);
    };
    ExportOptions options;
    const qsizetype shape = choice("shape", QObject::tr("shape"), {"16:9", "4:3", "cropped"});
    options.size = sizeFrom(flags, shape == 1);
    options.isCropped = shape == 2;
    options.theme =
        static_cast<Theme>(choice("theme", QObject::tr("theme"), {"light", "dark", "print"}));
    options.numbers = static_cast<Numbers>(
        choice("numbers", QObject::tr("way to show numbers"), {"shown", "symbols", "blanks"}));
    if (flags.contains("text")) {
        options.outlinesText =
            choice("text", QObject::tr("kind of text"), {"outlines", "editable"}) == 0;
    }
    options.isTransparent = flags.contains("transparent");
    options.textScale = textScaleFrom(flags.value("text-size", "100"));
    options.style.hasTitle = !flags.contains("no-title");
    options.style.hasFormula = !flags.contains("no-formula");
    if (const std::string title =
            cleanText(flags.value("title"), QObject::tr("Title"), longestTitle);
        !title.empty()) {
        options.style.title = title;
    }
    for (const QString& name :
         flags.value("hide").split(QRegularExpression("[,; ]"), Qt::SkipEmptyParts)) {
        options.style.hidden.insert(
            entryNamed(QObject::tr("layer"), name, layerTable(), &LayerSpec::id).layer);
    }
    return options;
}

QSize parseSize(const QString& typed)
{
    static const QRegularExpression form(R"(^(\d{1,9}) ?[x×] ?(\d{1,9})$)");
    const QRegularExpressionMatch parts = form.match(normalisedInput(typed));
    if (!parts.hasMatch()) {
        throw BadInput(
            QObject::tr("A size is WxH in pixels, such as 1920x1080, not %1.").arg(quoted(typed)));
    }
    const QSize size(parts.captured(1).toInt(), parts.captured(2).toInt());
    checkPictureSize(size);
    return size;
}

void checkPictureSize(QSize size)
{
    constexpr int shortestSide = 16;
    constexpr int longestSide = 16384;
    constexpr int mostMegapixels = 70;
    if (std::min(size.width(), size.height()) < shortestSide ||
        std::max(size.width(), size.height()) > longestSide ||
        size.width() * size.height() > mostMegapixels * 1'000'000) {
        throw BadInput(QObject::tr("%1×%2 pixels is out of range. Give a size of %3 to %4 pixels a "
                                   "side, and at most %5 million in all.")
                           .arg(size.width())
                           .arg(size.height())
                           .arg(shortestSide)
                           .arg(longestSide)
                           .arg(mostMegapixels));
    }
}

} // namespace parallax::app
