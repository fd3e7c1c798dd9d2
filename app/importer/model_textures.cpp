#include "app/importer/model_textures.h"

#include "app/document/user_error.h"

#include <QBuffer>
#include <QDir>
#include <QFileInfo>
#include <QImageReader>
#include <QUrl>

#include <assimp/scene.h>

namespace parallax::app {
namespace {

constexpr int longestSide = 16384;
/// Every driver can hold this, and no preview shows more.
constexpr int longestKept = 4096;

/// Files name their textures as the machine that wrote them did: with backslashes, in another case,
/// as a URL, or in a folder that exists only there.
QString locate(const QString& name, const QDir& folder)
{
    const QString slashed = QString(name).replace('\\', '/');
    for (const QString& candidate :
         {slashed, QUrl::fromPercentEncoding(slashed.toUtf8()), slashed.section('/', -1)}) {
        const QFileInfo file(folder.filePath(candidate));
        for (const QString& neighbour : file.dir().entryList(QDir::Files)) {
            if (neighbour.compare(file.fileName(), Qt::CaseInsensitive) == 0) {
                return file.isFile() ? file.filePath() : file.dir().filePath(neighbour);
            }
        }
    }
    return {};
}

} // namespace

ModelTextures::ModelTextures(const aiScene& scene, QString modelPath,
                             std::function<void(const QString&)> warn)
    : m_scene(scene), m_modelPath(std::move(modelPath)), m_warn(std::move(warn))
{
}

int ModelTextures::indexFor(const aiMaterial& material)
{
    aiString name;
    if (material.GetTexture(aiTextureType_DIFFUSE, 0, &name) != aiReturn_SUCCESS) {
        return -1;
    }
    const auto [entry, isNew] = m_indices.try_emplace(QString::fromUtf8(name.C_Str()));
    if (isNew) {
        entry->second = read(entry->first);
    }
    return entry->second;
}

int ModelTextures::read(const QString& name)
{
    QBuffer embedded;
    QImageReader reader;
    // A height of 0 marks a whole image file, whose size in bytes is then the width.
    if (const aiTexture* texture = m_scene.GetEmbeddedTexture(name.toUtf8().constData());
        texture != nullptr && texture->mHeight == 0) {
        embedded.setData(
            QByteArray(reinterpret_cast<const char*>(texture->pcData), texture->mWidth));
        reader.setDevice(&embedded);
    } else {
        reader.setFileName(locate(name, QFileInfo(m_modelPath).dir()));
    }
    reader.setDecideFormatFromContent(true);
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > longestSide) {
        throw BadInput(QObject::tr("Its texture %1 is %2×%3 pixels, past the limit of %4 a side.")
                           .arg(name, QString::number(size.width()), QString::number(size.height()),
                                QString::number(longestSide)));
    }
    QImageReader::setAllocationLimit(0);
    QImage image = reader.read();
    if (image.isNull()) {
        m_warn(
            QObject::tr("The texture %1 is missing or cannot be read, so its surfaces are plain.")
                .arg(name));
        return -1;
    }
    if (std::max(image.width(), image.height()) > longestKept) {
        image = image.scaled(image.size().boundedTo({longestKept, longestKept}),
                             Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    image = image.convertToFormat(QImage::Format_RGBA8888).mirrored();
    m_textures.push_back({{image.width(), image.height()},
                          {image.constBits(), image.constBits() + image.sizeInBytes()}});
    return static_cast<int>(m_textures.size()) - 1;
}

} // namespace parallax::app
