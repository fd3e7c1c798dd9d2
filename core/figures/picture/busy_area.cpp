#include "core/figures/picture/busy_area.h"

#include "core/figures/picture/footprints.h"
#include "core/model/camera_rig.h"
#include "core/scene/sighting.h"

#include <glm/gtc/color_space.hpp>

#include <cmath>

namespace parallax {

std::optional<BusyArea> busyAreaOf(const Setup& setup, const Solution& solution, glm::ivec2 size)
{
    const StereoViewSpec& view = specOf(setup.view);
    const ColourMix& mix = view.pictures.front();
    const std::vector<SceneObject> objects = drawnObjects(setup.scene, solution);
    if (objects.size() != 1 || objects.front().shape != Shape::Model || view.pictures.size() != 1 ||
        view.isInterleaved() || mix.bend != ColourMix::Bend::None || hasCrosstalk(setup) ||
        setup.showsZeroPlane || setup.hasFloatingWindow) {
        return std::nullopt;
    }
    std::optional<Rect> busy;
    for (const EyeCamera* camera : {&solution.left, &solution.mono, &solution.right}) {
        const std::optional<Rect> ball =
            ballBounds(camera->projection * camera->view * objects.front().modelMatrix());
        // One that meets a side of the picture may be marked there.
        if (!ball || !std::isfinite(ball->width() + ball->height()) || ball->left <= -1 ||
            ball->right >= 1) {
            return std::nullopt;
        }
        busy = busy.value_or(*ball)
                   .holding({ball->left, ball->top})
                   .holding({ball->right, ball->bottom});
        if (const auto probe = inPicture(*camera, probeOf(setup.parameters))) {
            const glm::dvec2 ring =
                ((0.04 * size.y) + 8) / glm::dvec2(size); // A little more than its radius.
            busy = busy->holding(Point(*probe) - ring).holding(Point(*probe) + ring);
        }
    }
    const auto toPixels = [&](Point place) { return (place + 1.0) * glm::dvec2(size) / 2.0; };
    const Point low =
        glm::clamp(glm::floor(toPixels({busy->left, busy->top})) - 1.0, Point(0), Point(size));
    const Point high =
        glm::clamp(glm::ceil(toPixels({busy->right, busy->bottom})) + 1.0, low, Point(size));
    const glm::vec3 light = (mix.fromLeft + mix.fromRight) * glm::vec3(backgroundOf(setup.scene));
    return BusyArea{Rect::at(low, high - low), glm::convertLinearToSRGB(light)};
}

} // namespace parallax
