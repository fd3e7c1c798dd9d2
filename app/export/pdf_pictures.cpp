#include "app/export/pdf_pictures.h"

#include "app/language/errors.h"

#include <QRegularExpression>

#include <map>
#include <numeric>

namespace parallax::app {
namespace {

QRegularExpressionMatch expectedIn(const QByteArray& pdf, const QString& expression)
{
    const QRegularExpressionMatch match =
        QRegularExpression(expression, QRegularExpression::DotMatchesEverythingOption)
            .match(QString::fromLatin1(pdf));
    if (!match.hasMatch()) {
        throw failure(QObject::tr("The file could not be packed."));
    }
    return match;
}

QByteArray imageObject(int number, const PackedPicture& picture)
{
    return QString("%1 0 obj\n<< /Type /XObject /Subtype /Image /Width %2 /Height %3\n"
                   "/BitsPerComponent 8 /ColorSpace /DeviceRGB /Filter /FlateDecode\n"
                   "/DecodeParms << /Predictor 12 /Colors 3 /Columns %2 >> /Length %4 >>\nstream\n")
               .arg(number)
               .arg(picture.size.width())
               .arg(picture.size.height())
               .arg(picture.rows.size())
               .toLatin1() +
           picture.rows + "\nendstream\nendobj\n";
}

} // namespace

void PdfPictures::place(QPainter& painter, const QRectF& area, std::size_t number)
{
    StandIn& standIn = m_standIns.at(number);
    if (standIn.pixel.isNull()) {
        standIn.pixel = QImage(1, 1, QImage::Format_RGB32);
        standIn.pixel.fill(Qt::gray);
    }
    // Qt writes an image's object at once, the first time that it is drawn.
    const qint64 before = m_file.size();
    painter.drawImage(area, standIn.pixel);
    if (standIn.object == 0) {
        standIn.object = expectedIn(m_file.data().mid(before), R"(^(\d+) 0 obj.*/Subtype /Image)")
                             .captured(1)
                             .toInt();
    }
}

QByteArray PdfPictures::fileWith(const std::vector<PackedPicture>& pictures) const
{
    QByteArray file = m_file.data();
    if (pictures.empty()) {
        return file;
    }
    const QRegularExpressionMatch trailer = expectedIn(
        file.mid(file.lastIndexOf("trailer")), R"(^trailer\s*<<(.*)>>\s*startxref\s*(\d+))");
    constexpr qsizetype roundEach = 400; // Its dictionary and its line in the table.
    file.reserve(std::accumulate(pictures.begin(), pictures.end(), file.size() + roundEach,
                                 [](qsizetype bytes, const PackedPicture& picture) {
                                     return bytes + picture.rows.size() + roundEach;
                                 }));
    std::map<int, qsizetype> offsets;
    for (std::size_t index = 0; index < pictures.size(); ++index) {
        const int object = m_standIns.at(index).object;
        offsets[object] = file.size();
        file += imageObject(object, pictures[index]);
    }
    const qsizetype table = file.size();
    QString update = "xref\n0 1\n0000000000 65535 f \n";
    for (const auto& [object, offset] : offsets) {
        update += QString("%1 1\n%2 00000 n \n").arg(object).arg(offset, 10, 10, QChar('0'));
    }
    update += "trailer\n<<" + trailer.captured(1) + "/Prev " + trailer.captured(2) +
              "\n>>\nstartxref\n" + QString::number(table) + "\n%%EOF\n";
    file += update.toLatin1();
    return file;
}

} // namespace parallax::app
