#include "app/web/bridge/picture_json.h"

#include "app/web/bridge/drawing_json.h"
#include "core/figures/picture/draw_calls.h"
#include "core/figures/picture/overlays.h"
#include "core/model/camera_rig.h"
#include "core/scene/analysis.h"
#include "core/scene/photo_scene.h"

#include <parallax/solve.h>

namespace parallax::web {
namespace {

Json callJson(const DrawCall& call)
{
    Json uniforms = Json::array();
    for (const Uniform& uniform : call.uniforms) {
        uniforms.push_back({uniform.name, uniform.type, uniform.values});
    }
    return {{"program", call.program},
            {"macros", call.macros},
            {"solid", {call.solid.kind, call.solid.sectors}},
            {"isDecal", call.isDecal},
            {"uniforms", std::move(uniforms)},
            {"blends", call.blends},
            {"testsDepth", call.testsDepth}};
}

Json callsJson(const Shot& shot, const Typesetter& type)
{
    Json calls = Json::array();
    for (const DrawCall& call : drawCallsOf(shot)) {
        calls.push_back(callJson(call));
        if (call.object && call.object->shape == Shape::Sign) {
            calls.back()["face"] = drawingJson(
                buildSignFace(call.object->centre.z, shot.setup.parameters, signFaceSize, type));
        }
    }
    return calls;
}

Json fillsJson(const WindowEdges& edges, Eye eye, glm::ivec2 size)
{
    Json fills = Json::array();
    if (const std::optional<Rect> mask = maskOf(edges, eye, size)) {
        fills.push_back({{"box", boxJson(*mask)}, {"colour", {0, 0, 0}}});
    }
    for (const Rect& mark : violationMarks(edges, size)) {
        fills.push_back({{"box", boxJson(mark)},
                         {"colour", {violationColour.r, violationColour.g, violationColour.b}}});
    }
    return fills;
}

} // namespace

Json pictureJson(Visit& visit, const Json& argument)
{
    const Desk& desk = visit.shown();
    const std::optional<Setup> safe =
        visit.own().display().safeSetup(desk.setup(), desk.solution());
    const Solution solution = safe ? solve(safe->parameters) : desk.solution();
    Setup setup = safe.value_or(desk.setup());
    if (setup.view == StereoView::Wiggle && argument.at("showsRight").get<bool>()) {
        setup.view = StereoView::Right;
    }
    Typesetter type = visit.typesetter();
    type.wording.numbers = Numbers::Shown;
    const glm::ivec2 size = pairFrom(argument.at("size"));
    const std::vector<Rect> frames = pictureFrames(setup.view, size, pictureAspectOf(setup));
    const glm::ivec2 eyeSize =
        glm::max(glm::ivec2(frames.front().width(), frames.front().height()), 1);
    const bool isReversed =
        setup.parameters.depthReversed && argument.at("canReverseDepth").get<bool>();
    const WindowEdges edges = inspectEdges(setup, solution);

    Json eyes;
    for (const std::optional<Eye> eye :
         eyesShownIn(setup.view, setup.swapsEyes, hasCrosstalk(setup))) {
        if (!eye) {
            eyes.push_back(nullptr);
        } else if (specOf(setup.scene).isPhoto) {
            eyes.push_back({{"photo", *eye}});
        } else if (specOf(setup.scene).isEyeChart) {
            eyes.push_back({{"chart", drawingJson(buildGlassesCheck(*eye, eyeSize, type))}});
        } else {
            const Shot shot{setup,     solution, cameraOf(solution, *eye),
                            eyeSize,   true,     visit.shown().isInGesture(),
                            isReversed};
            eyes.push_back(
                {{"calls", callsJson(shot, type)}, {"fills", fillsJson(edges, *eye, eyeSize)}});
        }
    }
    Json passes;
    const glm::ivec2 corner =
        glm::ivec2(pairFrom(argument.at("place"))) + glm::ivec2(0, size.y - 1);
    for (std::size_t picture = 0; picture < frames.size(); ++picture) {
        passes.push_back({{"frame", boxJson(frames[picture])},
                          {"call", callJson(combiningCall(setup, picture, corner))}});
    }
    // In CSS pixels, so that its type does not shrink on a fine screen.
    const std::optional<Figure> overlay =
        buildViewOverlay(setup, solution, pairFrom(argument.at("overlaySize")), type);
    return {{"eyeSize", {eyeSize.x, eyeSize.y}},
            {"isSmooth", mayBeSmoothed(setup)},
            {"depthFormat", setup.parameters.depthFormat},
            {"isDepthReversed", isReversed},
            {"background", backgroundOf(setup.scene)},
            {"eyes", std::move(eyes)},
            {"passes", std::move(passes)},
            {"overlay",
             overlay ? Json{{"drawing", drawingJson(*overlay)}, {"call", callJson(overlayCall())}}
                     : Json()}};
}

Json meshJson(Visit& /*visit*/, const Json& solid)
{
    const Mesh mesh = meshOf({solid.at(0).get<Solid::Kind>(), solid.at(1).get<std::uint32_t>()});
    Json positions = Json::array();
    for (const glm::vec3& position : mesh.positions) {
        positions.insert(positions.end(), {position.x, position.y, position.z});
    }
    return {{"positions", positions}, {"indices", mesh.indices}};
}

} // namespace parallax::web
