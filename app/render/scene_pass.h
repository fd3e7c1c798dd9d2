#pragma once

#include "app/render/gl_parts.h"
#include "core/figures/picture/draw_calls.h"
#include "core/scene/setup.h"

#include <QOpenGLFunctions>
#include <QSize>

namespace parallax::app {

/// Draws what one camera sees, in linear light, into the bound framebuffer.
class ScenePass : private QOpenGLFunctions {
public:
    ScenePass();

    /// With the background, at the greatest depth.
    void clear(const Shot& shot);
    /// Makes what `draw` will need, at a time when the driver is busy anyway.
    void prepare(const Shot& shot, std::span<const DrawCall> calls);
    void draw(const Shot& shot, std::span<const DrawCall> calls);

private:
    void setDepthReversed(bool isReversed);
    void setDecal(bool isDecal);
    void drawSolid(const Shot& shot, const DrawCall& call);
    void drawModel(const Shot& shot, const DrawCall& call);
    /// If the call draws a sign.
    void bindSignFace(const Shot& shot, const DrawCall& call);

    ProgramSet m_programs;
    std::map<Solid, std::unique_ptr<GpuMesh>> m_meshes;
    std::unique_ptr<GpuModel> m_model;
    std::map<std::string, std::unique_ptr<QOpenGLTexture>> m_signFaces; ///< By their text.
    bool m_isReversed = false;
};

} // namespace parallax::app
