#include "app/render/scene_pass.h"

#include "app/document/language.h"
#include "app/paint/figure_painter.h"
#include "app/paint/fonts.h"
#include "app/render/gl_support.h"
#include "core/model/camera_rig.h"
#include "core/model/depth_buffer.h"
#include "core/picture/overlays.h"
#include "core/scene/sighting.h"

#include <QOpenGLContext>

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace parallax::app {
namespace {

bool isMap(const Shot& shot)
{
    return shot.setup.view == StereoView::ParallaxMap;
}

QVector3D toVector(const glm::vec3& vector)
{
    return {vector.x, vector.y, vector.z};
}

/// Multiplied in double before this: single precision would lose the separation in a large scene.
QMatrix4x4 toMatrix(const glm::dmat4& matrix)
{
    const glm::mat4 rows(glm::transpose(matrix));
    return QMatrix4x4(glm::value_ptr(rows));
}

glm::dvec3 rgbOf(Ink ink)
{
    const QColor colour = colourOf(ink);
    return {colour.redF(), colour.greenF(), colour.blueF()};
}

void setMapUniforms(QOpenGLShaderProgram& program, const Shot& shot, const glm::dmat4& placement)
{
    const Solution& solution = shot.solution;
    program.setUniformValue("toLeft",
                            toMatrix(solution.left.projection * solution.left.view * placement));
    program.setUniformValue("toRight",
                            toMatrix(solution.right.projection * solution.right.view * placement));
    program.setUniformValue("budget", QPointF(-solution.budgetMin, solution.budgetMax) /
                                          solution.parameters.screenWidth);
    const auto atEnd = [](Ink ink) {
        return glm::mix(rgbOf(Ink::Paper), rgbOf(ink), parallaxMapStrength);
    };
    const std::array inks{toVector(rgbOf(Ink::Paper)), toVector(atEnd(Ink::Front)),
                          toVector(atEnd(Ink::Behind)), toVector(rgbOf(Ink::Alert))};
    program.setUniformValueArray("inks", inks.data(), inks.size());
}

} // namespace

ScenePass::ScenePass()
{
    initializeOpenGLFunctions();
}

void ScenePass::setDepthReversed(bool isReversed)
{
    const QOpenGLContext& context = *QOpenGLContext::currentContext();
    if (isReversed != m_isReversed && hasClipControl(context)) {
        m_isReversed = isReversed;
        setClipRange(context, isReversed);
    }
    glClearDepthf(m_isReversed ? 0 : 1);
    glDepthFunc(m_isReversed ? GL_GEQUAL : GL_LEQUAL);
}

void ScenePass::draw(const Shot& shot)
{
    const Scene& scene = shot.setup.scene;
    if (m_model && m_model->source() != scene.model) {
        m_model.reset();
    }
    const float background = scene.kind == SceneKind::Probe ? 0 : 0.03F;
    setDepthReversed(shot.setup.parameters.depthReversed);
    glClearColor(background, background, background, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    for (const SceneObject& object : drawnObjects(scene, shot.solution)) {
        if (object.shape == Shape::Model) {
            drawModel(shot, object);
        } else {
            drawObject(shot, object);
        }
    }

    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    // In a stereogram or a fight of surfaces, a ring would be one more thing to explain.
    const bool showsRing = shot.marksProbe && scene.kind != SceneKind::RandomDots &&
                           scene.kind != SceneKind::ZFighting;
    if (scene.kind == SceneKind::Probe || showsRing) {
        drawProbe(shot);
    }
    if (shot.setup.showsZeroPlane && !isMap(shot)) {
        drawZeroPlane(shot);
    }
    glDisable(GL_BLEND);
    glDisable(GL_DEPTH_TEST);
    setDepthReversed(false);
}

QOpenGLShaderProgram& ScenePass::prepare(const Shot& shot, const SceneObject& object,
                                         const QStringList& macros)
{
    QOpenGLShaderProgram& program =
        m_objectPrograms.use(isMap(shot) ? QStringList{"PARALLAX_MAP"} : macros);
    const glm::dmat4 placement = object.modelMatrix();
    const EyeCamera& camera = shot.camera;
    program.setUniformValue(
        "toClip", toMatrix((m_isReversed ? reversedProjection(camera) : camera.projection) *
                           camera.view * placement));
    if (isMap(shot)) {
        setMapUniforms(program, shot, placement);
        return program;
    }
    const glm::dmat3 toOwnSpace = glm::transpose(object.rotation());
    const double tile = object.shape == Shape::Dots ? object.tile * object.centre.z : object.tile;
    program.setUniformValue("colour", toVector(glm::convertSRGBToLinear(object.colour)));
    program.setUniformValue("halfTiles", toVector(object.halfSize / tile));
    program.setUniformValue("towardsLight",
                            toVector(toOwnSpace * glm::normalize(glm::dvec3(-0.45, 0.65, 0.6))));
    program.setUniformValue("towardsViewer", toVector(toOwnSpace[2]));
    // Cards of dots differ in size, which gives each a pattern of its own.
    const double seed = std::fmod(std::round(object.halfSize.y / tile), 1000);
    program.setUniformValue("centreTiles",
                            toVector(glm::dvec3(glm::dvec2(object.centre) / tile, seed)));
    return program;
}

void ScenePass::drawObject(const Shot& shot, const SceneObject& object)
{
    // In the order of `Shape`.
    constexpr std::array macros{"BALL", "FLOOR", "WALL", "BOX", "SIGN", "DOTS", "PANEL"};
    prepare(shot, object, {macros.at(static_cast<std::size_t>(object.shape))});
    if (object.shape == Shape::Sign) {
        bindSignFace(shot, object.centre.z);
    }
    GpuMesh& sphere = shot.isMoving ? m_lightSphere : m_sphere;
    (object.shape == Shape::Ball ? sphere : (object.shape == Shape::Box ? m_cube : m_square))
        .draw();
}

void ScenePass::bindSignFace(const Shot& shot, double z)
{
    const Figure face =
        buildSignFace(z, shot.setup.parameters, {400, 160}, typesetterFor(currentWording()));
    constexpr std::size_t mostKept = 64;
    if (m_signFaces.size() > mostKept) {
        m_signFaces.clear();
    }
    std::unique_ptr<QOpenGLTexture>& texture = m_signFaces[face.labels.front().box.plain()];
    if (!texture) {
        texture = std::make_unique<QOpenGLTexture>(imageOf(face));
        texture->setMinMagFilters(QOpenGLTexture::LinearMipMapLinear, QOpenGLTexture::Linear);
        texture->setWrapMode(QOpenGLTexture::ClampToEdge);
    }
    texture->bind();
}

void ScenePass::drawModel(const Shot& shot, const SceneObject& object)
{
    if (!m_model) {
        m_model = std::make_unique<GpuModel>(shot.setup.scene.model);
    }
    const std::vector<ModelPart>& parts = m_model->source()->data().parts;
    for (std::size_t part = 0; part < parts.size(); ++part) {
        prepare(shot, object,
                parts[part].texture < 0 ? QStringList{"MODEL"} : QStringList{"MODEL", "TEXTURED"});
        m_model->draw(part, shot.isMoving, outsideViewpoint(object, shot.camera));
    }
}

void ScenePass::drawZeroPlane(const Shot& shot)
{
    const Parameters& given = shot.setup.parameters;
    const double z = shot.solution.zZps;
    const double half = viewWidth(given, z) / 2;
    prepare(shot,
            {Shape::Panel, {0, 0, z}, {half, half / aspectOf(given), 0}, {0.1, 0.8, 0.6}, half / 6},
            {"ZERO_PLANE"});
    m_square.draw();
}

void ScenePass::drawProbe(const Shot& shot)
{
    const Parameters& given = shot.setup.parameters;
    const std::optional<glm::dvec3> place = inPicture(shot.camera, probeOf(given));
    if (!place) {
        return;
    }
    const bool isRing = shot.setup.scene.kind != SceneKind::Probe;
    const glm::vec3 centre(place->x, place->y, m_isReversed ? (1 - place->z) / 2 : place->z);
    const auto height = static_cast<float>(shot.size.height());
    QOpenGLShaderProgram& program = m_probePrograms.use();
    program.setUniformValue("centre", toVector(centre));
    program.setUniformValue("pictureSize", QSizeF(shot.size));
    program.setUniformValue("radius", std::max(3.0F, (isRing ? 0.018F : 0.008F) * height));
    program.setUniformValue("isRing", isRing);
    // A click puts the probe on a surface, which would hide half of the ring.
    glDisable(GL_DEPTH_TEST);
    m_square.draw();
    glEnable(GL_DEPTH_TEST);
}

} // namespace parallax::app
