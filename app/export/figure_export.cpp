#include "app/export/figure_export.h"

#include "app/document/files.h"
#include "app/document/names.h"
#include "app/paint/figure_painter.h"
#include "app/paint/fonts.h"
#include "app/paint/plot_ticks.h"

#include <parallax/solve.h>

#include <QBuffer>
#include <QFileInfo>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace parallax::app {
namespace {

/// At this resolution the default size is a 13⅓ × 7½ inch slide.
constexpr int pixelsPerInch = 144;

/// Paints the figure over its paper, filling a device that is `size` units large.
void paintPage(QPaintDevice& device, QSizeF size, const Figure& figure, const PaintStyle& style)
{
    QPainter painter(&device);
    painter.setFont(referenceFont(Font::Text)); // SVG records it, and the default varies.
    painter.fillRect(QRectF(QPointF(), size), colourOf(Ink::Paper, style.theme));
    painter.scale(size.width() / figure.size.x, size.height() / figure.size.y);
    paintFigure(painter, figure, style);
}

QByteArray asSvg(const Figure& figure, const QString& title, const ExportOptions& options)
{
    const QSizeF canvas(figure.size.x, figure.size.y);
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(pixelsPerInch);
    svg.setSize(options.size);
    svg.setViewBox(QRectF(QPointF(), canvas));
    svg.setTitle(title.toHtmlEscaped()); // Qt 6.4 writes it as it is.
    svg.setDescription("Parallax Lab");
    paintPage(svg, canvas, figure, {options.theme, options.outlinesText.value_or(true)});
    return buffer.data();
}

QByteArray asPdf(const Figure& figure, const QString& title, const ExportOptions& options)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(title);
    pdf.setCreator("Parallax Lab");
    pdf.setPageSize(QPageSize(QSizeF(options.size) / pixelsPerInch, QPageSize::Inch, {},
                              QPageSize::ExactMatch));
    pdf.setPageMargins({0, 0, 0, 0});
    paintPage(pdf, QSizeF(pdf.width(), pdf.height()), figure,
              {options.theme, options.outlinesText.value_or(false)});
    return buffer.data();
}

QByteArray asPng(const Figure& figure, const ExportOptions& options)
{
    QImage image(options.size, QImage::Format_RGB32);
    if (image.isNull()) {
        throw UserError(QObject::tr("There is not enough memory for a picture of that size."));
    }
    paintPage(image, options.size, figure, {options.theme, true});
    return encodedPng(image);
}

} // namespace

FigureFormat formatOf(const QString& path)
{
    const qsizetype index =
        QStringList{"svg", "pdf", "png"}.indexOf(QFileInfo(path).suffix().toLower());
    if (index < 0) {
        throw BadInput(
            QObject::tr("Cannot tell a format from the name %1. End it in .svg, .pdf or .png.")
                .arg(path));
    }
    return static_cast<FigureFormat>(index);
}

void exportFigure(const QString& path, const Place& place, const Setup& setup,
                  const ExportOptions& options)
{
    const FigureFormat format = formatOf(path);
    const Solution solution = solve(setup.parameters);
    const Typesetter type = typesetterFor(wordingOf(setup.notation));
    const glm::dvec2 canvas = slideCanvas({options.size.width(), options.size.height()});
    const Figure figure = buildFigure(*place.figure,
                                      {.setup = setup,
                                       .solution = solution,
                                       .framing = solution,
                                       .size = canvas,
                                       .step = place.step,
                                       .ticker = plotTicks},
                                      type);
    const QString title = plainText(place.figure->title, type.wording);
    switch (format) {
    case FigureFormat::Svg:
        writeAtomically(path, asSvg(figure, title, options));
        break;
    case FigureFormat::Pdf:
        writeAtomically(path, asPdf(figure, title, options));
        break;
    case FigureFormat::Png:
        writeAtomically(path, asPng(figure, options));
        break;
    }
}

QByteArray encodedPng(const QImage& image)
{
    QBuffer buffer;
    if (!image.save(&buffer, "png")) {
        throw UserError(QObject::tr("The picture could not be encoded as PNG."));
    }
    return buffer.data();
}

} // namespace parallax::app
