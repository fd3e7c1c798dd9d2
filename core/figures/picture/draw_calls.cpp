#include "core/figures/picture/draw_calls.h"

#include "core/drawing/theme.h"
#include "core/figures/picture/overlays.h"
#include "core/model/camera_rig.h"
#include "core/model/depth_buffer.h"
#include "core/model/own_eyes.h"
#include "core/scene/lens_warp.h"
#include "core/scene/shadows.h"
#include "core/scene/sighting.h"

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <numbers>

namespace parallax {
namespace {

template <typename Floats> std::vector<float> floatsOf(const Floats& value)
{
    const float* first = glm::value_ptr(value);
    return {first, first + (sizeof(Floats) / sizeof(float))};
}

Uniform vectorUniform(const char* name, const glm::vec3& vector)
{
    return {name, Uniform::Type::Vec3, floatsOf(vector)};
}

/// Multiplied in double before this: single precision would lose the separation in a large scene.
Uniform matrixUniform(const char* name, const glm::dmat4& matrix)
{
    return {name, Uniform::Type::Mat4, floatsOf(glm::mat4(matrix))};
}

Uniform toClipOf(const Shot& shot, const SceneObject& object)
{
    const EyeCamera& camera = shot.camera;
    return matrixUniform("toClip",
                         (shot.isDepthReversed ? reversedProjection(camera) : camera.projection) *
                             camera.view * object.modelMatrix());
}

glm::dvec3 srgbOf(Ink ink)
{
    const std::uint32_t rgb = rgbOf(ink, Theme::Light);
    return glm::dvec3(rgb >> 16U, (rgb >> 8U) & 255U, rgb & 255U) / 255.0;
}

std::vector<Uniform> mapUniforms(const Shot& shot, const SceneObject& object)
{
    const Solution& solution = shot.solution;
    const auto atEnd = [](Ink ink) {
        return glm::mix(srgbOf(Ink::Paper), srgbOf(ink), parallaxMapStrength);
    };
    const glm::mat4x3 inks(srgbOf(Ink::Paper), atEnd(Ink::Front), atEnd(Ink::Behind),
                           srgbOf(Ink::Alert));
    // A headset's two pictures lie apart on its virtual image.
    const Parameters& given = solution.parameters;
    const bool isHeadset = given.display == DisplayKind::Headset;
    const auto edge = [&](Eye eye, double side) { return onScreenOf(given, eye, {side, 0}).x; };
    const double width = isHeadset ? edge(Eye::Left, 1) - edge(Eye::Left, -1) : given.screenWidth;
    const glm::vec3 budget = glm::dvec3(-solution.budgetMin, solution.budgetMax,
                                        isHeadset ? edge(Eye::Right, 0) - edge(Eye::Left, 0) : 0) /
                             width;
    return {toClipOf(shot, object),
            matrixUniform("toLeft",
                          solution.left.projection * solution.left.view * object.modelMatrix()),
            matrixUniform("toRight",
                          solution.right.projection * solution.right.view * object.modelMatrix()),
            {"budget", Uniform::Type::Vec3, floatsOf(budget)},
            {"inks", Uniform::Type::Vec3, floatsOf(inks)}};
}

std::vector<Uniform> surfaceUniforms(const Shot& shot, const SceneObject& object)
{
    const glm::dmat3 toOwnSpace = glm::transpose(object.rotation());
    const double tile = object.shape == Shape::Dots
                            ? object.tile * (object.centre.z + originDepthOf(shot.setup.parameters))
                            : object.tile;
    // Cards of dots differ in size, which gives each a pattern of its own.
    const double seed = std::fmod(std::round(object.halfSize.y / tile), 1000);
    // A model has no floor to cast a shadow on, and is lit more from the front.
    const glm::dvec3 towardsLight = object.shape == Shape::Model
                                        ? glm::dvec3(-0.45, 0.65, 0.6)
                                        : glm::dvec3(-shadowDrift.x, 1, shadowDrift.y);
    return {toClipOf(shot, object),
            vectorUniform("colour", glm::convertSRGBToLinear(object.colour)),
            vectorUniform("halfTiles", object.halfSize / tile),
            vectorUniform("towardsLight", toOwnSpace * glm::normalize(towardsLight)),
            vectorUniform("towardsViewer", toOwnSpace[2]),
            vectorUniform("centreTiles", glm::dvec3(glm::dvec2(object.centre) / tile, seed))};
}

/// Only the cap that faces the camera, unless the near clip plane may open the ball.
DrawCall ballCall(const Shot& shot, const SceneObject& object)
{
    const std::optional<glm::vec3> viewpoint = outsideViewpoint(object, shot.camera);
    const glm::vec3 pole =
        viewpoint && viewpoint->z > 0 ? glm::normalize(*viewpoint) : glm::vec3(0, 0, 1);
    const bool isCap = viewpoint && viewpoint->z > 0;
    const glm::vec3 across = glm::normalize(glm::vec3(pole.z, 0, -pole.x));
    const float lastRing =
        isCap ? std::acos(std::min(1 / glm::length(*viewpoint), 1.0F)) : std::numbers::pi_v<float>;
    return {"object",
            {"BALL"},
            {Solid::Kind::PolarGrid, shot.detailOf(object).sectors() * (isCap ? 1 : 2)},
            {{"poleFrame", Uniform::Type::Mat3,
              floatsOf(glm::mat3(across, glm::cross(pole, across), pole))},
             {"lastRing", Uniform::Type::Float, {lastRing}}}};
}

DrawCall coneCall(const Shot& shot, const SceneObject& object)
{
    const double lean =
        object.halfSize.y > 0 ? object.taper * object.halfSize.x / (2 * object.halfSize.y) : 0;
    return {"object",
            {"CONE"},
            {Solid::Kind::Cylinder, shot.detailOf(object).sectors()},
            {vectorUniform("profile", glm::dvec3(object.endRadii(), std::clamp(lean, -1e3, 1e3)))}};
}

/// The object's form, with nothing yet of its colour.
DrawCall formCall(const Shot& shot, const SceneObject& object)
{
    const auto plain = [](const char* macro, Solid::Kind kind = Solid::Kind::Square) {
        return DrawCall{"object", {macro}, {kind}, {}};
    };
    switch (object.shape) {
    case Shape::Ball:
        return ballCall(shot, object);
    case Shape::Cone:
        return coneCall(shot, object);
    case Shape::Floor:
        return plain("FLOOR");
    case Shape::Wall:
        return plain("WALL");
    case Shape::Box:
        return plain("BOX", Solid::Kind::Cube);
    case Shape::Sign:
        return plain("SIGN");
    case Shape::Dots:
        return plain("DOTS");
    case Shape::Panel:
        return plain("PANEL");
    case Shape::Model:
        break;
    }
    return plain("MODEL", Solid::Kind::Model);
}

const char* macroOf(Covering covering)
{
    switch (covering) {
    case Covering::Checks:
        return "CHECKS";
    case Covering::Wood:
        return "WOOD";
    case Covering::Bricks:
        return "BRICKS";
    case Covering::Leaves:
        return "LEAVES";
    case Covering::Sky:
        return "SKY";
    case Covering::Plain:
        break;
    }
    return "PLAIN";
}

DrawCall objectCall(const Shot& shot, const SceneObject& object)
{
    DrawCall call = formCall(shot, object);
    call.object = object;
    const bool isMap = shot.setup.view == StereoView::ParallaxMap;
    std::ranges::move(isMap ? mapUniforms(shot, object) : surfaceUniforms(shot, object),
                      std::back_inserter(call.uniforms));
    if (isMap) {
        if (!object.isRoundFromAbove()) {
            call.macros.clear();
        }
        call.macros.emplace_back("PARALLAX_MAP");
        return call;
    }
    const Cues& cues = shot.setup.scene.cues;
    if (cues.texture && (object.isSolid() || object.isBackdrop())) {
        call.macros.emplace_back(macroOf(object.covering));
    }
    if (!cues.shadows) {
        call.macros.emplace_back("UNSHADED");
    }
    return call;
}

DrawCall shadowCall(const Shot& shot, const Shadow& shadow)
{
    const Point middle = shadow.area.centre();
    const glm::dvec2 half(shadow.area.width() / 2, shadow.area.height() / 2);
    const double unit = half.x + half.y; // Any scene's lengths then suit single precision.
    const auto pair = [](const char* name, glm::vec2 values) {
        return Uniform{name, Uniform::Type::Vec2, floatsOf(values)};
    };
    return {
        .program = "shadow",
        .macros = {},
        .solid = {},
        .uniforms = {toClipOf(shot,
                              {Shape::Floor, {middle.x, shadow.y, middle.y}, {half.x, 0, half.y}}),
                     pair("middle", (middle - shadow.start) / unit), pair("reach", half / unit),
                     pair("sweep", shadow.sweep / unit), pair("core", shadow.half / unit),
                     pair("radii", shadow.radii / unit), pair("blurs", shadow.blurs / unit),
                     pair("darkness", shadow.darkness)},
        .blends = true,
        .isDecal = true};
}

std::vector<SceneObject> layOutZeroPlane(const Solution& solution)
{
    const double half = viewWidth(solution.parameters, solution.zZps) / 2;
    return {{Shape::Panel,
             {0, 0, solution.zZps},
             {half, half / aspectOf(solution.parameters), 0},
             {0.1, 0.8, 0.6},
             half / 6}};
}

DrawCall zeroPlaneCall(const Shot& shot)
{
    const SceneObject plane = laidOut(layOutZeroPlane, shot.solution).front();
    return {.program = "object",
            .macros = {"ZERO_PLANE"},
            .solid = {},
            .uniforms = surfaceUniforms(shot, plane),
            .blends = true};
}

DrawCall probeCall(const Shot& shot, const glm::dvec3& place, bool isRing)
{
    using enum Uniform::Type;
    const float radius =
        std::max(3.0F, (isRing ? 0.018F : 0.008F) * static_cast<float>(shot.size.y));
    return {.program = "probe",
            .macros = {},
            .solid = {},
            .uniforms = {vectorUniform("centre", glm::dvec3(place.x, place.y,
                                                            shot.isDepthReversed ? (1 - place.z) / 2
                                                                                 : place.z)),
                         {"pictureSize", Vec2, floatsOf(glm::vec2(shot.size))},
                         {"radius", Float, {radius}},
                         {"isRing", Int, {isRing ? 1.0F : 0.0F}}},
            .blends = true,
            // A click puts the probe on a surface, which would hide half of the ring.
            .testsDepth = false};
}

} // namespace

Mesh meshOf(Solid solid)
{
    switch (solid.kind) {
    case Solid::Kind::PolarGrid:
        return polarGrid(solid.sectors);
    case Solid::Kind::Cylinder:
        return unitCylinder(solid.sectors);
    case Solid::Kind::Square:
        return unitSquare();
    case Solid::Kind::Cube:
        return unitCube();
    case Solid::Kind::Model:
        break;
    }
    return {};
}

DetailInView Shot::detailOf(const SceneObject& object) const
{
    // A ball's error is known exactly, and a model's only from above.
    const bool isFine = !isMoving && object.shape != Shape::Model;
    return {object, camera, size, isFine ? 0.2 : 0.5};
}

std::vector<DrawCall> drawCallsOf(const Shot& shot)
{
    std::vector<DrawCall> calls;
    std::vector<SceneObject> objects = drawnObjects(shot.setup.scene, shot.solution);
    // What is hidden by then is not shaded. Where surfaces fight, their order is part of the
    // lesson.
    if (!specOf(shot.setup.scene).isAboutDepthBuffer) {
        std::ranges::stable_sort(objects, {}, [](const SceneObject& object) {
            return (object.isBackdrop() ? 1 : 0) + (object.shape == Shape::Wall ? 1 : 0);
        });
    }
    std::ranges::transform(objects, std::back_inserter(calls),
                           [&](const SceneObject& object) { return objectCall(shot, object); });
    if (shot.setup.scene.cues.shadows && shot.setup.view != StereoView::ParallaxMap) {
        std::ranges::transform(shadowsOf(objects), std::back_inserter(calls),
                               [&](const Shadow& shadow) { return shadowCall(shot, shadow); });
    }
    const ProbeMark mark = specOf(shot.setup.scene).probeMark;
    const std::optional<glm::dvec3> probe = inPicture(shot.camera, probeOf(shot.setup.parameters));
    if (probe && (mark == ProbeMark::Dot || (mark == ProbeMark::Ring && shot.marksProbe))) {
        calls.push_back(probeCall(shot, *probe, mark == ProbeMark::Ring));
    }
    if (shot.setup.showsZeroPlane && shot.setup.view != StereoView::ParallaxMap) {
        calls.push_back(zeroPlaneCall(shot));
    }
    return calls;
}

DrawCall combiningCall(const Setup& setup, std::size_t picture, glm::ivec2 corner)
{
    using enum Uniform::Type;
    const Parameters& given = setup.parameters;
    const StereoViewSpec& view = specOf(setup.view);
    const ColourMix& mix = view.pictures.at(picture);
    // OpenGL counts rows from the bottom; only their parity matters.
    const int parity = ((view.weave.x * corner.x) + (view.weave.y * corner.y)) & 1;
    DrawCall call{.program = "combine",
                  .macros = view.isInterleaved() ? std::vector<std::string>{"INTERLEAVED"}
                                                 : std::vector<std::string>(),
                  .solid = {},
                  .uniforms = {{"leftPicture", Int, {0}},
                               {"rightPicture", Int, {1}},
                               {"fromLeft", Mat3, floatsOf(mix.fromLeft)},
                               {"fromRight", Mat3, floatsOf(mix.fromRight)},
                               {"weave", IVec3, floatsOf(glm::vec3(view.weave, parity))}},
                  .testsDepth = false};
    if (hasCrosstalk(setup)) {
        call.macros.emplace_back("CROSSTALK");
        call.uniforms.push_back(
            {"leak", Vec2,
             floatsOf(glm::vec2(given.crosstalk, given.cancelsCrosstalk ? given.crosstalk : 0))});
    }
    if (const std::optional<LensWarp> warp = lensWarpOf(setup, mix)) {
        call.macros.emplace_back(mix.bend == ColourMix::Bend::ThroughLens ? "THROUGH_LENS"
                                                                          : "PANEL");
        call.uniforms.push_back({"corners", Vec2,
                                 floatsOf(glm::mat4x2(warp->window[0], warp->window[1],
                                                      warp->panel[0], warp->panel[1]))});
        call.uniforms.push_back(vectorUniform(
            "lens", glm::vec3(given.lensK1, given.lensK2, warp->isPredistorted ? 1 : 0)));
    }
    return call;
}

DrawCall overlayCall()
{
    return {.program = "combine",
            .macros = {"OVERLAY"},
            .solid = {},
            .uniforms = {},
            .blends = true,
            .testsDepth = false};
}

bool mayBeDrafted(const Setup& setup)
{
    return !specOf(setup.view).isInterleaved() && !specOf(setup.scene).isAboutDepthBuffer;
}

bool mayBeSmoothed(const Setup& setup)
{
    // They would blend the map's colours away.
    return !specOf(setup.scene).isAboutDepthBuffer && setup.view != StereoView::ParallaxMap;
}

} // namespace parallax
