#include "app/document/embedded_setup.h"

#include "app/document/files.h"
#include "app/document/user_error.h"

#include <QFileInfo>
#include <QImageReader>
#include <QXmlStreamReader>

namespace parallax::app {
namespace {

QString metadataIn(const QString& svg)
{
    QXmlStreamReader xml(svg);
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement &&
            xml.attributes().value("id") == QLatin1String(embeddedSetupKey)) {
            return xml.readElementText(QXmlStreamReader::SkipChildElements);
        }
    }
    return {};
}

} // namespace

QByteArray svgMetadataOf(const QByteArray& setupText)
{
    return "<metadata id=\"" + QByteArray(embeddedSetupKey) + "\">" + setupText.toBase64() +
           "</metadata>\n";
}

bool isExportedPicture(const QString& path)
{
    return QStringList{"svg", "png"}.contains(QFileInfo(path).suffix().toLower());
}

QString readEmbeddedSetup(const QString& path, int limitMiB)
{
    const bool isPng = QFileInfo(path).suffix().toLower() == "png";
    QImageReader png(path, "png");
    if (isPng && !png.canRead()) {
        throw BadInput(QObject::tr("It cannot be read: %1.").arg(png.errorString()));
    }
    const QString encoded =
        isPng ? png.text(embeddedSetupKey) : metadataIn(readTextFile(path, limitMiB));
    if (encoded.isEmpty()) {
        throw BadInput(QObject::tr("The picture holds no setup. Only those that Parallax Lab "
                                   "exported do, unless another program has saved them since."));
    }
    return QString::fromUtf8(QByteArray::fromBase64(encoded.toLatin1()));
}

} // namespace parallax::app
