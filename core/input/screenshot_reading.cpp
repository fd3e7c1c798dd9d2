#include "core/input/screenshot_reading.h"

#include "core/check/marker_finding.h"
#include "core/input/photo_reading.h"

#include <algorithm>
#include <cmath>

namespace parallax {
namespace {

/// One eye's part of a screenshot.
struct EyeShot {
    Rect viewport;
    std::vector<MarkerSpot> spots;
};

std::vector<MarkerSpot> enoughSpots(std::vector<MarkerSpot> spots)
{
    if (spots.size() < 2) {
        throw BadInput(
            phrase("The test scene's markers were not found. Draw its coloured discs without "
                   "lighting, on a plain dark grey background, at least 500 pixels high."));
    }
    return spots;
}

EyeShot eyeShotIn(const ColourImage& picture, std::vector<MarkerSpot> spots, const Rect& room)
{
    std::erase_if(spots, [&](const MarkerSpot& spot) { return !room.contains(spot.centre); });
    const Rect viewport = viewportRound(enoughSpots(spots), picture, room);
    // The centre of a marker that an edge cuts is not known.
    std::erase_if(
        spots, [&](const MarkerSpot& spot) { return !viewport.grown(-1).contains(spot.bounds); });
    for (const MarkerSpot& spot : spots) {
        if (std::ranges::count(spots, spot.marker, &MarkerSpot::marker) > 1) {
            throw BadInput(phrase("A picture of one eye shows the scene twice. Give one picture "
                                  "with both eyes, or one for each eye."));
        }
    }
    return {viewport, enoughSpots(spots)};
}

std::array<EyeShot, 2> bothEyesIn(const ColourImage& picture, const Assignment& assignment)
{
    const std::vector<MarkerSpot> spots = enoughSpots(markerSpotsIn(picture, assignment));
    Point apart(0);
    for (const MarkerSpot& one : spots) {
        for (const MarkerSpot& other : spots) {
            apart += one.marker == other.marker ? glm::abs(one.centre - other.centre) : Point(0);
        }
    }
    if (apart == Point(0)) {
        throw BadInput(phrase("The picture shows one eye only. Give a picture of the other eye "
                              "too, or one with both side by side."));
    }
    Rect first = viewportRound(spots, picture, Rect::at({0, 0}, picture.size));
    Rect second = first;
    if (apart.x > apart.y) {
        first.right = second.left = std::round(first.centre().x);
    } else {
        first.bottom = second.top = std::round(first.centre().y);
    }
    return {eyeShotIn(picture, spots, first), eyeShotIn(picture, spots, second)};
}

std::vector<MarkerSighting> sightingsIn(const EyeShot& shot, const Assignment& assignment,
                                        bool maySqueeze)
{
    const Point size(shot.viewport.width(), shot.viewport.height());
    const Pinhole& camera = assignment.rig.middle;
    const double aspect = camera.halfSize.x / camera.halfSize.y;
    const auto hasShape = [&](double factor) {
        return std::abs((size.x / size.y / aspect / factor) - 1) < 0.002 + (3 / size.y);
    };
    if (!hasShape(1) && !(maySqueeze && (hasShape(0.5) || hasShape(2)))) {
        throw BadInput(phrase("One eye's picture seems to have %1 pixels, which is not the shape "
                              "of the assignment's %2. Draw it in that shape, do not crop it, and "
                              "let its background differ from any frame round it.")
                           .with(sizeText(size))
                           .with(sizeText({std::round(assignment.parameters.pixelsY * aspect),
                                           assignment.parameters.pixelsY})));
    }
    const std::array<TestMarker, markerCount> markers = markersOf(assignment);
    std::vector<MarkerSighting> sightings;
    glm::dmat2 agreement(0);
    for (const MarkerSpot& spot : shot.spots) {
        const Point place = (spot.centre - shot.viewport.centre()) / size * Point(2, -2);
        sightings.push_back({spot.marker, glm::round(place * 1e5) / 1e5});
        agreement += glm::outerProduct(
            place - sightings.front().place,
            camera.imageOf(markers.at(spot.marker).centre).value() -
                camera.imageOf(markers.at(sightings.front().marker).centre).value());
    }
    if (sightings.size() > 4 && glm::determinant(agreement) < 0) {
        throw BadInput(agreement[1][1] < 0
                           ? phrase("The picture is upside down. OpenGL reads pixels from the "
                                    "bottom row up, so flip them before saving.")
                           : phrase("The picture is a mirror image. In a left-handed engine, "
                                    "reverse the z of the scene and not its x."));
    }
    std::ranges::sort(sightings, {}, &MarkerSighting::marker);
    return sightings;
}

} // namespace

void checkPictureCount(std::size_t count)
{
    if (count == 0 || count > 2) {
        throw BadInput(phrase("Give one picture with both eyes, or one for each eye, not %1.")
                           .with(std::to_string(count)));
    }
}

FoundMarkers readScreenshots(std::span<const ColourImage> pictures, const Parameters& assigned)
{
    checkPictureCount(pictures.size());
    const Assignment assignment = assignmentOf(assigned);
    const auto alone = [&](const ColourImage& picture) {
        return eyeShotIn(picture, markerSpotsIn(picture, assignment),
                         Rect::at({0, 0}, picture.size));
    };
    const bool isPacked = pictures.size() == 1;
    const auto [left, right] = isPacked ? bothEyesIn(pictures[0], assignment)
                                        : std::array{alone(pictures[0]), alone(pictures[1])};
    return {{std::min(left.viewport.width(), right.viewport.width()),
             std::min(left.viewport.height(), right.viewport.height())},
            {sightingsIn(left, assignment, isPacked), sightingsIn(right, assignment, isPacked)}};
}

} // namespace parallax
