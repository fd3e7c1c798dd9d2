#include "app/importer/model_limits.h"

#include "app/document/user_error.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QtEndian>

namespace parallax::app {
namespace {

BadInput cutShort()
{
    return BadInput(QObject::tr("It is cut short: it holds less than its header promises."));
}

void checkStl(QFile& file)
{
    constexpr qint64 headerBytes = 84;
    constexpr qint64 triangleBytes = 50;
    const QByteArray header = file.read(headerBytes);
    if (header.size() == headerBytes) {
        const qint64 count = qFromLittleEndian<quint32>(header.constData() + 80);
        if (file.size() == headerBytes + (count * triangleBytes)) {
            checkTriangleCount(static_cast<double>(count));
            return;
        }
    }
    // Not a whole binary file, so it has to be a whole text.
    file.seek(std::max<qint64>(0, file.size() - 1024));
    if (!file.readAll().replace('\0', "").toLower().contains("endsolid")) {
        throw cutShort();
    }
}

void checkPly(QFile& file)
{
    const QString start = QString::fromLatin1(file.peek(1 << 16));
    const qsizetype end = start.indexOf("end_header");
    if (end < 0 && start.left(6).contains("ply")) {
        throw cutShort(); // Assimp would wait for the end of the header for ever.
    }
    if (end < 0) {
        return;
    }
    static const QRegularExpression element(R"(\nelement\s+(\w+)\s+(\d+)((?:\s+property[^\n]*)*))");
    double elements = 0;
    double leastBytes = 0;
    for (const QRegularExpressionMatch& match : element.globalMatch(start.left(end))) {
        const double count = match.captured(2).toDouble();
        const QString properties = match.captured(3);
        if (match.captured(1) == "face") {
            checkTriangleCount(count);
        }
        elements += count;
        // A face has at least three indices; the types named "float" and "int" take four bytes.
        const bool isFace = match.captured(1) == "face";
        leastBytes +=
            count *
            static_cast<double>(
                isFace ? 1 + (properties.contains(QRegularExpression("int(32)? ")) ? 12 : 3)
                       : properties.count("property") + (3 * properties.count("property float")));
    }
    file.seek(end);
    file.readLine();
    if (start.left(end).contains("format binary")) {
        if (static_cast<double>(file.size() - file.pos()) < leastBytes) {
            throw cutShort();
        }
        return;
    }
    while (elements > 0 && !file.atEnd()) {
        elements -= file.readLine().trimmed().isEmpty() ? 0 : 1;
    }
    if (elements > 0) {
        throw cutShort();
    }
}

void checkObj(QFile& file)
{
    double faces = 0;
    char before = '\n';
    while (!file.atEnd()) {
        for (const char letter : file.read(1 << 20)) {
            faces += before == '\n' && letter == 'f' ? 1 : 0;
            before = letter;
        }
        checkTriangleCount(faces);
    }
}

void checkGltf(const QByteArray& json)
{
    const QJsonObject root = QJsonDocument::fromJson(json).object();
    double corners = 0;
    for (const QJsonValue node : root["nodes"].toArray()) {
        for (const QJsonValue primitive :
             root["meshes"][node["mesh"].toInt(-1)]["primitives"].toArray()) {
            const int accessor =
                primitive["indices"].toInt(primitive["attributes"]["POSITION"].toInt(-1));
            corners += root["accessors"][accessor]["count"].toDouble();
        }
    }
    checkTriangleCount(corners / 3);
}

} // namespace

void checkFileSize(qint64 bytes)
{
    if (bytes > qint64{1} << 30) {
        throw BadInput(QObject::tr("It is larger than the limit of 1 GiB."));
    }
}

void checkTriangleCount(double count)
{
    if (count > 20e6) {
        throw BadInput(QObject::tr("It has more than the limit of 20 million triangles."));
    }
}

void checkModelFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw BadInput(QObject::tr("It cannot be read: %1.").arg(file.errorString()));
    }
    if (file.size() == 0) {
        throw BadInput(QObject::tr("It is empty."));
    }
    checkFileSize(file.size());
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "stl") {
        checkStl(file);
    } else if (suffix == "ply") {
        checkPly(file);
    } else if (suffix == "obj") {
        checkObj(file);
    } else if (suffix == "gltf") {
        checkGltf(file.readAll());
    } else if (const QByteArray header = file.read(20); header.size() == 20) {
        // A binary glTF's JSON follows its header, which ends in that chunk's length and type.
        checkGltf(file.read(
            std::min<qint64>(file.size(), qFromLittleEndian<quint32>(header.constData() + 12))));
    }
}

} // namespace parallax::app
