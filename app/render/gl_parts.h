#pragma once

#include "core/scene/mesh.h"
#include "core/scene/model.h"

#include <QOpenGLBuffer>
#include <QOpenGLShaderProgram>
#include <QOpenGLTexture>
#include <QOpenGLVertexArrayObject>

#include <map>
#include <memory>
#include <optional>

namespace parallax::app {

// Everything here needs a current context, from construction to destruction.

/// A mesh on the GPU. Its positions are attribute 0.
class GpuMesh {
public:
    explicit GpuMesh(const Mesh& mesh);
    void draw();

private:
    QOpenGLVertexArrayObject m_layout;
    QOpenGLBuffer m_positions{QOpenGLBuffer::VertexBuffer};
    QOpenGLBuffer m_indices{QOpenGLBuffer::IndexBuffer};
    int m_indexCount;
};

/// A model on the GPU. Its attributes are in the order of `ModelVertex`.
class GpuModel {
public:
    explicit GpuModel(std::shared_ptr<const Model> model);

    [[nodiscard]] const std::shared_ptr<const Model>& source() const { return m_source; }
    /// Binds the part's texture, if it has one. `isLight` takes its lighter mesh, if it has one.
    /// Patches that face away from `viewpoint` are left out.
    void draw(std::size_t part, bool isLight, std::optional<glm::vec3> viewpoint);

private:
    std::shared_ptr<const Model> m_source;
    QOpenGLVertexArrayObject m_layout;
    QOpenGLBuffer m_vertices{QOpenGLBuffer::VertexBuffer};
    std::vector<QOpenGLBuffer> m_indices; ///< For each part, the full mesh and then the light one.
    std::vector<std::unique_ptr<QOpenGLTexture>> m_textures;
};

/// The variants of one pair of shaders in `resources/shaders`, each built when first used.
class ProgramSet {
public:
    explicit ProgramSet(QString name) : m_name(std::move(name)) {}

    /// Binds the variant with these macros defined. Throws `UserError` with the driver's log.
    QOpenGLShaderProgram& use(const QStringList& macros = {});

private:
    QString m_name;
    std::map<QStringList, QOpenGLShaderProgram> m_programs;
};

} // namespace parallax::app
