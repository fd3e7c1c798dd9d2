#include "app/render/scene_pass.h"

#include "core/scene/analysis.h"

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace parallax::app {

ScenePass::ScenePass()
{
    initializeOpenGLFunctions();
    buildProgram(m_objectProgram, "object.vert", "object.frag");
    buildProgram(m_probeProgram, "probe.vert", "probe.frag");
}

void ScenePass::draw(const Scene& scene, const Parameters& parameters, const EyeCamera& camera,
                     QSize size, bool marksProbe)
{
    const bool isProbeScene = scene.kind == SceneKind::Probe;
    const float background = isProbeScene ? 0 : 0.03F;
    glViewport(0, 0, size.width(), size.height());
    glClearColor(background, background, background, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);

    m_objectProgram.bind();
    for (const SceneObject& object : scene.objects) {
        drawObject(object, camera);
    }
    if (const auto place = probeInPicture(parameters, camera);
        place && (isProbeScene || marksProbe)) {
        drawProbe(*place, size, !isProbeScene);
    }
    glDisable(GL_DEPTH_TEST);
}

void ScenePass::drawObject(const SceneObject& object, const EyeCamera& camera)
{
    // Multiplied in double: single precision would lose the separation in a very large scene.
    const glm::mat4 toClip(camera.projection * camera.view * object.modelMatrix());
    const glm::vec3 colour(glm::convertSRGBToLinear(object.colour));
    const glm::vec3 tiles(object.halfSize / object.tile);
    const bool isFloor = object.shape == Shape::Floor;

    glUniformMatrix4fv(m_objectProgram.uniformLocation("toClip"), 1, GL_FALSE,
                       glm::value_ptr(toClip));
    m_objectProgram.setUniformValue("colour", colour.r, colour.g, colour.b);
    m_objectProgram.setUniformValue("halfTiles", tiles.x, isFloor ? tiles.z : tiles.y);
    m_objectProgram.setUniformValue("isBall", object.shape == Shape::Ball);
    m_objectProgram.setUniformValue("isFloor", isFloor);
    (object.shape == Shape::Ball ? m_sphere : m_square).draw();
}

void ScenePass::drawProbe(const glm::dvec3& place, QSize size, bool isRing)
{
    const glm::vec3 centre(place);
    const auto height = static_cast<float>(size.height());
    m_probeProgram.bind();
    m_probeProgram.setUniformValue("centre", centre.x, centre.y, centre.z);
    m_probeProgram.setUniformValue("pictureSize", QSizeF(size));
    m_probeProgram.setUniformValue("radius", std::max(3.0F, (isRing ? 0.018F : 0.008F) * height));
    m_probeProgram.setUniformValue("isRing", isRing);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    m_square.draw();
    glDisable(GL_BLEND);
}

} // namespace parallax::app
