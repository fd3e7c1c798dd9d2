#include "core/derivation/camera_triangles.h"
#include "core/derivation/derivations.h"

#include <parallax/solve.h>

namespace parallax {
namespace {

Message thinSceneNote()
{
    Parameters thin;
    thin.zNear = 5;
    thin.zFar = 5.05;
    return phrase(
               "this always spends the whole budget, so a thin scene is stretched. On a desktop, "
               "%1 of depth at %2 puts the cameras %3 apart.")
        .with(length(thin.zFar - thin.zNear))
        .with(length(thin.zNear))
        .with(length(solve(thin).tc, 3));
}

std::vector<Step> separationSteps(const Symbols& s)
{
    using enum Quantity;
    using enum Equation::Role;
    const Expression total = s(PMin) + s(PMax);
    const Expression sceneDepth = s(ZFar) - s(ZNear);
    return {
        {phrase("Rays from two cameras {2 tc} apart to the point at {z_zps}, the depth that is to "
                "have zero parallax, cross the near plane a gap {2 gap_zps} apart."),
         {{s(GapZps), s(Tc) * (s(ZZps) - s(ZNear)) / s(ZZps), Premise}},
         CodeLine::IfAutomatic},
        {phrase("We will slide the images until that gap closes, so a point's parallax becomes its "
                "own gap less {2 gap_zps}; the nearest point has no gap, so {gap_zps} may be at "
                "most {p_min}."),
         {{s(GapZps), s(PMin), Working}},
         CodeLine::IfAutomatic},
        {phrase("The farthest point's gap {2 gap_far} is wider, and what the slide leaves of it is "
                "positive parallax, so it may be wider by {2 p_max}."),
         {{s(GapFar), total, Working}},
         CodeLine::IfAutomatic},
        {phrase("The two shaded triangles lie between the same two rays and have parallel bases, "
                "so they are similar: base over height is the same for both."),
         {{s(Tc) / s(ZFar), total / sceneDepth, Working}},
         CodeLine::AutomaticTc},
        {phrase("Multiplying by {z_far} gives the separation that uses the whole budget."),
         {{s(Tc) / s(ZFar), total / sceneDepth, Premise}, {s(Tc), s(ZFar) * total / sceneDepth}},
         CodeLine::AutomaticTc,
         thinSceneNote()},
    };
}

void drawSeparation(Sketch& sketch, const FigureRequest& request)
{
    using enum Quantity;
    const int step = request.step;
    drawCameraTriangles(
        sketch, request,
        {.knowsSpacing = step == 4,
         .knowsPlane = false,
         .hasFarRays = step >= 2,
         .front = step >= 1 ? Link(PMin) : std::nullopt,
         .behind = step >= 2 ? Link(PMax) : std::nullopt,
         .gap = step >= 3 ? std::nullopt : Link(step < 2 ? GapZps : GapFar),
         .shaded = step == 0 ? Link(ZZps) : (step >= 3 ? Link(ZFar) : std::nullopt)});
}

std::vector<Step> zeroParallaxSteps(const Symbols& s)
{
    using enum Quantity;
    using enum Equation::Role;
    const Equation turned{s(ZNear) / s(ZZps), (s(Tc) - s(PMin)) / s(Tc), Working};
    return {
        {phrase("The rays that cross the near plane {2 p_min} apart meet at {z_zps}, in two "
                "similar triangles whose heights are in the ratio of their bases."),
         {{(s(ZZps) - s(ZNear)) / s(ZZps), s(PMin) / s(Tc), Working}},
         CodeLine::AutomaticZps},
        {phrase("Taking each side from 1 leaves {z_zps} in only one place."),
         {turned},
         CodeLine::AutomaticZps},
        {phrase(
             "Turning both sides over gives the depth that will appear on the screen's surface."),
         {{turned.left, turned.right, Premise}, {s(ZZps), s(ZNear) * s(Tc) / (s(Tc) - s(PMin))}},
         CodeLine::AutomaticZps},
    };
}

void drawZeroParallax(Sketch& sketch, const FigureRequest& request)
{
    drawCameraTriangles(
        sketch, request,
        {.knowsPlane = request.step == 2,
         .hasFarRays = false,
         // In the window it keeps the scale of the derivations that a drag leads to.
         .hasFarPlane = request.staging == Staging::Pane,
         .front = Quantity::PMin,
         .shaded = Quantity::ZZps});
}

} // namespace

FigureSpec separationDerivation()
{
    return {"separation", phrase("Camera separation from the parallax budget"), drawSeparation,
            separationSteps, Mode::Auto};
}

FigureSpec zeroParallaxDerivation()
{
    return {"zero-parallax", phrase("Where the parallax is zero"), drawZeroParallax,
            zeroParallaxSteps, Mode::Auto};
}

} // namespace parallax
