#include "core/figures/picture/sparing_samples.h"

#include "core/figures/picture/cutouts.h"
#include "core/figures/picture/footprints.h"
#include "core/figures/picture/tile_map.h"
#include "core/figures/picture/uniforms.h"
#include "core/model/depth_buffer.h"

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>

namespace parallax {
namespace {

Point inPixels(Point place, glm::ivec2 size)
{
    return (place + 1.0) * glm::dvec2(size) / 2.0;
}

/// The seams are in neither of the other two. A tile in none shows a floor or a wall alone.
struct Tiles {
    /// An outline of floor or wall crosses them, or something cuts those: all is sampled there.
    TileMap seams;
    TileMap things; ///< Only the things are sampled, and then laid over floor and wall.
    TileMap bare;   ///< The background shows behind whatever is there.
};

Tiles tilesOf(const Shot& shot, std::span<const DrawCall> calls)
{
    const glm::ivec2 size = shot.size;
    TileMap seams(size);
    TileMap things(size);
    TileMap bare(size);
    bare.mark(Rect::at({0, 0}, size));
    for (const DrawCall& call : calls) {
        if (call.drawsBackdrop()) {
            std::vector<Point> outline = squareOutline(call.placement);
            for (Point& corner : outline) {
                corner = inPixels(corner, size);
            }
            for (std::size_t corner = 0; corner < outline.size(); ++corner) {
                seams.mark(Segment{outline[corner], outline[(corner + 1) % outline.size()]});
            }
            TileMap own(size);
            own.markInside(outline);
            seams = seams | (own - bare);
            bare = bare - own;
        } else if (const std::optional<Rect> bounds = call.object ? boundsOf(call) : std::nullopt) {
            (isBeforeBackdrops(call.object.value(), calls, shot.camera) ? things : seams)
                .mark(Rect::around(inPixels({bounds->left, bounds->top}, size), 0)
                          .holding(inPixels({bounds->right, bounds->bottom}, size)));
        }
    }
    return {seams, things - seams, bare - seams};
}

/// In a picture that spans −1…1.
std::vector<Rect> areasOf(const TileMap& tiles, glm::ivec2 size)
{
    std::vector<Rect> areas = tiles.areas();
    const glm::dvec2 scale = 2.0 / glm::dvec2(size);
    for (Rect& area : areas) {
        area = Rect::at((Point(area.left, area.top) * scale) - 1.0,
                        glm::dvec2(area.width(), area.height()) * scale);
    }
    return areas;
}

/// Of a call that draws a square.
void addWithin(std::vector<DrawCall>& pass, DrawCall call, std::span<const Rect> areas)
{
    if (!call.pieces.emplace(squareWithin(call.placement, areas)).indices.empty()) {
        pass.push_back(std::move(call));
    }
}

/// At the greatest depth. `form` is PANEL for the background, or NOTHING.
DrawCall clearingCall(const Shot& shot, const char* form)
{
    const glm::vec3 farthest(0, 0, shot.isDepthReversed ? 0 : 1);
    return {.program = "object",
            .macros = {form},
            .solid = {},
            .uniforms = {{"toClip", Uniform::Type::Mat4,
                          floatsOf(glm::translate(glm::mat4(1), farthest))},
                         vectorUniform("colour", glm::vec3(backgroundOf(shot.setup.scene)))},
            .overwrites = true};
}

bool mayOpenGaps(const DrawCall& call, glm::ivec2 size)
{
    // Floor and wall are cut at the sides of pixels, which their samples are an eighth away from.
    constexpr double mostOff = 0.1;
    return call.drawsBackdrop() &&
           squareRounding(call.placement) * std::max(size.x, size.y) / 2 > mostOff;
}

/// Whether the depth buffer is so coarse that floor, wall or a shadow shows through the thing. The
/// picture must then show that too.
bool mayFight(const DrawCall& call, const Shot& shot)
{
    constexpr double shadowLead = 8; // The steps by which a decal is brought forward.
    const double z = call.placement[3].w;
    const double pixel = 2 * z / (shot.camera.projection[1][1] * shot.size.y); // Metres.
    const std::optional<double> step =
        depthStep(shot.camera.frustum, shot.setup.parameters.depthFormat, shot.isDepthReversed, z);
    return call.object && !call.drawsBackdrop() && step && shadowLead * *step > pixel;
}

} // namespace

std::optional<SparingPasses> sparingPassesOf(const Shot& shot)
{
    if (shot.setup.showsZeroPlane) { // It lies over everything, and blends in linear light.
        return std::nullopt;
    }
    const glm::ivec2 size = shot.size;
    std::vector<DrawCall> all = drawCallsOf(shot);
    if (std::ranges::any_of(all, [&](const DrawCall& call) {
            return mayOpenGaps(call, size) || mayFight(call, shot);
        })) {
        return std::nullopt;
    }
    auto [cutouts, calls] = cutoutsAmong(shot, std::move(all));
    const Tiles tiles = tilesOf(shot, calls);
    constexpr double mostThatSaves = 0.7;
    if (tiles.seams.markedShare() > mostThatSaves) {
        return std::nullopt;
    }
    const std::vector<Rect> seams = areasOf(tiles.seams, size);

    SparingPasses passes;
    addWithin(passes.sampled, clearingCall(shot, "PANEL"), seams);
    addWithin(passes.sampled, clearingCall(shot, "NOTHING"), areasOf(tiles.things, size));
    addWithin(passes.under, clearingCall(shot, "PANEL"), areasOf(tiles.bare, size));
    for (DrawCall& call : calls) {
        if (call.drawsBackdrop() || call.isOnFloor) {
            addWithin(passes.sampled, call, seams);
            call.testsDepth = false;
            passes.under.push_back(std::move(call));
        } else {
            passes.sampled.push_back(std::move(call));
        }
    }
    for (DrawCall& call : passes.sampled) {
        call.macros.emplace_back("ROOT");
    }
    addWithin(passes.over,
              {.program = "resolve",
               .macros = {},
               .solid = {},
               .uniforms = {},
               .blends = true,
               .testsDepth = false},
              areasOf(tiles.seams | tiles.things, size));
    std::ranges::move(cutouts, std::back_inserter(passes.over));
    return passes;
}

} // namespace parallax
