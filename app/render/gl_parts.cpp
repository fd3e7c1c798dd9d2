#include "app/render/gl_parts.h"

#include "app/document/user_error.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace parallax::app {
namespace {

template <typename Element> void upload(QOpenGLBuffer& buffer, const std::vector<Element>& data)
{
    buffer.create();
    buffer.bind();
    buffer.allocate(data.data(), static_cast<int>(data.size() * sizeof(Element)));
}

} // namespace

GpuMesh::GpuMesh(const Mesh& mesh) : m_indexCount(static_cast<int>(mesh.indices.size()))
{
    const QOpenGLVertexArrayObject::Binder bound(&m_layout);
    upload(m_positions, mesh.positions);
    upload(m_indices, mesh.indices);
    QOpenGLFunctions* gl = QOpenGLContext::currentContext()->functions();
    gl->glEnableVertexAttribArray(0);
    gl->glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, 0, nullptr);
}

void GpuMesh::draw()
{
    const QOpenGLVertexArrayObject::Binder bound(&m_layout);
    QOpenGLContext::currentContext()->functions()->glDrawElements(GL_TRIANGLES, m_indexCount,
                                                                  GL_UNSIGNED_INT, nullptr);
}

void buildProgram(QOpenGLShaderProgram& program, const QString& vertex, const QString& fragment)
{
    if (!program.addShaderFromSourceFile(QOpenGLShader::Vertex, ":/shaders/" + vertex) ||
        !program.addShaderFromSourceFile(QOpenGLShader::Fragment, ":/shaders/" + fragment) ||
        !program.link()) {
        throw UserError(QObject::tr("The graphics driver refused a shader: %1").arg(program.log()));
    }
}

} // namespace parallax::app
