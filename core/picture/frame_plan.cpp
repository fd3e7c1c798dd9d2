#include "core/picture/frame_plan.h"

#include "core/check/own_cameras.h"
#include "core/model/camera_rig.h"
#include "core/picture/overlays.h"
#include "core/picture/photo_picture.h"
#include "core/scene/photo_scene.h"

#include <algorithm>

namespace parallax {

namespace {

std::vector<FilledBox> filledBoxesOf(const WindowEdges& edges, Eye eye, glm::ivec2 size,
                                     bool marksEdges)
{
    std::vector<FilledBox> boxes;
    if (const std::optional<Rect> mask = maskOf(edges, eye, size)) {
        boxes.push_back({*mask, glm::vec3(0)});
    }
    for (const Rect& mark : marksEdges ? violationMarks(edges, size) : std::vector<Rect>()) {
        boxes.push_back({mark, {1, 0.12F, 0}});
    }
    return boxes;
}

PhotoImage cacheableImageOf(const Setup& setup, Eye eye, glm::ivec2 size)
{
    const bool isMap = setup.view == StereoView::ParallaxMap;
    Setup needed;
    needed.scene.photo = setup.scene.photo;
    needed.scene.photo.point = needed.scene.photo.rulerStart = std::nullopt;
    needed.scene.photo.known.clear();
    needed.view = isMap ? setup.view : StereoView::Left;
    return {needed, isMap && setup.scene.photo.measurement(), eye, size};
}

} // namespace

ColourImage PhotoImage::pixels() const
{
    return photoImageOf(setup, eye, size);
}

FramePlan planFrame(const Setup& setup, const Solution& planned, const FrameRequest& request,
                    const Typesetter& type)
{
    const Solution solution = withOwnCameras(setup, planned);
    const SceneSpec& scene = specOf(setup.scene);
    // Interleaving and z-fighting depend on single pixels, so they are never drafted.
    const bool isDraft = request.isSoftware && request.isMoving && !scene.isAboutDepthBuffer &&
                         !specOf(setup.view).isInterleaved();
    // Antialiasing would hide z-fighting, and blend the map's colours.
    const bool isSmooth =
        !isDraft && !scene.isAboutDepthBuffer && setup.view != StereoView::ParallaxMap;
    const glm::ivec2 size = isDraft ? (request.size + 1) / 2 : request.size;
    const std::vector<Rect> frames = pictureFrames(setup.view, size, pictureAspectOf(setup));
    FramePlan plan{.size = size,
                   .eyeSize =
                       glm::max(glm::ivec2(frames.front().width(), frames.front().height()), 1),
                   .samples = isSmooth ? 4 : 0,
                   .depthFormat = setup.parameters.depthFormat,
                   .isDepthReversed = setup.parameters.depthReversed && request.canReverseDepth,
                   .background = backgroundOf(setup.scene),
                   .model = setup.scene.model};

    // Edges and arrows are worked out from the setup's rig, so a student's cameras get none.
    const WindowEdges edges =
        !showsOwnCameras(setup) && (request.marksProbeAndEdges || setup.hasFloatingWindow)
            ? inspectEdges(setup, solution)
            : WindowEdges();
    const auto imageOf = [&](Eye eye) -> EyeImage {
        switch (scene.source) {
        case PictureSource::EyeChart:
            return ChartImage{buildGlassesCheck(eye, plan.eyeSize, type)};
        case PictureSource::Photograph:
            return cacheableImageOf(setup, eye, plan.eyeSize);
        case PictureSource::Cameras:
            break;
        }
        return SceneImage{
            drawCallsOf({setup, solution, cameraOf(solution, eye), plan.eyeSize,
                         request.marksProbeAndEdges, request.isMoving, plan.isDepthReversed},
                        type),
            filledBoxesOf(edges, eye, plan.eyeSize, request.marksProbeAndEdges)};
    };
    std::ranges::transform(
        eyesShownIn(setup.view, setup.swapsEyes, hasCrosstalk(setup)), plan.eyes.begin(),
        [&](std::optional<Eye> eye) { return eye ? std::optional(imageOf(*eye)) : std::nullopt; });

    const glm::ivec2 bottomLeft = request.placeOnScreen + glm::ivec2(0, size.y - 1);
    for (const Rect& frame : frames) {
        plan.passes.push_back({frame, combiningCall(setup, plan.passes.size(), bottomLeft)});
    }
    if (std::optional<Figure> overlay =
            showsOwnCameras(setup) && specOf(setup.view).overlay == ViewOverlay::ParallaxArrows
                ? std::nullopt
                : buildViewOverlay(setup, solution, request.overlaySize, type)) {
        plan.overlay = {std::move(*overlay),
                        {.program = "combine",
                         .macros = {"OVERLAY"},
                         .solid = {},
                         .uniforms = {},
                         .blends = true,
                         .testsDepth = false}};
    }
    return plan;
}

bool isSoftwareRenderer(std::string_view name)
{
    return std::ranges::any_of(
        std::array{"llvmpipe", "SwiftShader", "Basic Render"},
        [&](const char* part) { return name.find(part) != std::string_view::npos; });
}

} // namespace parallax
