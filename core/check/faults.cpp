#include "core/check/faults.h"

namespace parallax {
namespace {

FaultSpec faultOfShift(std::string_view code, const Message& name, const Message& cause,
                       const Message& look, std::string_view stepId)
{
    return {code,
            name,
            cause,
            look,
            phrase("Move each window towards the other eye by {clip_shift} = ({2 "
                   "tc}/2)·{clip_near}/{z_zps}."),
            "matrices",
            stepId};
}

FaultSpec faultOfSeparation(std::string_view code, const Message& name, const Message& cause,
                            const Message& look)
{
    return {code,
            name,
            cause,
            look,
            phrase("Put the left eye at x = −{2 tc}/2 and the right eye at x = +{2 tc}/2. The view "
                   "matrix moves the scene the opposite way."),
            "matrices",
            "projection-translation"};
}

FaultSpec faultOfTracking(std::string_view code, const Message& name, const Message& cause,
                          const Message& look)
{
    return {code,
            name,
            cause,
            look,
            phrase("Let each camera face the screen. For each eye, bound = (the screen's edge − "
                   "the eye's position)·{clip_near}/(the eye's distance from the screen)."),
            "tracking",
            "three-slips"};
}

} // namespace

FaultSpec specOf(Fault fault)
{
    switch (fault) {
    case Fault::EyesSwapped:
        return faultOfSeparation(
            "eyes-swapped", phrase("Eyes swapped"),
            phrase("The camera for the left eye stands on the right, and the other on the left."),
            phrase("Far things come forward, yet near things still cover them."));
    case Fault::ToeIn:
        return {"toe-in",
                phrase("Toe-in"),
                phrase("The cameras are turned towards each other, as happens when both look at "
                       "one point."),
                phrase("In the corners, the two images of a point are at different heights, which "
                       "tires the eyes."),
                phrase("Keep the cameras parallel, and move each window towards the other eye by "
                       "{clip_shift} = ({2 tc}/2)·{clip_near}/{z_zps}."),
                "rigs",
                "vertical-parallax"};
    case Fault::NoHit:
        return faultOfShift(
            "no-hit", phrase("No HIT"),
            phrase("Both eyes have the same window, so the images are not shifted."),
            phrase("Everything floats in front of the screen, and is cut by its edges."),
            "why-the-images-must-slide");
    case Fault::HitReversed:
        return faultOfShift(
            "hit-reversed", phrase("HIT reversed"),
            phrase("Each window is moved away from the other eye."),
            phrase(
                "Even the background leaps out of the screen, and near things are hard to fuse."),
            "projection-left-eye");
    case Fault::HitDoubled:
        return faultOfShift("hit-doubled", phrase("HIT doubled"),
                            phrase("Each window is moved by the whole shift, where it needs half."),
                            phrase("The scene lies too far behind the screen, and the background "
                                   "may make the eyes diverge."),
                            "hit-on-the-clip-plane");
    case Fault::HitHalved:
        return faultOfShift("hit-halved", phrase("HIT halved"),
                            phrase("Each window is moved by half of what it needs. Perhaps one "
                                   "eye's share was halved again."),
                            phrase("The scene sticks too far out of the screen."),
                            "hit-on-the-clip-plane");
    case Fault::HitNotScaled:
        return faultOfShift("hit-not-scaled", phrase("HIT not scaled"),
                            phrase("The shift was not carried to the near clip plane, on which the "
                                   "window is measured."),
                            phrase("The whole scene lies at the wrong depth, which changes "
                                   "whenever the near clip plane does."),
                            "hit-on-the-clip-plane");
    case Fault::SeparationDoubled:
        return faultOfSeparation(
            "separation-doubled", phrase("Separation doubled"),
            phrase("Each camera is moved by the whole separation, where it needs half."),
            phrase("Depth is exaggerated, and the nearest and farthest things are hard to fuse."));
    case Fault::SeparationHalved:
        return faultOfSeparation("separation-halved", phrase("Separation halved"),
                                 phrase("The cameras are half as far apart as they should be. "
                                        "Perhaps one eye's share was halved again."),
                                 phrase("The scene looks flat."));
    case Fault::DegreesAsRadians:
        return {
            "degrees-as-radians",
            phrase("Degrees and radians confused"),
            phrase("The field of view was given in one unit to a function that expects the other."),
            phrase("The picture is much too wide or too narrow, and may be upside down."),
            phrase("The window's top is {window_top} = {clip_near}·tan({fov_y}/2). Most tangent "
                   "functions take radians, which are degrees·π/180."),
            "depth-buffer",
            "perspective-window"};
    case Fault::WrongAspect:
        return {"aspect",
                phrase("Wrong aspect ratio"),
                phrase("The window does not have the shape of one eye's picture."),
                phrase("Circles become ellipses."),
                phrase("The window's right edge is {window_right} = {window_top}·{aspect}, where "
                       "{aspect} is the width of one eye's picture over its height. Do not divide "
                       "them as whole numbers."),
                "matrices",
                "projection-window"};
    case Fault::VerticalOffset:
        return {"vertical-offset",
                phrase("Vertical offset"),
                phrase("One camera, or its window, is higher than the other."),
                phrase("The two images of a point are at different heights, which tires the eyes "
                       "or cannot be fused."),
                phrase("Change only x between the eyes. Give both the same y, the same tilt, and "
                       "the same top and bottom."),
                "rigs",
                "vertical-parallax"};
    case Fault::NearPlane:
        return {"near-plane",
                phrase("Near clip plane at 0"),
                phrase("The near clip plane is at the camera, or so close to it that the depth "
                       "buffer can hardly tell depths apart."),
                phrase("Surfaces flicker through each other, or nothing is drawn."),
                phrase("Choose {clip_near} > 0, and as large as the scene allows."),
                "depth-buffer",
                "near-zero-at-zero"};
    case Fault::NoDivision:
        return faultOfTracking(
            "no-division", phrase("No division by distance"),
            phrase("The window's bounds are not divided by the eye's distance from the screen."),
            phrase("The picture is right only from exactly 1 m, and zooms as the head moves."));
    case Fault::OneFrustum:
        return faultOfTracking("one-frustum", phrase("One frustum for both eyes"),
                               phrase("Both eyes use the frustum of the point between them, so "
                                      "their windows miss the screen."),
                               phrase("Everything floats too near."));
    case Fault::CameraTurned:
        return faultOfTracking(
            "camera-turned", phrase("Camera turns with the head"),
            phrase("The cameras turn with the head, although the screen stays where it is."),
            phrase("The world swings round when the head turns or tilts."));
    case Fault::Unexplained:
        break;
    }
    return {
        "unexplained",
        phrase("Unexplained"),
        phrase("The cameras are wrong, but no known slip explains how, and no two together do."),
        {},
        phrase(
            "Compare your values with the assignment's, and then your matrices with the lesson's."),
        "matrices",
        "the-finished-matrices"};
}

} // namespace parallax
