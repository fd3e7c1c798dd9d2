#include "core/figure/descriptions.h"

#include <map>

namespace parallax {

Message descriptionOf(const FigureSpec& figure)
{
    static const std::map<std::string_view, Message> descriptions{
        {"frustum",
         phrase("Two cameras seen from above, whose frusta coincide on the zero-parallax plane, "
                "between the scene's nearest and farthest planes.")},
        {"parallax-kinds", phrase("Lines of sight from two eyes through a point's two images, "
                                  "meeting in front of the screen, on it, behind it, or never.")},
        {"parallax-angle", phrase("A narrow triangle from the viewer to the screen, whose angle "
                                  "sets the length of a parallax.")},
        {"screen-to-frustum", phrase("The camera's view, with similar triangles that carry a "
                                     "parallax from the screen to the near plane.")},
        {"separation", phrase("Rays from both cameras to the farthest point, which cross the near "
                              "plane as far apart as both allowances together.")},
        {"zero-parallax", phrase("Rays from both cameras that cross the near plane one allowance "
                                 "apart, and meet at the depth with zero parallax.")},
        {"fixed-plane", phrase("Rays to a chosen zero-parallax plane and to the farthest point, "
                               "each of which limits the separation.")},
        {"manual-cameras",
         phrase(
             "Rays from cameras set by hand, with the lengths that they cut from the near plane.")},
        {"hit", phrase("Two parallel cameras and their images, which are shifted until the point "
                       "at zero parallax coincides.")},
        {"projection", phrase("Each eye's asymmetric frustum, with the edges of its shifted window "
                              "on the near clip plane.")},
        {"point-parallax", phrase("Rays from both cameras to a point, whose gap on the "
                                  "zero-parallax plane becomes its parallax.")},
        {"keystone", phrase("Cameras turned inwards, and a grid that each of them sees as a "
                            "trapezium, which gives vertical parallax.")},
        {"perceived-depth", phrase("A viewer's lines of sight through a point's two images, and "
                                   "the place where they meet.")},
        {"roundness", phrase("A ball at the screen as the viewer perceives it, over the circle "
                             "that it should be.")},
        {"perspective", phrase("A view volume, with the window on its near clip plane from which "
                               "the projection matrix is made.")},
        {"near-zero", phrase("A view volume whose window shrinks to a point as the near clip plane "
                             "reaches the camera.")},
        {"depth-buffer", phrase("A plot of stored depth against real depth, which is steep near "
                                "the camera and almost level far away.")},
        {"rigs", phrase("The off-axis, parallel and toe-in rigs side by side, seen from above.")},
        {"algorithm",
         phrase(
             "The whole method as pseudocode, with the branches that these numbers skip in grey.")},
        {"matrices", phrase("Each eye's frustum bounds, projection matrix and view matrix, with "
                            "the entries that stereo changes marked.")},
        {"parallax-curve", phrase("A plot of screen parallax against depth, which passes through "
                                  "zero and levels off, with the budget as a band.")},
        {"separation-limits",
         phrase("A plot of the two limits on the separation against the place of the zero-parallax "
                "plane, which cross at the widest separation.")},
        {"viewer", phrase("The room from above, with the screen, the seat, and the scene's grid as "
                          "the viewer perceives it.")},
        {"screens", phrase("The same two pictures on a monitor, a television, a classroom screen "
                           "and a cinema screen, with the lines of sight for each.")},
        {"depth-curve", phrase("A plot of perceived distance against depth in the scene.")},
        {"comfort", phrase("A plot of where the eyes aim against where they focus, with the "
                           "comfortable band between two limits.")},
        {"depth-resolution", phrase("A plot of the smallest depth step against depth, with a curve "
                                    "for each depth format.")},
        {"depth-planes",
         phrase("A plot of the smallest depth step against depth, which falls when the near clip "
                "plane moves out and hardly changes with the far one.")},
    };
    return descriptions.at(figure.id);
}

} // namespace parallax
