#include "app/importer/assimp_reading.h"

#include "app/document/user_error.h"
#include "app/importer/model_limits.h"
#include "app/importer/model_textures.h"

#include <QFile>
#include <QFileInfo>
#include <QStringConverter>
#include <QTextStream>

#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/ProgressHandler.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <list>
#include <map>
#include <span>

namespace parallax::app {
namespace {

/// Mends two things that Assimp 5.2 misreads: a byte-order mark, which costs a text its first line,
/// and a binary PLY whose first byte of data is a line feed, which it takes for half of a CRLF.
class ModelFiles : public Assimp::DefaultIOSystem {
public:
    Assimp::IOStream* Open(const char* path, const char* mode) override
    {
        QFile file(QString::fromUtf8(path));
        checkFileSize(file.size());
        const bool isData = QFileInfo(file).suffix().toLower() == "bin";
        const QByteArray start =
            !isData && file.open(QIODevice::ReadOnly) ? file.peek(1 << 16) : QByteArray();
        const qsizetype headerEnd =
            start.contains("format binary") ? start.indexOf("end_header\n\n") : -1;
        if (headerEnd >= 0) {
            m_mended.push_back(
                file.readAll().insert(headerEnd + std::ssize("end_header") - 1, '\r'));
        } else if (QStringConverter::encodingForData(start)) {
            m_mended.push_back(QTextStream(&file).readAll().toUtf8());
        } else {
            return DefaultIOSystem::Open(path, mode);
        }
        const QByteArray& bytes = m_mended.back();
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes.constData()),
                                          static_cast<std::size_t>(bytes.size()));
    }

private:
    std::list<QByteArray> m_mended;
};

class ProgressRelay : public Assimp::ProgressHandler {
public:
    explicit ProgressRelay(const ImportListener& listener) : m_listener(listener) {}

    bool Update(float share) override
    {
        m_listener.progress(share);
        return true;
    }

private:
    const ImportListener& m_listener;
};

/// A mesh, and where one node of the file puts it.
struct Instance {
    const aiMesh& mesh;
    glm::dmat4 placement;
};

void collect(const aiScene& scene, const aiNode& node, const glm::dmat4& outer,
             std::vector<Instance>& instances)
{
    const glm::dmat4 placement =
        outer * glm::dmat4(glm::transpose(glm::make_mat4(&node.mTransformation.a1)));
    for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
        if ((scene.mMeshes[index]->mPrimitiveTypes & aiPrimitiveType_TRIANGLE) != 0) {
            instances.push_back({*scene.mMeshes[index], placement});
        }
    }
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
        collect(scene, *child, placement, instances);
    }
}

glm::dvec3 cornerOf(const Instance& instance, unsigned vertex)
{
    return instance.placement * glm::dvec4(glm::make_vec3(&instance.mesh.mVertices[vertex].x), 1);
}

/// The centre and radius of a ball round all the corners. In double, for a model far from its
/// origin.
std::pair<glm::dvec3, double> boundingBall(const std::vector<Instance>& instances)
{
    const auto forEachCorner = [&](const auto& visit) {
        for (const Instance& instance : instances) {
            for (unsigned vertex = 0; vertex < instance.mesh.mNumVertices; ++vertex) {
                visit(cornerOf(instance, vertex));
            }
        }
    };
    glm::dvec3 low = cornerOf(instances.front(), 0);
    glm::dvec3 high = low;
    forEachCorner([&](const glm::dvec3& corner) {
        if (!std::isfinite(corner.x + corner.y + corner.z)) {
            throw BadInput(QObject::tr("It has a coordinate that is not a finite number."));
        }
        low = glm::min(low, corner);
        high = glm::max(high, corner);
    });
    const glm::dvec3 centre = (low + high) / 2.0;
    double radius = 0;
    forEachCorner([&](const glm::dvec3& corner) {
        radius = std::max(radius, glm::distance(corner, centre));
    });
    if (radius == 0) {
        throw BadInput(QObject::tr("All its corners are in one place, so it has no size."));
    }
    return {centre, radius * (1 + 1e-6)};
}

