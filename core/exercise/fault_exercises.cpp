#include "core/exercise/kinds.h"
#include "core/model/camera_rig.h"
#include "core/model/mistakes.h"

#include <cmath>

namespace parallax {

Exercise drawFaultyPair(Dice& dice)
{
    using enum Quantity;
    const double front = dice.among({6, 8, 10, 12}) / 1000;
    Parameters given = screenWithBudget(0.6, -front, dice.among({9, 14, 15, 16}) / 1000);
    given.zFar = dice.among({6, 8, 10, 12});
    given.probeZ = given.zNear;
    given.probeX = viewWidth(given, given.zNear) / 2;
    given.probeY = given.probeX / aspectOf(given);
    const std::size_t made = dice.below(mistakeTable().size());
    const Example planned(given);
    const Example built(mistakeTable()[made].switched(given, true));
    const double shift = planned[Hit] * given.screenWidth / planned[NearWidth];
    const auto onScreen = [](double metres) {
        return screenParallax(roundedToResolution(metres, 1e-4));
    };

    // In the order of `mistakeTable`.
    const std::array signs{
        phrase("Toe-in gives vertical parallax in the corners, and changes little on the axis."),
        phrase("Without {hit}, every parallax is lower by the shift, once."),
        phrase("With {hit} reversed, every parallax is lower by twice the shift."),
        phrase("With the eyes swapped, every parallax changes its sign."),
        phrase("With the separation doubled, every parallax doubles.")};
    std::vector<std::pair<Message, Message>> options;
    for (const MistakeSpec& mistake : mistakeTable()) {
        options.emplace_back(
            mistake.name,
            phrase("%1 That is not what was measured.").with(signs.at(options.size())));
    }
    Illustration asked = built.at("frustum");
    asked.setup.scene = planned.setup.scene;
    Illustration solved = asked;
    asked.showing = Showing::Picture;
    return {phrase("An off-axis rig was planned to give {parallax_near} and {parallax_far} on its "
                   "axis, with an image shift that adds %1 to every parallax on the screen. The "
                   "pair that came out measures %2 at {z_near} and %3 at {z_far}, and %4 of "
                   "vertical parallax in a corner.")
                .with(onScreen(shift))
                .with(onScreen(built[ParallaxNear]))
                .with(onScreen(built[ParallaxFar]))
                .with(onScreen(built[VerticalParallax])),
            planned.givens({ParallaxNear, ParallaxFar}),
            {choicePart(phrase("What went wrong?"), options, made)},
            phrase("Hold each measured parallax against the planned one. Has it been scaled, "
                   "turned round or shifted, and by how much?"),
            {{phrase("Measured less planned is %1 at {z_near} and %2 at {z_far}.")
                  .with(onScreen(built[ParallaxNear] - planned[ParallaxNear]))
                  .with(onScreen(built[ParallaxFar] - planned[ParallaxFar])),
              {}},
             {signs.at(made), {}}},
            asked,
            solved};
}

Exercise drawWindowViolation(Dice& dice)
{
    using enum Quantity;
    Parameters given;
    given.mode = Mode::Manual;
    given.screenDistance = given.screenWidth = dice.among({0.5, 0.6, 1, 1.2, 2});
    given.tc = dice.among({10, 12, 15, 20}) / 100;
    given.zZps = dice.among({4, 5, 6});
    given.probeZ = given.zZps * dice.among({0.6, 0.7, 0.75, 0.8});
    given = withViewWidth(given, dice.among({3, 4, 5}), given.zZps);
    const bool isLeft = dice.below(2) == 0;
    const double halfWidth = viewWidth(given, given.probeZ) / 2;
    given.probeX = (isLeft ? -0.8 : 0.8) * halfWidth;
    Example x(given);
    x.setup.scene.objects.push_back(
        {.shape = Shape::Box,
         .centre = {given.probeX / 0.8, 0.2 * halfWidth, given.probeZ + (0.1 * halfWidth)},
         .halfSize = glm::dvec3(0.2, 0.14, 0.1) * halfWidth,
         .colour = {0.96, 0.82, 0.68},
         .tile = 0.07 * halfWidth});
    const Symbols s = x.symbols();
    Illustration asked = x.at("frustum");
    asked.showing = Showing::Both;
    Illustration solved = asked;
    solved.showing = Showing::Picture;
    solved.setup.view = StereoView::SideBySide;
    solved.setup.hasFloatingWindow = true;
    const Message extra = phrase(
        "In front of the screen, the left eye's image lies to the right of the right eye's. So the "
        "left eye sees more of the object at the left edge, and the right eye at the right edge.");
    return {
        (isLeft
             ? phrase("The screen's left edge cuts a box whose front is at depth {probe_z}. %1")
             : phrase("The screen's right edge cuts a box whose front is at depth {probe_z}. %1"))
            .with(phrase("The cameras are {tc} apart, their view is {zps_width} wide at {z_zps}, "
                         "and the screen is {screen_width} wide. A black strip over that edge of "
                         "one image will float the window out to the box.")),
        x.givens({ProbeZ, Tc, ZZps, ZpsWidth, ScreenWidth}),
        {choicePart(phrase("Which image gets the strip?"),
                    {{phrase("The left eye's"), extra}, {phrase("The right eye's"), extra}},
                    isLeft ? 0 : 1),
         x.part(phrase("The strip's width is the size of the box's parallax. Find that parallax "
                       "{probe_parallax} on the screen, with its sign."),
                ProbeParallax, units::millimetre,
                {halfForWhole(x[ProbeParallax] / 2),
                 {"plane",
                  phrase("That is the gap on the zero-parallax plane, in the scene. Scale it to "
                         "the screen."),
                  x[GapProbe]}})},
        phrase(
            "The edge must have the box's own parallax. Hide what only one eye sees of the box."),
        {{extra, {}},
         {phrase("That extra part is as wide as the parallax, and hiding it gives the edge the "
                 "same parallax. Moving {z_zps} to {probe_z} would also do."),
          {{s(ProbeParallax),
            s(Tc) * (1 - (s(ZZps) / s(ProbeZ))) * (s(ScreenWidth) / s(ZpsWidth))}}}},
        asked,
        solved};
}

Exercise drawNearPlane(Dice& dice)
{
    using enum Quantity;
    const bool isShallow = dice.below(2) == 0;
    const double bits = isShallow ? 16 : 24;
    Parameters given;
    given.depthFormat = isShallow ? DepthFormat::Unorm16 : DepthFormat::Unorm24;
    const double z = given.probeZ =
        isShallow ? dice.among({5, 6, 8, 15}) : dice.among({60, 80, 150, 200});
    const double gap = given.surfaceGap = dice.among({1, 2, 4, 5}) / 1000;
    given.zNear = z / 2;
    given.zFar = 2 * z;
    const double f = z * dice.among({2, 5, 10});
    const double needed = z * z * f / ((gap * f * (std::exp2(bits) - 1)) + (z * z));
    given.clipFar = f;
    given.clipNear = needed;
    Example x(given);
    x.setup.scene = {SceneKind::ZFighting, {}};
    const Symbols s = x.symbols();
    Illustration asked = x.at("depth-buffer");
    asked.showing = Showing::Both;
    asked.setup.parameters.clipNear = roundedToDigits(needed / 8, 1);
    asked.setup.view = StereoView::Mono;
    const Illustration solved = x.at("depth-buffer", 3);
    const Expression levels = power(2, bits) - 1;
    return {
        phrase("Two surfaces at depth {probe_z} lie {surface_gap} apart, and fight. The depth "
               "buffer has %1 bits, and the far clip plane is at {clip_far}.")
            .with(number(bits)),
        x.givens({ProbeZ, SurfaceGap, ClipFar}),
        {x.part(phrase("From what near clip distance {clip_near} is the smallest depth step within "
                       "{surface_gap}?"),
                ClipNear, units::metre,
                {{"square",
                  phrase("The depth was not squared. The step grows with the square of {probe_z}."),
                  z * f / ((gap * f * (std::exp2(bits) - 1)) + z)}})},
        phrase("With b bits the step is {probe_z}²·({clip_far} − "
               "{clip_near})/({clip_far}·{clip_near}·(2^b − 1)). Set it equal to {surface_gap}."),
        {{phrase("The smallest step at that depth must be no more than the gap."),
          {{s(SurfaceGap),
            power(s(ProbeZ), 2) * (s(ClipFar) - s(ClipNear)) / (s(ClipFar) * s(ClipNear) * levels),
            Equation::Role::Premise}}},
         {phrase("Solving for {clip_near} gives the least distance; any more is safer."),
          {{s(ClipNear), power(s(ProbeZ), 2) * s(ClipFar) /
                             ((s(SurfaceGap) * s(ClipFar) * levels) + power(s(ProbeZ), 2))}}}},
        asked,
        solved};
}

} // namespace parallax
