#include "core/exercise/kinds.h"
#include "core/model/camera_rig.h"
#include "core/model/values.h"

#include <cmath>

namespace parallax {

namespace {

/// With cameras and a probe that give this parallax on the screen, which must be under 12 cm.
Parameters withProbeParallax(Parameters given, double parallax)
{
    constexpr double atInfinity = 0.12;
    given.mode = Mode::Manual;
    given.tc = atInfinity * viewWidth(given, given.zZps) / given.screenWidth;
    given.probeZ = given.zZps / (1 - (parallax / atInfinity));
    return given;
}

Amount inMillimetres(double metres)
{
    return {metres, units::millimetre};
}

} // namespace

Exercise drawFrontOrBehind(Dice& dice)
{
    using enum Quantity;
    const double parallax = dice.among({-40, -32, -24, -18, -12, 14, 20, 26, 36, 70, 80}) / 1000;
    const double left = dice.among({-90, -55, -35, -15, 25, 45, 75, 110}) / 1000;
    const Example example(withProbeParallax({}, parallax));
    const Symbols s = example.symbols();
    const std::size_t side = parallax < 0 ? 0 : (parallax < example[Ipd] ? 2 : 3);
    const std::vector<std::pair<Message, Message>> sides{
        {phrase("In front of the screen"),
         phrase("The lines of sight cross in front only where the parallax is negative.")},
        {phrase("On the screen"),
         phrase("A point is on the screen only where its two images coincide.")},
        {phrase("Behind the screen"),
         phrase("The lines of sight meet behind only where the parallax is between 0 and {ipd}.")},
        {phrase("Nowhere: the eyes diverge"),
         phrase("The eyes diverge only where the parallax is more than {ipd}.")}};
    return {phrase("A point's left-eye image lies at {image_left} and its right-eye image at "
                   "{image_right}, both measured to the right of the screen's centre. The viewer's "
                   "eyes are {ipd} apart."),
            {stated(ImageLeft, inMillimetres(left)),
             stated(ImageRight, inMillimetres(left + parallax)), stated(Ipd, example.solution)},
            {example.part(
                 phrase("Find the parallax {probe_parallax}, with its sign."), ProbeParallax,
                 units::millimetre,
                 {halfForWhole(parallax / 2),
                  {"sum", phrase("The two positions were added. Parallax is their difference."),
                   (2 * left) + parallax}}),
             choicePart(phrase("Where is the point seen?"), sides, side)},
            phrase("Parallax is the right image's position less the left image's. Then hold it "
                   "against 0 and {ipd}."),
            {{phrase("Parallax is the right image's position less the left image's."),
              {{s(ProbeParallax), s(ImageRight, inMillimetres(left + parallax)) -
                                      s(ImageLeft, inMillimetres(left))}}},
             {sides.at(side).second, {}}},
            example.at("parallax-kinds", 6),
            example.at("perceived-depth")};
}

Exercise drawAngleToParallax(Dice& dice)
{
    using enum Quantity;
    Parameters given;
    given.screenDistance = given.screenWidth = dice.among({0.5, 0.6, 0.8, 1, 1.2, 1.5, 2, 2.5});
    given.betaMax = dice.among({0.6, 0.7, 0.8, 0.9, 1, 1.2, 1.4, 1.5});
    given.betaMin = -given.betaMax;
    const bool isFront = dice.below(2) == 0;
    const Example example(given);
    const Quantity beta = isFront ? BetaMin : BetaMax;
    const Quantity budget = isFront ? BudgetMin : BudgetMax;
    const Message radians = phrase("The angle in degrees was taken for radians. Set the calculator "
                                   "to degrees, or multiply the angle by π/180.");
    return {
        phrase("A viewer sits {screen_distance} from the screen, and a point's two images may be "
               "at most the angle %1 apart.")
            .with(beta),
        example.givens({ScreenDistance, beta}),
        {example.part(phrase("Find the parallax %1 on the screen, with its sign.").with(budget),
                      budget, units::millimetre,
                      {{"radians", radians, 2 * given.screenDistance * std::tan(example[beta] / 2)},
                       {"radians", radians, given.screenDistance * example[beta]},
                       halfForWhole(example[budget] / 2),
                       wholeForHalf(2 * example[budget])})},
        phrase("Half the angle and half the parallax lie in a right triangle whose other side is "
               "{screen_distance}."),
        {example.step("parallax-angle", isFront ? 3 : 2)},
        example.at("parallax-angle", isFront ? 3 : 1),
        example.at("parallax-angle", isFront ? 3 : 2)};
}

Exercise drawPerceivedDistance(Dice& dice)
{
    using enum Quantity;
    Parameters given;
    const double e = given.ipd = dice.among({50, 55, 60, 64, 65}) / 1000;
    const double seat = given.screenDistance = given.screenWidth =
        dice.among({0.6, 0.8, 1, 1.5, 2, 3, 4});
    const double parallax = dice.among({-40, -30, -25, -20, -15, 12, 15, 20, 25, 30}) / 1000;
    const Example example(withProbeParallax(given, parallax));
    return {
        phrase("A viewer with eyes {ipd} apart sits {seat_distance} from the screen, and looks at "
               "a point with the parallax {probe_parallax}."),
        example.givens({Ipd, SeatDistance, ProbeParallax}),
        {example.part(phrase("At what distance {perceived_distance} from the viewer is it seen?"),
                      PerceivedDistance, units::metre,
                      {{"parallax-sign",
                        phrase("The parallax's sign was turned round. Negative parallax brings a "
                               "point nearer than the screen."),
                        e * seat / (e + parallax)},
                       halfForWhole(e * seat / (e - (parallax / 2))),
                       {"from-screen",
                        phrase("That is the distance from the screen. Measure from the viewer."),
                        std::abs(example[PerceivedDistance] - seat)}})},
        phrase("The two lines of sight make similar triangles, with the bases {ipd} and "
               "{probe_parallax}."),
        {example.step("perceived-depth", 1), example.step("perceived-depth", 2)},
        example.at("perceived-depth"),
        example.at("perceived-depth", 2)};
}

Exercise drawDivergence(Dice& dice)
{
    using enum Quantity;
    const double width = dice.among({0.4, 0.5, 0.6, 0.8, 1, 1.2});
    const double farthest = dice.among({6, 8, 10, 12, 15, 18, 20}) / 1000;
    Parameters given = screenWithBudget(width, -farthest, farthest);
    given.ipd = dice.among({45, 50, 60, 63, 65}) / 1000;
    const Example example(given);
    const Symbols s = example.symbols();
    return {
        phrase(
            "Pictures made for a screen {screen_width} wide give their farthest point the parallax "
            "{parallax_far}. They are shown on ever larger screens, to eyes {ipd} apart."),
        example.givens({ScreenWidth, ParallaxFar, Ipd}),
        {example.part(phrase("From what width {divergence_width} do the eyes diverge?"),
                      DivergenceWidth, units::metre,
                      {halfForWhole(2 * example[DivergenceWidth]),
                       wholeForHalf(example[DivergenceWidth] / 2),
                       {"inverted",
                        phrase("The ratio is upside down. A larger screen is needed to make the "
                               "parallax larger."),
                        width * farthest / given.ipd}})},
        phrase("Parallax grows in proportion to the screen's width, and the eyes diverge once it "
               "passes {ipd}."),
        {{phrase("The whole picture is scaled, so the parallax reaches {ipd} when the width has "
                 "grown in the ratio of {ipd} to {parallax_far}."),
          {{s(DivergenceWidth), s(ScreenWidth) * s(Ipd) / s(ParallaxFar)}}}},
        example.at("parallax-kinds", 4),
        example.at("screens")};
}

} // namespace parallax
