#pragma once

#include "core/scene/mesh.h"

#include <QOpenGLBuffer>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>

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

/// Builds a program from `resources/shaders`. Throws `UserError` with the driver's log.
void buildProgram(QOpenGLShaderProgram& program, const QString& vertex, const QString& fragment);

} // namespace parallax::app
