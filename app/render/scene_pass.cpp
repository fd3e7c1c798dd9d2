#include "app/render/scene_pass.h"

#include "app/language/language.h"
#include "app/paint/figure_painter.h"
#include "app/paint/fonts.h"
#include "app/render/gl_support.h"
#include "core/figures/picture/overlays.h"
#include "core/scene/sighting.h"

#include <QOpenGLContext>

#include <algorithm>

namespace parallax::app {
namespace {

/// Its smaller levels are made here: a software driver would stop all its threads for each.
std::unique_ptr<QOpenGLTexture> signTextureOf(QImage face)
{
    auto texture = std::make_unique<QOpenGLTexture>(QOpenGLTexture::Target2D);
    texture->setFormat(QOpenGLTexture::RGBA8_UNorm);
    texture->setSize(face.width(), face.height());
    texture->setMipLevels(texture->maximumMipLevels());
    texture->setAutoMipMapGenerationEnabled(false);
    texture->allocateStorage(QOpenGLTexture::BGRA, QOpenGLTexture::UInt32_RGBA8_Rev);
    for (int level = 0; level < texture->mipLevels(); ++level) {
        texture->setData(level, QOpenGLTexture::BGRA, QOpenGLTexture::UInt32_RGBA8_Rev,
                         face.constBits());
        face = face.scaled(std::max(face.width() / 2, 1), std::max(face.height() / 2, 1),
                           Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    texture->setMinMagFilters(QOpenGLTexture::LinearMipMapLinear, QOpenGLTexture::Linear);
    texture->setWrapMode(QOpenGLTexture::ClampToEdge);
    return texture;
}

} // namespace

ScenePass::ScenePass()
{
    initializeOpenGLFunctions();
}

void ScenePass::setDepthReversed(bool isReversed)
{
    if (std::exchange(m_isReversed, isReversed) != isReversed) {
        setClipRange(*QOpenGLContext::currentContext(), isReversed);
    }
}

void ScenePass::setDecal(bool isDecal)
{
    const float nearer = m_isReversed ? 1 : -1;
    glPolygonOffset(nearer, 8 * nearer);
    isDecal ? glEnable(GL_POLYGON_OFFSET_FILL) : glDisable(GL_POLYGON_OFFSET_FILL);
    glDepthMask(isDecal ? GL_FALSE : GL_TRUE);
}

void ScenePass::clear(const Shot& shot)
{
    const float background = backgroundOf(shot.setup.scene);
    glClearColor(background, background, background, 1);
    glClearDepthf(shot.isDepthReversed ? 0 : 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void ScenePass::prepare(const Shot& shot, std::span<const DrawCall> calls)
{
    for (const DrawCall& call : calls) {
        bindSignFace(shot, call);
    }
}

void ScenePass::draw(const Shot& shot, std::span<const DrawCall> calls)
{
    if (m_model && m_model->source() != shot.setup.scene.model) {
        m_model.reset();
    }
    setDepthReversed(shot.isDepthReversed);
    const GLenum nearer = m_isReversed ? GL_GEQUAL : GL_LEQUAL;
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    for (const DrawCall& call : calls) {
        call.blends ? glEnable(GL_BLEND) : glDisable(GL_BLEND);
        call.testsDepth ? glEnable(GL_DEPTH_TEST) : glDisable(GL_DEPTH_TEST);
        call.hidesItsFarSide ? glEnable(GL_CULL_FACE) : glDisable(GL_CULL_FACE);
        glDepthFunc(call.overwrites ? GL_ALWAYS : nearer);
        setDecal(call.isDecal);
        call.solid.kind == Solid::Kind::Model ? drawModel(shot, call) : drawSolid(shot, call);
    }
    setDecal(false);
    glDisable(GL_BLEND);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    setDepthReversed(false);
}

void ScenePass::drawSolid(const Shot& shot, const DrawCall& call)
{
    m_programs.use(call);
    bindSignFace(shot, call);
    if (call.pieces) {
        GpuMesh(*call.pieces).draw();
        return;
    }
    std::unique_ptr<GpuMesh>& mesh = m_meshes[call.solid];
    if (!mesh) {
        mesh = std::make_unique<GpuMesh>(meshOf(call.solid));
    }
    mesh->draw();
}

void ScenePass::bindSignFace(const Shot& shot, const DrawCall& call)
{
    if (!call.object || call.object->shape != Shape::Sign) {
        return;
    }
    const Figure face = buildSignFace(call.object->centre.z, shot.setup.parameters, signFaceSize,
                                      typesetterFor(currentWording()));
    constexpr std::size_t mostKept = 64;
    if (m_signFaces.size() > mostKept) {
        m_signFaces.clear();
    }
    std::unique_ptr<QOpenGLTexture>& texture = m_signFaces[face.labels.front().box.plain()];
    if (!texture) {
        texture = signTextureOf(imageOf(face));
    }
    texture->bind();
}

void ScenePass::drawModel(const Shot& shot, const DrawCall& call)
{
    if (!m_model) {
        m_model = std::make_unique<GpuModel>(shot.setup.scene.model);
    }
    const ModelData& model = m_model->source()->data();
    const std::vector<ModelPart>& parts = model.parts;
    const DetailInView detail = shot.detailOf(call.object.value());
    if (model.hidesItsFarSide && outsideViewpoint(call.object.value(), shot.camera)) {
        glEnable(GL_CULL_FACE);
    }
    for (std::size_t part = 0; part < parts.size(); ++part) {
        DrawCall painted = call;
        if (parts[part].texture >= 0 && shot.setup.scene.cues.texture) {
            painted.macros.emplace_back("TEXTURED");
        }
        m_programs.use(painted);
        m_model->draw(part, detail.runsOf(parts[part], model.hidesItsFarSide, shot.isMoving));
    }
}

} // namespace parallax::app
