#pragma once

#include "app/render/edge_samples.h"
#include "app/render/eye_buffer.h"
#include "app/render/picture_source.h"
#include "app/render/scene_pass.h"
#include "core/scene/analysis.h"

namespace parallax::app {

/// How much goes into a rendered image.
struct SceneFinish {
    bool isAnnotated = false; ///< The probe and window violations are marked.
    bool isMoving = false;    ///< A heavy model may be drawn with fewer triangles.
    bool isAntialiased = true;
    /// A software driver then takes several samples only where they are needed.
    bool sparesSamples = true;
    /// Other work, without OpenGL, for whenever a software driver would be waited for.
    std::function<void()> meanwhile = {};
};

/// A scene as a solution's cameras see it. Throws `UserError` where the driver fails it.
class SceneSource : public PictureSource, private QOpenGLFunctions {
public:
    SceneSource();

    /// Both must last until the images have been asked for.
    void aim(const Setup& setup, const Solution& solution, const SceneFinish& finish);
    EyeImages images(const ImagesWanted& wanted) override;

private:
    /// It leaves the eye's picture bound.
    void draw(const Shot& shot, EyeBuffers& eyes, std::size_t slot, const QRect& area);
    void mark(const WindowEdges& edges, Eye eye, glm::ivec2 size);
    /// `area` is in an image `height` pixels high, with y downwards.
    void fill(const Rect& area, int height, const QColor& colour);

    const Setup* m_setup = nullptr;
    const Solution* m_solution = nullptr;
    SceneFinish m_finish;
    ScenePass m_scenePass;
    std::optional<EyeBuffers> m_eyes;
    std::optional<EyeBuffers> m_draftEyes; ///< Kept apart, since a drag and its end take turns.
    std::optional<EdgeSamples> m_edgeSamples;
};

} // namespace parallax::app