/// glTF gives linear colours and multiplies them. The other formats give sRGB, and there a texture
/// or the corners' colours replace the material's.
class Colouring {
public:
    Colouring(const aiMaterial& material, const aiMesh& mesh, bool isGltf, bool isTextured)
        : m_mesh(mesh), m_isGltf(isGltf)
    {
        aiColor3D colour(1, 1, 1);
        if (isGltf || (!isTextured && !mesh.HasVertexColors(0))) {
            material.Get(AI_MATKEY_COLOR_DIFFUSE, colour);
        }
        m_material = linear(glm::make_vec3(&colour.r));
    }

    [[nodiscard]] glm::vec3 at(unsigned vertex) const
    {
        return m_mesh.HasVertexColors(0)
                   ? m_material * linear(glm::make_vec3(&m_mesh.mColors[0][vertex].r))
                   : m_material;
    }

private:
    [[nodiscard]] glm::vec3 linear(const glm::vec3& colour) const
    {
        return m_isGltf ? colour : glm::convertSRGBToLinear(glm::clamp(colour, 0.0F, 1.0F));
    }

    const aiMesh& m_mesh;
    bool m_isGltf;
    glm::vec3 m_material{1};
};

void append(ModelData& model, ModelPart& part, const Instance& instance, const Colouring& colouring,
            const std::pair<glm::dvec3, double>& ball)
{
    const aiMesh& mesh = instance.mesh;
    const auto first = static_cast<std::uint32_t>(model.vertices.size());
    const glm::dmat3 turn = glm::transpose(glm::inverse(glm::dmat3(instance.placement)));
    for (unsigned vertex = 0; vertex < mesh.mNumVertices; ++vertex) {
        const glm::dvec3 normal = mesh.HasNormals()
                                      ? turn * glm::dvec3(glm::make_vec3(&mesh.mNormals[vertex].x))
                                      : glm::dvec3(0);
        const double size = glm::length(normal);
        model.vertices.push_back(
            {(cornerOf(instance, vertex) - ball.first) / ball.second,
             std::isnormal(size) ? normal / size : glm::dvec3(0), colouring.at(vertex),
             part.texture < 0 ? glm::vec2(0) : glm::make_vec2(&mesh.mTextureCoords[0][vertex].x)});
    }
    const bool isMirrored = glm::determinant(instance.placement) < 0;
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        for (unsigned corner = 0; corner < 3 && face.mNumIndices == 3; ++corner) {
            part.indices.push_back(first + face.mIndices[isMirrored ? 2 - corner : corner]);
        }
    }
}

} // namespace

ModelData importModel(const QString& path, const ImportListener& listener)
{
    checkModelFile(path);
    Assimp::Importer importer; // It owns both handlers.
    importer.SetIOHandler(new ModelFiles);
    importer.SetProgressHandler(new ProgressRelay(listener));
    const aiScene* scene =
        importer.ReadFile(path.toStdString(), aiProcess_ValidateDataStructure |
                                                  aiProcess_Triangulate | aiProcess_SortByPType);
    if (scene == nullptr || scene->mRootNode == nullptr) {
        throw BadInput(QObject::tr("It is damaged, or not what its name says: %1")
                           .arg(QString::fromUtf8(importer.GetErrorString()).left(200)));
    }
    std::vector<Instance> instances;
    collect(*scene, *scene->mRootNode, glm::dmat4(1), instances);
    double triangles = 0;
    for (const Instance& instance : instances) {
        triangles += instance.mesh.mNumFaces;
    }
    checkTriangleCount(triangles);
    if (triangles == 0) {
        throw BadInput(QObject::tr("It has no surfaces. Points and lines alone cannot be shown."));
    }

    const auto ball = boundingBall(instances);
    const bool isGltf = QFileInfo(path).suffix().toLower().startsWith("gl");
    ModelData model;
    ModelTextures textures(*scene, path, listener.warn);
    std::map<int, ModelPart> parts;
    for (const Instance& instance : instances) {
        const aiMaterial& material = *scene->mMaterials[instance.mesh.mMaterialIndex];
        const int texture = instance.mesh.HasTextureCoords(0) ? textures.indexFor(material) : -1;
        ModelPart& part = parts[texture];
        part.texture = texture;
        append(model, part, instance, Colouring(material, instance.mesh, isGltf, texture >= 0),
               ball);
    }
    for (auto& [texture, part] : parts) {
        model.parts.push_back(std::move(part));
    }
    model.textures = textures.take();
    return model;
}

} // namespace parallax::app
